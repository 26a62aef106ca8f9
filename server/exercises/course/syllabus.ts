import type { Game } from '../../rules/game.ts';
import type { Composed } from './demonstration.ts';
import type { Pupil } from './pupil.ts';
import type { LessonId } from './rules-of-thumb.ts';

export interface Syllabus {
  /**
   * The lessons in the order that a pupil learns them, and the seeds that a pupil gives for each thing that a lesson's rule counts.
   * `npm run bench course` says what each adds, and `npm run mine-course` makes their exercises.
   */
  readonly lessons: Partial<Record<LessonId, number>>;
  /** The path, by the names of its units. It can have `endings` only where a short search proves them. */
  readonly units: Partial<Record<UnitId, readonly PathStep[]>>;
  /** The small boards that open each lesson. */
  readonly boards: Partial<Record<LessonId, readonly Composed[]>>;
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

export type PathStep = 'tutorial' | LessonId | 'counting' | 'endings';
export type UnitId =
  'basics' | 'defence' | 'tactics' | 'hunger' | 'tempo' | 'plans' | 'tuzdyks' | 'endings';

export const pathOf = ({ course }: Game): PathStep[] => Object.values(course?.units ?? {}).flat();

export const hasEndings = (game: Game): boolean => pathOf(game).includes('endings');
