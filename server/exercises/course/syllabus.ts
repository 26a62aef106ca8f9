import type { Game, GameId } from '../../rules/game.ts';
import type { Pupil } from './pupil.ts';
import type { LessonId } from './rules-of-thumb.ts';

/**
 * Each game's lessons in order, and the seeds that a pupil gives for each thing that the rule counts.
 * `npm run bench course` says what each adds.
 */
// biome-ignore format: a table
const WORTHS: Record<GameId, Partial<Record<LessonId, number>>> = {
  kalah: {
    'extra-move': 1, capture: 1, guard: -1, spoil: -1, opening: -3, overflow: -3, 'spare-moves': 1.5,
    outlast: -0.75, attack: 0.75, trap: -0.25, pile: -1, prepare: 0.25, 'run-dry': 0.0625,
  },
  oware: {
    capture: 1, guard: -0.75, attack: 0.625, spread: 0.75, cramp: -0.5, trap: -0.125,
    'left-pits': 0.375, outlast: -0.125, 'run-dry': 0.0625,
  },
  'cross-wari': { capture: 1, guard: -1, attack: 0.75, trap: -0.125, spread: 1, cramp: -1 },
  'vai-lung-thlan': { capture: 1, guard: -1, attack: 0.625, trap: -0.375 },
  'toguz-kumalak': {
    capture: 1, guard: -1.25, tuzdyk: 20, 'deny-tuzdyk': -16, attack: 0.75, trap: -0.125, 'aim-tuzdyk': 10,
    'early-tuzdyk': -12, cramp: -1, spread: 1, outlast: -0.375, 'run-dry': 0.25,
  },
};

/** The pupil who has taken a game's whole course. */
export const syllabusOf = ({ id }: Game): Pupil =>
  Object.entries(WORTHS[id]).map(([lesson, worth]) => ({ id: lesson as LessonId, worth }));

/** The pupil who has just taken a lesson. It knows nothing if the game has no such lesson. */
export function pupilAfter(game: Game, lesson: string): Pupil {
  const all = syllabusOf(game);
  return all.slice(0, all.findIndex(({ id }) => id === lesson) + 1);
}

/** Games whose endings a short search can prove, wrong moves and all. */
const ENDINGS: Record<GameId, boolean> = {
  kalah: true,
  oware: true,
  'cross-wari': false,
  'vai-lung-thlan': false,
  'toguz-kumalak': false,
};

export const hasEndings = ({ id }: Game): boolean => ENDINGS[id];

export type PathStep = 'tutorial' | LessonId | 'counting' | 'endings';

/** Counting comes straight after the lesson on captures, which shows what it is for. */
export const pathOf = (game: Game): PathStep[] => [
  'tutorial',
  ...syllabusOf(game).flatMap(({ id }): PathStep[] => (id === 'capture' ? [id, 'counting'] : [id])),
  ...(hasEndings(game) ? (['endings'] as const) : []),
];
