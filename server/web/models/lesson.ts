import { count } from '../../play/names.ts';
import type { Game } from '../../rules/game.ts';
import { GAMES } from '../../rules/games.ts';
import { countsLanding, countsUpTo, landing, lapLength, ringSize } from '../../rules/landing.ts';
import { mostSeeds } from '../../rules/notation.ts';
import { listOf } from './note.ts';
import { ringView } from './ring.ts';
import { placeName, tellSum } from './sums.ts';

const upTo = (last: number): number[] => Array.from({ length: last }, (_, index) => index + 1);

/** A clock face of `size` places, with a path of `steps` from the place numbered `from`. */
function clock(size: number, from: number, steps: number): object {
  const to = ((from + steps - 1) % size) + 1;
  const places = upTo(size).map((place) => ({
    label: String(place),
    classes: `${place === from ? 'origin' : ''} ${place === to ? 'goal' : ''}`,
  }));
  return ringView(places, { from: from - 1, drops: upTo(steps) }, (2 / size - 0.5) * Math.PI, 1);
}

/** For each pit, the counts that end in the mover's own store. */
function storeTable(game: Game): object | undefined {
  if (!game.ring.ownStore) return undefined;
  const counts = upTo(game.rowLength).map((pit) =>
    countsUpTo(countsLanding(game, pit, game.rowLength + 1), 3 * lapLength(game)),
  );
  return { game, counts, lap: lapLength(game) };
}

export const clockLessonView = (): object => ({
  hours: clock(12, 9, 5),
  eights: [3, 11, 19, 27].map((seeds) => ({
    seeds,
    laps: Math.floor(seeds / 8),
    ring: clock(8, 1, seeds),
  })),
  storeTables: GAMES.flatMap((game) => storeTable(game) ?? []),
});

function ringOf(game: Game, pit: number, seeds: number): object {
  const size = ringSize(game);
  const { place: goal, direction, adjustment } = landing(game, pit, seeds);
  const travelled = upTo(seeds + adjustment).map((step) => step * direction);
  const isSkip = (step: number): boolean => Boolean(game.ring.skipsOrigin) && step % size === 0;
  const places = upTo(size).map((place) => {
    const [whose, kind, number] = placeName(game, place).split(' ');
    const classes = [
      whose,
      kind === 'store' && 'kept',
      place === pit && 'origin',
      place === goal && 'goal',
    ];
    return { label: number ?? 'store', classes: classes.filter(Boolean).join(' ') };
  });
  const drops = [...(adjustment < 0 ? [0] : []), ...travelled.filter((step) => !isSkip(step))];
  // As on the board: the mover's pits lie along the bottom.
  const turn = game.clockwise ? 1 : -1;
  const start = Math.PI / 2 - (turn * Math.PI * (game.rowLength - 1)) / size;
  return ringView(places, { from: pit - 1, drops, skips: travelled.filter(isSkip) }, start, turn);
}

export function lessonView(game: Game, pit: number, seeds: number): object {
  const { place, laps, direction, adjustment } = landing(game, pit, seeds);
  const lap = lapLength(game);
  const clockwise = direction < 0 !== Boolean(game.clockwise);
  const travelling = seeds + Math.min(0, adjustment);
  const alike = countsUpTo(countsLanding(game, pit, place), mostSeeds(game));
  return {
    game,
    pit,
    seeds,
    lap,
    size: ringSize(game),
    most: mostSeeds(game),
    ring: ringOf(game, pit, seeds),
    path:
      `From your pit ${pit}, ${count(seeds, 'seed')} ${seeds === 1 ? 'goes' : 'go'} ` +
      `${clockwise ? 'clockwise' : 'anticlockwise'}, and the last lands in ${placeName(game, place)}.`,
    sum: tellSum(game, pit, seeds),
    laps:
      `${adjustment < 0 ? `One seed stays behind, and ${travelling} travel. ` : ''}` +
      `${travelling} = ${laps} × ${lap} + ${travelling - laps * lap}: ${count(laps, 'whole lap')}, and ${travelling - laps * lap} over.`,
    skips: game.ring.skipsOrigin && `Pit ${pit} is skipped ${count(adjustment, 'time')}.`,
    alike: `From pit ${pit}, a count of ${listOf(alike).replace(' and ', ' or ')} ends there.`,
    storeTable: storeTable(game),
  };
}
