/** How the steps of a game's path are named and pictured. */
import type { IdeaId } from '../../coach/ideas/index.ts';
import { demonstrationsOf } from '../../exercises/course/demonstration.ts';
import type { LessonId } from '../../exercises/course/rules-of-thumb.ts';
import type { PathStep } from '../../exercises/course/syllabus.ts';
import type { Game } from '../../rules/game.ts';
import { Match } from '../../rules/match.ts';
import type { Words } from '../../words/words.ts';
import { type Picture, pictureOf } from '../board/picture.ts';
import type { Icon } from '../http/icons.ts';

// biome-ignore format: a table
const STEP_ICONS: Record<PathStep | IdeaId, Icon> = {
  tutorial: 'book-open', counting: 'calculator', endings: 'flag', 'extra-move': 'repeat', capture: 'hand',
  guard: 'shield', spoil: 'ban', opening: 'sprout', overflow: 'droplets', 'spare-moves': 'piggy-bank',
  outlast: 'hourglass', attack: 'crosshair', trap: 'eye', pile: 'mountain', prepare: 'footprints',
  'run-dry': 'battery-low', spread: 'expand', cramp: 'shrink', 'left-pits': 'piggy-bank', tuzdyk: 'gem',
  'deny-tuzdyk': 'ban', 'aim-tuzdyk': 'footprints', 'early-tuzdyk': 'clock', kroo: 'mountain', feed: 'utensils', 'grand-slam': 'ban',
  'empty-first': 'flag',
};

export const iconOf = (step: PathStep | IdeaId): Icon => STEP_ICONS[step];

export const isLesson = (step: PathStep): step is LessonId =>
  step !== 'tutorial' && step !== 'counting' && step !== 'endings';

export const nameOf = ({ t }: Words, step: PathStep): string =>
  isLesson(step) ? t(`coach.${step}.name`) : t(`course.step.${step}`);

/** A lesson's last small board, with the move that is made on it. */
export function demonstrationPicture(game: Game, lesson: LessonId): Picture {
  const [{ setup, line }] = demonstrationsOf(game, lesson).slice(-1);
  return pictureOf(game, setup.start, new Match(setup, line[0]).moves);
}
