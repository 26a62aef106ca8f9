import type { IdeaId } from '../../coach/ideas/index.ts';
import type { Ending } from '../../exercises/course/ending.ts';
import type { LessonExercise } from '../../exercises/course/exercise.ts';
import { type PathStep, pathOf } from '../../exercises/course/syllabus.ts';
import type { Game } from '../../rules/game.ts';
import { allRules } from '../../rules/setup.ts';
import { endingsOf } from '../../services/course/shipped.ts';
import type { Words } from '../../words/words.ts';
import { type Action, type Fields, type Link, pathWith } from '../http/forms.ts';

export const coursePath = ({ id }: Pick<Game, 'id'>): string => `/learn/${id}/course`;

export const lessonPath = (game: Game, lesson: string, fields: Fields = {}): string =>
  pathWith(`${coursePath(game)}/${lesson}`, fields);

export const exercisePath = ({ game, lesson, id }: LessonExercise, fields: Fields = {}): string =>
  lessonPath(game, lesson, { exercise: id, ...fields });

export const endingsPath = ({ id }: Game): string => `/learn/${id}/endings`;

export const endingPath = (ending: Ending, fields: Fields = {}): string =>
  pathWith(endingsPath(ending.game), {
    number: endingsOf(ending.game).indexOf(ending) + 1,
    ...fields,
  });

export function stepPath(game: Game, step: PathStep): string {
  if (step === 'tutorial') return `/tutorial/${game.id}`;
  if (step === 'counting') return `/learn/${game.id}/drill`;
  return step === 'endings' ? endingsPath(game) : lessonPath(game, step);
}

/** The step after one, or after the last, the path itself. */
export function pathAfter(game: Game, step: PathStep): string {
  const next = pathOf(game)[pathOf(game).indexOf(step) + 1];
  return next ? stepPath(game, next) : coursePath(game);
}

/** Ticks a step whose own pages store nothing, and goes on to the next. */
export const tickAction = ({ t }: Words, game: Game, done: 'tutorial' | 'counting'): Action => ({
  id: 'next-lesson',
  label: t('course.next-lesson'),
  path: coursePath(game),
  post: { done },
});

/** The way from an idea that the coach has named to its lesson. `from` is the move that it was named at. */
export const lessonLink = (
  { t }: Words,
  game: Game,
  idea: IdeaId | null | undefined,
  from?: { readonly id: string; readonly ply: number },
): Link | undefined =>
  idea && pathOf(game).includes(idea as PathStep)
    ? {
        path: lessonPath(game, idea, { from: from && `${from.id}.${from.ply}` }),
        label: t('course.link', { name: t(`coach.${idea}.name`) }),
      }
    : undefined;

/** A game under the rules that the course teaches, which changes no saved setting. */
export const standardGame = (
  game: Game,
  opponent: 'ladder' | 'human',
): Pick<Action, 'path' | 'post'> => ({
  path: '/games',
  post: {
    game: game.id,
    opponent,
    seeds: game.defaultSeeds,
    first: 'south',
    ...allRules(game, {}),
    save: 'no',
  },
});
