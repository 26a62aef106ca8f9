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
import { placeName, placeTitle, unbroken, workSum } from '../board/sums.ts';
import { pathWith } from '../http/forms.ts';
import { type Ring, type RingView, ringView } from './ring.ts';

/** A ring that can be pressed, the form that sets it, and the working of what it shows. */
export interface CounterView {
  readonly path: string;
  readonly ring: RingView;
  readonly select: {
    readonly name: string;
    readonly label: string;
    readonly values: readonly number[];
    readonly chosen: number;
  };
  readonly count: { readonly label: string; readonly value: number; readonly most: number };
  readonly button: string;
  readonly answer: string;
  readonly sum: string;
  readonly more: readonly string[];
  readonly how: string;
}

export const CLOCK = { fewestPlaces: 3, mostPlaces: 12, mostSteps: 60 } as const;

const classesOf = (classes: Record<string, boolean>): string =>
  Object.keys(classes)
    .filter((name) => classes[name])
    .join(' ');

/** Of the `counts` that end in a place: the least, or if the count is there already, the next. */
const nextCount = (counts: readonly number[], now: number): number | undefined =>
  counts[(counts.indexOf(now) + 1) % counts.length];

const stopOf = (size: number, steps: number): number => ((steps - 1) % size) + 1;

/** It counts from the top, so the place where it stops is the remainder. */
export const clockRing = ({ t }: Words, size: number, steps: number): Ring => ({
  label: t('ring.clock', { size, steps, stop: stopOf(size, steps) }),
  places: upTo(size).map((place) => ({
    text: String(place),
    classes: classesOf({ origin: place === size, goal: place === stopOf(size, steps) }),
  })),
  start: (2 / size - 0.5) * Math.PI,
  turn: 1,
  from: size - 1,
  drops: upTo(steps),
});

export const lapSum = (steps: number, lap: number): string =>
  unbroken(`${steps} = ${Math.floor(steps / lap)} × ${lap} + ${steps % lap}`);

const tellLaps = ({ t }: Words, steps: number, lap: number): string =>
  t('ring.laps', { laps: Math.floor(steps / lap), over: steps % lap });

export function clockCounter(words: Words, size: number, steps: number): CounterView {
  const { t } = words;
  const ring = clockRing(words, size, steps);
  const places = ring.places.map((place, index) => {
    const count = nextCount(
      countsUpTo([{ first: index + 1, every: size }], CLOCK.mostSteps),
      steps,
    );
    const path = pathWith('/learn', { places: size, count });
    return { ...place, link: { path, label: t('ring.count-to', { place: place.text }) } };
  });
  const sizes = upTo(CLOCK.mostPlaces).filter((each) => each >= CLOCK.fewestPlaces);
  return {
    path: '/learn',
    ring: ringView({ ...ring, places }),
    select: { name: 'places', label: t('ring.places'), values: sizes, chosen: size },
    count: { label: t('ring.steps'), value: steps, most: CLOCK.mostSteps },
    button: t('ring.go'),
    answer: ring.label,
    sum: lapSum(steps, size),
    more: [tellLaps(words, steps, size)],
    how: t('ring.press'),
  };
}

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
    const count = nextCount(countsTo(game, pit, place), seeds);
    const label = t('ring.count-to', { place: placeName(words, game, place) });
    return {
      text: kept ? t('ring.store') : String(their ? place - ownPlaces(game) : place),
      classes: classesOf({ their, kept, origin: place === pit, goal: place === goal }),
      link: count ? { path: pathWith(`/learn/${game.id}`, { pit, count }), label } : undefined,
    };
  });
  const clockwise = direction < 0 !== Boolean(game.clockwise);
  const turn = game.clockwise ? 1 : -1;
  return {
    label: t('lesson.path', { pit, seeds, clockwise, place: placeName(words, game, goal) }),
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
    select: { name: 'pit', label: t('ring.pit'), values: upTo(game.rowLength), chosen: pit },
    count: { label: t('ring.seeds'), value: seeds, most: mostSeeds(game) },
    button: t('ring.sow'),
    answer: placeTitle(words, game, place),
    sum: workSum(words, game, pit, seeds),
    more: [
      paragraph(
        ring.label,
        adjustment < 0 && t('lesson.stays'),
        tellLaps(words, seeds + Math.min(0, adjustment), lapLength(game)),
        adjustment > 0 && t('lesson.skips', { pit, skips: adjustment }),
      ),
      t('lesson.alike', { counts: { or: countsTo(game, pit, place) } }),
    ],
    how: paragraph(t('ring.press'), t('lesson.key')),
  };
}
