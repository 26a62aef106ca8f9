import { randomInt } from 'node:crypto';
import {
  DRILL_LEVELS,
  type DrillLevel,
  drillQuestions,
  QUESTIONS,
  type Question,
} from '../../exercises/drills.ts';
import { among, InputError, within } from '../../rules/errors.ts';
import type { Game } from '../../rules/game.ts';
import { hasFormula, ringSize } from '../../rules/landing.ts';
import type { Words } from '../../words/words.ts';
import { type Fields, gameTabs, pathWith, type Tab } from '../http/forms.ts';

/** The address carries all of this, so a drill needs no player. */
export interface Drill {
  readonly game: Game;
  readonly level: DrillLevel;
  readonly set: number;
  readonly questions: readonly Question[];
  /** The answers to the questions that are past. */
  readonly answers: readonly number[];
  /** The answer to the question that is on the board. */
  readonly answer: number | undefined;
}

export interface OtherDrills {
  readonly games: readonly Tab[];
  readonly levels: readonly Tab[];
  readonly set: number;
  readonly link: string;
  readonly lesson: string;
  readonly worksheet: string;
}

/** Short enough to write on a blackboard. */
export const newSet = (): number => randomInt(1, 10_000);

export const drillPath = (game: Pick<Game, 'id'>, fields: Fields): string =>
  pathWith(`/learn/${game.id}/drill`, fields);

export const fieldsOf = ({ level, set }: Drill, answers: readonly number[] = []): Fields => ({
  level,
  set,
  answers: answers.join('-') || undefined,
});

export const addressOf = (drill: Drill): string =>
  drillPath(drill.game, { ...fieldsOf(drill, drill.answers), answer: drill.answer });

/** Throws an InputError for an answer that its question does not offer. */
export function readDrill(
  game: Game,
  level: DrillLevel,
  set: number,
  given: { readonly answers?: string; readonly answer?: string },
): Drill {
  const questions = drillQuestions(game, level, set);
  const read = (field: string, text: string, index: number): number => {
    if (index >= QUESTIONS) throw new InputError({ code: 'drill.too-many', questions: QUESTIONS });
    const { asks, choices } = questions[index];
    if (asks === 'place') return within(field, text, 1, ringSize(game));
    return Number(among(field, text, choices.map(String)));
  };
  const answers = given.answers?.split('-').map((text, at) => read('answers', text, at)) ?? [];
  const answer = given.answer ? read('answer', given.answer, answers.length) : undefined;
  return { game, level, set, questions, answers, answer };
}

export const levelTabs = ({ t }: Words, game: Game, current?: DrillLevel): Tab[] =>
  DRILL_LEVELS.map((level) => ({
    label: t(`drill.level.${level}`),
    path: drillPath(game, { level }),
    current: level === current,
  }));

export function othersOf(words: Words, drill: Drill): OtherDrills {
  const { game, level, set } = drill;
  return {
    games: gameTabs(words, game.id, (id) => drillPath({ id }, { level }), hasFormula),
    levels: levelTabs(words, game, level),
    set,
    link: drillPath(game, fieldsOf(drill)),
    lesson: `/learn/${game.id}`,
    worksheet: pathWith(`/learn/${game.id}/worksheet`, fieldsOf(drill)),
  };
}

export const drillTitle = ({ t }: Words, { id }: Game): string =>
  t('drill.title', { game: t(`game.${id}`) });
