import {
  DRILL_LEVELS,
  type DrillLevel,
  drillQuestions,
  mixedQuestions,
  QUESTIONS,
  type Question,
  upTo,
  withSeeds,
} from '../../rules/drills.ts';
import { among, InputError, within } from '../../rules/errors.ts';
import type { Game } from '../../rules/game.ts';
import { landing, ringSize, slotOfPlace } from '../../rules/landing.ts';
import { Match } from '../../rules/match.ts';
import { SOUTH } from '../../rules/position.ts';
import type { Words } from '../../words/words.ts';
import type { Hole, Mark, Press } from '../board/board.ts';
import { lessonCast } from '../board/cast.ts';
import { type Exercise, type ExerciseView, exerciseView, type Verdict } from '../board/exercise.ts';
import { paragraph } from '../board/note.ts';
import { placeName, tellSum } from '../board/sums.ts';
import { type Action, type Fields, gameTabs, pathWith, type Tab } from '../forms.ts';
import { answerName, tellQuestion } from './questions.ts';
import { starMark } from './tutorial.ts';

declare module '../../rules/facts.ts' {
  interface Facts {
    'drill.too-many': { questions: number };
  }
}

declare module '../views.ts' {
  interface Views {
    'learn/drill': QuestionView;
    'learn/score': ScoreView;
    'learn/other-drills': { readonly others: OtherDrills };
  }
}

/** The address carries all of this, so a drill needs no player. */
export interface Drill {
  readonly game: Game;
  readonly level: DrillLevel | undefined;
  readonly set: number;
  readonly questions: readonly Question[];
  /** To the questions that are past. */
  readonly answers: readonly number[];
  /** To the question that is on the board. */
  readonly answer: number | undefined;
}

interface OtherDrills {
  readonly games: readonly Tab[];
  readonly levels: readonly Tab[];
  readonly set: number;
  readonly link: string;
  readonly lesson: string;
  readonly worksheet: string;
}

interface QuestionView extends ExerciseView {
  /** The counts to choose from, where the answer is not on the board. */
  readonly counts: readonly Action[];
  readonly others: OtherDrills;
}

interface ScoreView {
  readonly title: string;
  readonly score: number;
  readonly total: number;
  readonly passed: boolean;
  readonly remark: string;
  readonly marked: readonly { readonly question: string; readonly verdict: Verdict }[];
  readonly actions: readonly Action[];
  readonly others: OtherDrills;
}

const PASS_MARK = 8;

export const drillPath = (game: Pick<Game, 'id'>, fields: Fields): string =>
  pathWith(`/learn/${game.id}/drill`, fields);

const fieldsOf = ({ level, set }: Drill, answers: readonly number[] = []): Fields => ({
  level,
  set,
  answers: answers.join('-') || undefined,
});

export const addressOf = (drill: Drill): string =>
  drillPath(drill.game, { ...fieldsOf(drill, drill.answers), answer: drill.answer });

