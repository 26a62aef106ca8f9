/** How a game's path is grouped, named and pictured. */
import { bestPitOf, matchOf } from '../../exercises/course/exercise.ts';
import { type PathStep, pathOf } from '../../exercises/course/syllabus.ts';
import type { Game } from '../../rules/game.ts';
import { exercisesOf } from '../../services/course/shipped.ts';
import type { KeyUnder, Words } from '../../words/words.ts';
import { type Picture, pictureOf } from '../board/picture.ts';
import type { Icon } from '../http/icons.ts';

declare module '../../exercises/course/syllabus.ts' {
  interface Syllabus {
    /** By the step that opens it, the name of each unit after the first. */
    readonly units?: Partial<Record<PathStep, KeyUnder<'unit'>>>;
  }
}

export interface Unit {
  readonly name: KeyUnder<'unit'>;
  readonly steps: PathStep[];
}

// biome-ignore format: a table
const STEP_ICONS: Record<PathStep, Icon> = {
  tutorial: 'book-open', counting: 'calculator', endings: 'flag', 'extra-move': 'repeat', capture: 'hand',
  guard: 'shield', spoil: 'ban', opening: 'sprout', overflow: 'droplets', 'spare-moves': 'piggy-bank',
  outlast: 'hourglass', attack: 'crosshair', trap: 'eye', pile: 'mountain', prepare: 'footprints',
  'run-dry': 'battery-low', spread: 'expand', cramp: 'shrink', 'left-pits': 'piggy-bank', tuzdyk: 'gem',
  'deny-tuzdyk': 'ban', 'aim-tuzdyk': 'footprints', 'early-tuzdyk': 'clock',
};

export const iconOf = (step: PathStep): Icon => STEP_ICONS[step];

export function nameOf({ t }: Words, step: PathStep): string {
  const isLesson = step !== 'tutorial' && step !== 'counting' && step !== 'endings';
  return isLesson ? t(`coach.${step}.name`) : t(`course.step.${step}`);
}

export function unitsOf(game: Game): Unit[] {
  const units: Unit[] = [{ name: 'unit.basics', steps: [] }];
  for (const step of pathOf(game)) {
    const name = game.course?.units?.[step];
    if (name) units.push({ name, steps: [] });
    units[units.length - 1].steps.push(step);
  }
  return units;
}

/** The first example among some steps, with its best move. */
export function examplePicture(game: Game, steps: readonly PathStep[]): Picture | undefined {
  const example = exercisesOf(game).find(
    ({ lesson, role }) => role === 'example' && steps.includes(lesson),
  );
  if (!example) return undefined;
  const move = matchOf(example).play(bestPitOf(example));
  return pictureOf(game, move.before, [move]);
}
