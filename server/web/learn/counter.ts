import { upTo } from '../../lists.ts';
import type { Game } from '../../rules/game.ts';
import {
  countsLanding,
  countsUpTo,
  landing,
  lapLength,
  ownPlaces,
  ringSize,
} from '../../rules/landing.ts';
import { mostSeeds } from '../../rules/notation.ts';
import type { Words } from '../../words/words.ts';
import { paragraph } from '../board/note.ts';
import { placeName, placeTitle } from '../board/sums.ts';
import { type Choice, pathWith } from '../http/forms.ts';
import { classesOf, type Ring, type RingView, ringView } from './ring.ts';
import { gameWorking, lapsOf, type Step } from './working.ts';

/** A ring that can be pressed, the form that sets it, and the working of what it shows. */
export interface CounterView {
  readonly path: string;
  readonly ring: RingView;
  readonly selects: readonly Choice[];
  readonly count: {
    readonly label: string;
    readonly value: number;
    readonly least: number;
    readonly most: number;
  };
  readonly button: string;
  /** Where the count ends. */
  readonly place: number;
  readonly answer: string;
  readonly working: readonly Step[];
  readonly more: readonly string[];
  readonly how: string;
}

export const numbered = (values: readonly number[]): Choice['options'] =>
  values.map((value) => ({ value: String(value), label: String(value) }));

/** Of the `counts` that end in a place: the least, or if the count is there already, the next. */
export const nextCount = (counts: readonly number[], now: number): number =>
  counts[(counts.indexOf(now) + 1) % counts.length];

const countsTo = (game: Game, pit: number, place: number): number[] =>
  countsUpTo(countsLanding(game, pit, place), mostSeeds(game));

function gameRing(words: Words, game: Game, pit: number, seeds: number): Ring {
  const { t } = words;
  const size = ringSize(game);
  const { place: goal, direction, adjustment } = landing(game, pit, seeds);
  const travelled = upTo(seeds + adjustment).map((step) => step * direction);
  const isSkip = (step: number): boolean => Boolean(game.ring.skipsOrigin) && step % size === 0;
  const places = upTo(size).map((place) => {
    const their = place > ownPlaces(game);
    const kept = !their && place > game.rowLength;
    const counts = countsTo(game, pit, place);
    const path = pathWith(`/learn/${game.id}`, { pit, count: nextCount(counts, seeds) });
    const label = t('ring.count-to', { place: placeName(words, game, place) });
    return {
      text: kept ? t('ring.store') : String(their ? place - ownPlaces(game) : place),
      classes: classesOf({ their, kept, origin: place === pit, goal: place === goal }),
      link: counts.length > 0 ? { path, label } : undefined,
    };
  });
  const clockwise = direction < 0 !== Boolean(game.clockwise);
  const turn = game.clockwise ? 1 : -1;
  return {
    label: t('lesson.path', { pit, seeds, clockwise, place: placeName(words, game, goal) }),
    lap: t('ring.lap'),
    side: { places: ownPlaces(game), label: t('ring.side', { own: ownPlaces(game) }) },
    places,
    // As on the board: the mover's pits lie along the bottom.
    start: Math.PI / 2 - (turn * Math.PI * (game.rowLength - 1)) / size,
    turn,
    from: pit - 1,
    drops: [...(adjustment < 0 ? [0] : []), ...travelled.filter((step) => !isSkip(step))],
    skips: travelled.filter(isSkip),
  };
}

export function gameCounter(words: Words, game: Game, pit: number, seeds: number): CounterView {
  const { t } = words;
  const { place, adjustment } = landing(game, pit, seeds);
  const ring = gameRing(words, game, pit, seeds);
  return {
    path: `/learn/${game.id}`,
    ring: ringView(ring),
    selects: [
      {
        name: 'pit',
        legend: t('ring.pit'),
        options: numbered(upTo(game.rowLength)),
        chosen: String(pit),
      },
    ],
    count: { label: t('ring.seeds'), value: seeds, least: 1, most: mostSeeds(game) },
    button: t('ring.sow'),
    place,
    answer: placeTitle(words, game, place),
    working: gameWorking(words, game, pit, seeds),
    more: [
      paragraph(
        ring.label,
        adjustment < 0 && t('lesson.stays'),
        game.ring.skipsOrigin && t('lesson.short-lap', { seeds: lapLength(game) }),
        t('ring.laps', lapsOf(seeds + Math.min(0, adjustment), lapLength(game))),
        adjustment > 0 && t('lesson.skips', { pit, skips: adjustment }),
      ),
      t('lesson.alike', { counts: { or: countsTo(game, pit, place) } }),
    ],
    how: paragraph(t('ring.press'), t('lesson.key')),
  };
}