/** Throws an InputError for an answer that its question does not offer. */
export function readDrill(
  game: Game,
  level: DrillLevel | undefined,
  set: number,
  given: { readonly answers?: string; readonly answer?: string },
): Drill {
  const questions = level ? drillQuestions(game, level, set) : mixedQuestions(game, set);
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

/** The sowing that an answer speaks of. */
const sowingOf = ({ asks, position, pit, seeds }: Question, answer: number): [number, number] =>
  asks === 'pit' ? [answer, position.pits[answer - 1]] : [pit, asks === 'seeds' ? answer : seeds];

function verdictOn(words: Words, game: Game, question: Question, answer: number): Verdict {
  const { t } = words;
  const { asks, pit, seeds } = question;
  const sum = tellSum(words, game, pit, seeds);
  if (answer === question[asks]) return { tone: 'right', lead: t('drill.right'), text: sum };
  const lead = t('drill.wrong', { given: answerName(words, game, question, answer) });
  if (asks === 'place') return { tone: 'wrong', lead, text: sum };
  const { place } = landing(game, ...sowingOf(question, answer));
  const text = paragraph(
    t('drill.ends-in', { place: placeName(words, game, place) }),
    t('drill.answer', { answer: answerName(words, game, question, question[asks]), sum }),
  );
  return { tone: 'wrong', lead, text };
}

function exerciseOf(words: Words, { game, answer }: Drill, question: Question): Exercise {
  const { t } = words;
  const { asks, position, pit, place, choices } = question;
  const slotAt = (at: number): number => slotOfPlace(game, position, SOUTH, at);
  // A pit whose count is asked for stands empty until it is given one.
  const start = asks === 'seeds' ? withSeeds(position, pit, answer ?? 0) : position;
  const match = new Match({ game, rules: {}, start });

  const marks = new Map<number, Mark>();
  if (asks !== 'pit')
    marks.set(slotAt(pit), { ring: 'source', badge: asks === 'seeds' ? '?' : '●' });
  if (asks !== 'place') marks.set(slotAt(place), starMark(words));
  const pressable = { place: upTo(ringSize(game)), pit: choices, seeds: [] }[asks];
  const press = ({ slot }: Hole): Press | undefined => {
    const value = pressable.find((at) => slotAt(at) === slot);
    if (!value) return undefined;
    return { name: 'answer', value, ...(asks === 'pit' && { playable: true, key: value }) };
  };

  return {
    cast: lessonCast(words),
    match,
    prompt: paragraph(tellQuestion(words, game, question), asks !== 'seeds' && t('drill.press')),
    marks,
    press,
    judge(given): Verdict {
      const { last } = match.play(sowingOf(question, given)[0]);
      const verdict = verdictOn(words, game, question, given);
      const shown = new Map<number, Mark>();
      if (verdict.tone === 'wrong') {
        shown.set(asks === 'place' ? slotAt(given) : last, { ring: 'wrong', badge: '✗' });
      }
      shown.set(
        slotAt(place),
        verdict.tone === 'right' ? { ring: 'best', badge: '✓' } : starMark(words),
      );
      return { ...verdict, marks: shown };
    },
  };
}

export const levelTabs = ({ t }: Words, game: Game, current?: DrillLevel): Tab[] =>
  DRILL_LEVELS.map((level) => ({
    label: t(`drill.level.${level}`),
    path: drillPath(game, { level }),
    current: level === current,
  }));

function othersOf(words: Words, drill: Drill): OtherDrills {
  const { game, level, set } = drill;
  return {
    games: gameTabs(words, game.id, (id) => drillPath({ id }, { level })),
    levels: levelTabs(words, game, level),
    set,
    link: drillPath(game, fieldsOf(drill)),
    lesson: `/learn/${game.id}`,
    worksheet: pathWith(`/learn/${game.id}/worksheet`, level ? fieldsOf(drill) : {}),
  };
}

export const drillTitle = ({ t }: Words, { id }: Game): string =>
  t('drill.title', { game: t(`game.${id}`) });

export function questionView(words: Words, drill: Drill): QuestionView {
  const { t } = words;
  const { game, questions, answers, answer } = drill;
  const number = answers.length + 1;
  const question = questions[answers.length];
  const open = answer === undefined;
  const last = number === QUESTIONS;
  // It is there from the start, so that the second half of a double click lands on it and does nothing.
  const next: Action = {
    id: 'next',
    key: 'n',
    label: t(last ? 'drill.see-score' : 'tutorial.next'),
    path: drillPath(game, fieldsOf(drill, open ? answers : [...answers, answer])),
    swaps: open || !last,
    ...(open ? { why: t('drill.answer-first') } : { classes: 'primary' }),
  };
  const view = exerciseView(exerciseOf(words, drill, question), answer, () => ({
    headline: t('drill.question', { number, total: QUESTIONS }),
    aside: t(`game.${game.id}`),
    form: { method: 'get', path: drillPath(game, {}), fields: fieldsOf(drill, answers) },
    actions: [next],
  }));
  const counts = (open && question.asks === 'seeds' ? question.choices : []).map((count) => ({
    id: `count-${count}`,
    label: String(count),
    path: addressOf({ ...drill, answer: count }),
    swaps: true,
  }));
  return { ...view, counts, others: othersOf(words, drill) };
}

export function scoreView(words: Words, drill: Drill): ScoreView {
  const { t } = words;
  const { game, level, questions, answers } = drill;
  const marked = questions.map((question, index) => ({
    question: tellQuestion(words, game, question),
    verdict: verdictOn(words, game, question, answers[index]),
  }));
  const score = marked.filter(({ verdict }) => verdict.tone === 'right').length;
  const passed = score >= PASS_MARK;
  const harder = passed && level && DRILL_LEVELS.find((each) => each > level);
  const more = { id: 'more', label: t('drill.more'), path: drillPath(game, { level }) };
  const [first, ...rest] = harder
    ? [{ id: 'harder', label: t('drill.harder'), path: drillPath(game, { level: harder }) }, more]
    : [more];
  return {
    title: drillTitle(words, game),
    score,
    total: QUESTIONS,
    passed,
    remark: t(score === QUESTIONS ? 'drill.perfect' : 'drill.look'),
    marked,
    actions: [{ ...first, classes: 'primary' }, ...rest],
    others: othersOf(words, drill),
  };
}
