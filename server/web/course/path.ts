import type { IdeaId } from '../../coach/ideas/index.ts';
import { type PathStep, pathOf } from '../../exercises/course/syllabus.ts';
import type { Game } from '../../rules/game.ts';
import type { PathPosition } from '../../services/course/course.ts';
import { endingsOf, figuresOf } from '../../services/course/shipped.ts';
import type { Words } from '../../words/words.ts';
import { type Action, gameTabs, type Link, pathWith, type Tab } from '../http/forms.ts';
import { MISTAKES } from '../puzzles/mistake.ts';
import { coursePath, lessonLink, standardGame, stepPath } from './addresses.ts';

export interface PlayerSummary extends PathPosition {
  readonly rung: number;
  readonly rating: number;
  readonly solvedToday: boolean;
  /** How many failed puzzles, exercises and mistakes have come back. */
  readonly due: number;
  /** The commonest idea in their reviews of this game. */
  readonly workOn: IdeaId | undefined;
}

export interface PathView {
  readonly game: Game;
  readonly title: string;
  readonly tabs: readonly Tab[];
  readonly promise: string;
  readonly onward: Action;
  readonly upNext: string;
  readonly steps: readonly {
    readonly name: string;
    readonly detail: string | undefined;
    readonly path: string;
    readonly done: boolean;
    readonly current: boolean;
  }[];
  readonly standing: readonly Action[];
  readonly workOn: Link | undefined;
}

function nameOf({ t }: Words, step: PathStep): string {
  const isLesson = step !== 'tutorial' && step !== 'counting' && step !== 'endings';
  return isLesson ? t(`coach.${step}.name`) : t(`course.step.${step}`);
}

function standingOf(
  { t }: Words,
  game: Game,
  { rung, rating, solvedToday, due }: PlayerSummary,
): Action[] {
  const puzzles = (path: string): string => pathWith(path, { game: game.id });
  return [
    { id: 'rung', label: t('course.rung', { rung }), ...standardGame(game, 'ladder') },
    {
      id: 'rating',
      label: t('course.rating', { rating: String(rating) }),
      path: puzzles('/puzzles'),
    },
    {
      id: 'daily',
      label: t(solvedToday ? 'puzzle.daily-solved' : 'puzzle.daily'),
      path: puzzles('/puzzles/daily'),
    },
    ...(due > 0 ? [{ id: 'due', label: t('course.due', { count: due }), path: MISTAKES }] : []),
  ];
}

export function pathView(words: Words, game: Game, player: PlayerSummary): PathView {
  const { t } = words;
  const { done, next, page, endingsDone, workOn } = player;
  const onward = next
    ? { path: pathWith(stepPath(game, next), { step: page }) }
    : standardGame(game, 'ladder');
  return {
    game,
    title: t('course.title', { game: t(`game.${game.id}`) }),
    tabs: gameTabs(words, game.id, (id) => coursePath({ id }), 'course'),
    promise: t('course.promise', { rung: figuresOf(game).rung }),
    onward: { id: 'continue', label: t('course.continue'), classes: 'primary', ...onward },
    upNext: next ? nameOf(words, next) : t('course.all-done'),
    steps: pathOf(game).map((step) => ({
      name: nameOf(words, step),
      detail:
        step === 'endings'
          ? t('course.progress', { number: endingsDone, total: endingsOf(game).length })
          : undefined,
      path: stepPath(game, step),
      done: done.has(step),
      current: step === next,
    })),
    standing: standingOf(words, game, player),
    workOn: lessonLink(words, game, workOn),
  };
}
