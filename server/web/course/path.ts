import type { IdeaId } from '../../coach/ideas/index.ts';
import type { PathStep, UnitId } from '../../exercises/course/syllabus.ts';
import type { Game } from '../../rules/game.ts';
import { hasFormula } from '../../rules/landing.ts';
import type { LessonScore, PathPosition } from '../../services/course/course.ts';
import { endingsOf } from '../../services/course/shipped.ts';
import type { Words } from '../../words/words.ts';
import type { Picture } from '../board/picture.ts';
import { type Action, gameTabs, type Item, pathWith, type Tab } from '../http/forms.ts';
import type { Icon } from '../http/icons.ts';
import { type Climb, climbOf } from '../play/ladder.ts';
import { coursePath, lessonLink, standardGame, stepPath } from './addresses.ts';
import { demonstrationPicture, iconOf, isLesson, nameOf } from './steps.ts';

export interface PlayerSummary extends PathPosition {
  readonly rung: number;
  readonly rating: number;
  readonly today: readonly Item[];
  scoreOf(step: PathStep): LessonScore | undefined;
  /** The commonest idea in their reviews of this game. */
  readonly workOn: IdeaId | undefined;
}

interface StepView {
  readonly id: PathStep;
  readonly name: string;
  readonly icon: Icon;
  readonly detail: string | undefined;
  readonly score: LessonScore | undefined;
  readonly path: string;
  readonly done: boolean;
  readonly current: boolean;
}

export interface PathView {
  readonly title: string;
  readonly tabs: readonly Tab[];
  readonly today: readonly Item[];
  readonly allDone: boolean;
  readonly units: readonly {
    readonly name: string;
    readonly picture: Picture | undefined;
    readonly progress: string;
    readonly steps: readonly StepView[];
  }[];
  readonly climb: Climb;
  readonly play: Action;
  /** The rating, and the lesson that the player's reviews point to. */
  readonly standing: readonly Item[];
  readonly tools: readonly Item[];
}

function standingOf(words: Words, game: Game, { rating, workOn }: PlayerSummary): Item[] {
  const { t } = words;
  const lesson = lessonLink(words, game, workOn);
  const label = t('course.rating', { rating: String(rating) });
  return [
    { id: 'rating', icon: 'puzzle', label, path: pathWith('/puzzles', { game: game.id }) },
    lesson
      ? { id: 'work-on', icon: 'lightbulb', ...lesson, detail: t('course.work-on') }
      : { id: 'work-on', icon: 'lightbulb', label: t('course.no-reviews'), path: '/games' },
  ];
}

// biome-ignore format: a table
const countingTools = ({ t }: Words, { id }: Game): Item[] => [
  { id: 'calculator', icon: 'calculator', label: t('play.calculator'), detail: t('play.where'), path: `/learn/${id}` },
  { id: 'clock', icon: 'clock', label: t('learn.clock'), path: '/learn?places=12' },
  { id: 'arithmetic', icon: 'divide', label: t('arithmetic.title'), path: '/learn/arithmetic' },
  { id: 'worksheet', icon: 'printer', label: t('sheet.link'), path: `/learn/${id}/worksheet` },
];

// biome-ignore format: a table
const toolsOf = (words: Words, game: Game): Item[] => [
  ...(hasFormula(game) ? countingTools(words, game) : []),
  { id: 'teachers', icon: 'presentation', label: words.t('teachers.title'), path: `/learn/teachers?game=${game.id}` },
];

export function pathView(words: Words, game: Game, player: PlayerSummary): PathView {
  const { t } = words;
  const { done, next, endingsDone, rung, today } = player;
  const stepView = (step: PathStep): StepView => ({
    id: step,
    name: nameOf(words, step),
    icon: iconOf(step),
    detail:
      step === 'endings'
        ? t('course.progress', { number: endingsDone, total: endingsOf(game).length })
        : undefined,
    score: player.scoreOf(step),
    path: stepPath(game, step),
    done: done.has(step),
    current: step === next,
  });
  return {
    title: t('course.title', { game: t(`game.${game.id}`) }),
    tabs: gameTabs(
      words,
      game.id,
      (id) => coursePath({ id }),
      ({ course }) => course,
    ),
    today,
    allDone: !next,
    units: Object.entries(game.course?.units ?? {}).map(([unit, steps]) => ({
      name: t(`unit.${unit as UnitId}`),
      picture: steps
        .filter(isLesson)
        .map((lesson) => demonstrationPicture(game, lesson))
        .at(0),
      progress: t('course.progress', {
        number: steps.filter((step) => done.has(step)).length,
        total: steps.length,
      }),
      steps: steps.map(stepView),
    })),
    climb: climbOf(words, game, rung),
    play: { id: 'rung', label: t('course.rung', { rung }), ...standardGame(game, 'ladder') },
    standing: standingOf(words, game, player),
    tools: toolsOf(words, game),
  };
}
