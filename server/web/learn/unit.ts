/** "From a clock to the board": what its steps and its worksheet ask. Its words count on the default game’s lap of 13. */
import type { Question } from '../../exercises/drills.ts';
import { DEFAULT_GAME } from '../../games/games.ts';
import { upTo } from '../../lists.ts';
import { landing, ownPlaces } from '../../rules/landing.ts';
import { SOUTH } from '../../rules/position.ts';
import { openingPosition } from '../../rules/setup.ts';
import type { Words } from '../../words/words.ts';
import { type Fields, type Item, pathWith } from '../http/forms.ts';
import { type Count, lapsOf, stopOf } from './working.ts';

export const UNIT = '/learn/arithmetic';
export const UNIT_IDEAS = ['remainder', 'alike', 'laps', 'store'] as const;

export const unitPath = (fields: Fields = {}): string => pathWith(UNIT, fields);

export const unitItem = ({ t }: Words): Item => ({
  id: 'arithmetic',
  icon: 'divide',
  label: t('arithmetic.title'),
  detail: t('arithmetic.about'),
  path: UNIT,
});

/** It asks where a count stops, how many laps it makes, or which of the `choices` stops there too. */
export interface ClockQuestion extends Count {
  readonly asks: 'stop' | 'laps' | 'alike';
  readonly choices: readonly number[];
}

const onClock = (
  asks: ClockQuestion['asks'],
  [size, from, steps]: readonly number[],
  choices: readonly number[] = upTo(size),
): ClockQuestion => ({ asks, size, from, steps, choices });

export function isRight(question: ClockQuestion, given: number): boolean {
  const { asks, size, steps } = question;
  if (asks === 'alike') return stopOf({ ...question, steps: given }) === stopOf(question);
  return given === (asks === 'stop' ? stopOf(question) : lapsOf(steps, size).laps);
}

/** The count whose working answers a choice. */
export const countFor = (question: ClockQuestion, given: number): Count =>
  question.asks === 'alike' ? { ...question, steps: given } : question;

export function tellClockQuestion({ t }: Words, question: ClockQuestion): string {
  const { asks, size, from, steps } = question;
  if (asks === 'laps') return t('arithmetic.ask.laps', { steps, size });
  if (asks === 'alike') return t('arithmetic.ask.alike', { steps });
  return t('arithmetic.ask.stop', { from, steps: Math.abs(steps), back: steps < 0 });
}

/** Where a pit of this row ends, or with no pit, which of them ends in the store. */
function onBoard(row: readonly number[], from?: number): Question {
  const pits = upTo(DEFAULT_GAME.rowLength);
  const placeOf = (pit: number): number => landing(DEFAULT_GAME, pit, row[pit - 1]).place;
  const pit = from ?? (pits.find((each) => placeOf(each) === ownPlaces(DEFAULT_GAME)) as number);
  return {
    asks: from ? 'place' : 'pit',
    position: { ...openingPosition(DEFAULT_GAME, 0, SOUTH), pits: [...row, ...row.map(() => 4)] },
    pit,
    seeds: row[pit - 1],
    place: placeOf(pit),
    choices: from ? [] : pits,
  };
}

// biome-ignore format: a table
export const UNIT_STEPS = [
  { idea: 'remainder', says: 'arithmetic.say.clock', question: onClock('stop', [12, 12, 15]) },
  { idea: 'remainder', says: 'arithmetic.say.anywhere', question: onClock('stop', [12, 9, 5]) },
  { idea: 'alike', says: 'arithmetic.say.alike', question: onClock('alike', [8, 8, 3], [13, 16, 19]) },
  { idea: 'laps', says: 'arithmetic.say.laps', question: onClock('laps', [5, 5, 17], [2, 3, 4]) },
  { idea: 'laps', says: 'arithmetic.kalah.clock', question: onBoard([3, 16, 3, 3, 3, 3], 2) },
  { idea: 'store', says: 'arithmetic.kalah.look', question: onBoard([4, 4, 4, 4, 4, 4]) },
  { idea: 'store', says: 'arithmetic.kalah.seven', question: onBoard([3, 5, 2, 6, 4, 3]) },
  { idea: 'store', says: 'arithmetic.kalah.twenty', question: onBoard([3, 4, 15, 14, 15, 3]) },
] as const;

// biome-ignore format: a table
export const SHEET_CLOCKS: readonly ClockQuestion[] = [
  onClock('stop', [12, 12, 17]), onClock('stop', [12, 8, 7]), onClock('stop', [12, 3, -5]),
  onClock('alike', [7, 7, 2], [12, 16, 20]), onClock('alike', [10, 10, 4], [14, 22, 34, 40]), onClock('laps', [6, 6, 26], []),
];
export const SHEET_BOARDS: readonly Question[] = [
  onBoard([0, 0, 21, 0, 0, 0], 3),
  onBoard([5, 3, 6, 3, 4, 2]),
  onBoard([17, 18, 15, 14, 16, 13]),
];
