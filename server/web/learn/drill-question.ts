import type { Attempt } from '../../exercises/attempt.ts';
import { QUESTIONS, type Question } from '../../exercises/drills.ts';
import { upTo } from '../../lists.ts';
import type { Game } from '../../rules/game.ts';
import { ringSize, slotOfPlace } from '../../rules/landing.ts';
import { SOUTH } from '../../rules/position.ts';
import type { Words } from '../../words/words.ts';
import type { Hole, Mark, Marks, Press } from '../board/board.ts';
import { lessonNaming } from '../board/naming.ts';
import { paragraph } from '../board/note.ts';
import { starMark } from '../board/values.ts';
import type { Feedback, Posed } from '../exercise/kind.ts';
import type { Frame } from '../http/layout.ts';
import { addressOf, type Drill, drillPath, fieldsOf, othersOf } from './drill.ts';
import { feedbackOn, tellQuestion } from './questions.ts';

/** On `#board`, it keeps the lines of a working apart. */
export const WORKED = { working: 'on' } as const;

export function marksFor(
  words: Words,
  game: Game,
  question: Question,
  answer: number | undefined,
  tried: Attempt,
): Marks {
  const { asks, position, pit, place } = question;
  const slotAt = (at: number): number => slotOfPlace(game, position, SOUTH, at);
  const marks = new Map<number, Mark>();
  if (answer === undefined) {
    if (asks !== 'pit')
      marks.set(slotAt(pit), { ring: 'source', badge: asks === 'seeds' ? '?' : '●' });
    if (asks !== 'place') marks.set(slotAt(place), starMark(words));
    return marks;
  }
  const right = tried.result === 'solved';
  const reached = asks === 'place' ? slotAt(answer) : tried.moves[0].last;
  if (!right) marks.set(reached, { ring: 'wrong', badge: '✗' });
  marks.set(slotAt(place), right ? { ring: 'best', badge: '✓' } : starMark(words));
  return marks;
}

function feedbackFor(words: Words, { game, answer }: Drill, question: Question): Feedback {
  if (answer !== undefined) return feedbackOn(words, game, question, answer);
  const how = question.asks !== 'seeds' && words.t('drill.press');
  return { text: paragraph(tellQuestion(words, game, question), how) };
}

/** `name` is the field that takes the answer. */
export function pressOf(
  game: Game,
  { asks, position, choices }: Question,
  { slot }: Hole,
  name: string,
): Press | undefined {
  const pressable = { place: upTo(ringSize(game)), pit: choices, seeds: [] }[asks];
  const value = pressable.find((at) => slotOfPlace(game, position, SOUTH, at) === slot);
  if (!value) return undefined;
  return { name, value, ...(asks === 'pit' && { playable: true, key: value }) };
}

export function drillQuestion(words: Words, drill: Drill, frame: Frame): Posed {
  const { t } = words;
  const { game, questions, answers, answer } = drill;
  const number = answers.length + 1;
  const question = questions[answers.length];
  const open = answer === undefined;
  const last = number === QUESTIONS;
  const setup = { game, rules: {}, start: question.position };
  const next = {
    id: 'next',
    key: 'n',
    label: t(last ? 'drill.see-score' : 'review.next'),
    path: drillPath(game, fieldsOf(drill, open ? answers : [...answers, answer])),
    swaps: !last,
    replaces: last,
  };
  const counts = (open && question.asks === 'seeds' ? question.choices : []).map((count) => ({
    id: `count-${count}`,
    label: String(count),
    path: addressOf({ ...drill, answer: count }),
    swaps: true,
  }));
  return {
    exercise: () => ({ setup, moves: '', goal: { kind: 'count', question } }),
    answer: { pit: answer },
    // Each answer takes its question's place in the history, so Back offers no second try.
    address: addressOf(drill),
    page: (tried) => ({
      naming: lessonNaming(words, game),
      frame,
      headline: t('drill.question', { number, total: QUESTIONS }),
      aside: t(`game.${game.id}`),
      drill: { counts, others: othersOf(words, drill) },
      data: WORKED,
      feedback: {
        ...feedbackFor(words, drill, question),
        marks: marksFor(words, game, question, answer, tried),
      },
      press: (hole) => pressOf(game, question, hole, 'answer'),
      form: { method: 'get', path: drillPath(game, {}), fields: fieldsOf(drill, answers) },
      buttons: {
        answerFirst: t('drill.answer-first'),
        again: false,
        skippable: true,
        onward: [next],
      },
    }),
  };
}
