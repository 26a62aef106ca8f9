import type { Game } from '../../rules/game.ts';
import type { Pupil } from './pupil.ts';
import type { LessonId } from './rules-of-thumb.ts';

export interface Syllabus {
  /**
   * The lessons in order, and the seeds that a pupil gives for each thing that a lesson's rule counts.
   * `npm run bench course` says what each adds, and `npm run mine-course` makes their exercises.
   */
  readonly lessons: Partial<Record<LessonId, number>>;
  /** A short search can prove its endings, wrong moves and all. */
  readonly endings?: true;
}

declare module '../../rules/game.ts' {
  interface Game {
    readonly course?: Syllabus;
  }
}

/** The pupil who has taken a game's whole course. */
export const syllabusOf = ({ course }: Game): Pupil =>
  Object.entries(course?.lessons ?? {}).map(([id, worth]) => ({ id: id as LessonId, worth }));

/** The pupil who has just taken a lesson. It knows nothing if the game has no such lesson. */
export function pupilAfter(game: Game, lesson: string): Pupil {
  const all = syllabusOf(game);
  return all.slice(0, all.findIndex(({ id }) => id === lesson) + 1);
}

export const hasEndings = ({ course }: Game): boolean => Boolean(course?.endings);

export type PathStep = 'tutorial' | LessonId | 'counting' | 'endings';

/** Counting comes straight after the lesson on captures, which shows what it is for. */
export const pathOf = (game: Game): PathStep[] => [
  ...(game.tutorial ? (['tutorial'] as const) : []),
  ...syllabusOf(game).flatMap(({ id }): PathStep[] => (id === 'capture' ? [id, 'counting'] : [id])),
  ...(hasEndings(game) ? (['endings'] as const) : []),
];
