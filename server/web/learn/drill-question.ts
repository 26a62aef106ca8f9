import { type Attempt, attempt } from '../../exercises/attempt.ts';
import { QUESTIONS, type Question, upTo } from '../../exercises/drills.ts';
import type { Game } from '../../rules/game.ts';
import { ringSize, slotOfPlace } from '../../rules/landing.ts';
import { SOUTH } from '../../rules/position.ts';
import type { Words } from '../../words/words.ts';
import type { Hole, Mark, Press } from '../board/board.ts';
import { type ExerciseView, exerciseView, type Feedback } from '../board/exercise.ts';
import { lessonNaming } from '../board/naming.ts';
import { paragraph } from '../board/note.ts';
import { starMark } from '../board/values.ts';
import type { Action } from '../http/forms.ts';
import { addressOf, type Drill, drillPath, fieldsOf, type OtherDrills, othersOf } from './drill.ts';
import { feedbackOn, tellQuestion } from './questions.ts';

declare module '../views.ts' {
  interface Views {
    'learn/drill': QuestionView;
  }
}

interface QuestionView extends ExerciseView {
  /** The counts to choose from, where the answer is not on the board. */
  readonly counts: readonly Action[];
  readonly others: OtherDrills;
}

function feedbackFor(
  words: Words,
  { game, answer }: Drill,
  question: Question,
  tried: Attempt,
): Feedback {
  const { asks, position, pit, place } = question;
  const slotAt = (at: number): number => slotOfPlace(game, position, SOUTH, at);
  const marks = new Map<number, Mark>();
  if (answer === undefined) {
    if (asks !== 'pit')
      marks.set(slotAt(pit), { ring: 'source', badge: asks === 'seeds' ? '?' : '●' });
    if (asks !== 'place') marks.set(slotAt(place), starMark(words));
    const how = asks !== 'seeds' && words.t('drill.press');
    return { text: paragraph(tellQuestion(words, game, question), how), marks };
  }
  const right = tried.result === 'solved';
  const reached = asks === 'place' ? slotAt(answer) : tried.moves[0].last;
  if (!right) marks.set(reached, { ring: 'wrong', badge: '✗' });
  marks.set(slotAt(place), right ? { ring: 'best', badge: '✓' } : starMark(words));
  return { ...feedbackOn(words, game, question, answer), marks };
}

function pressOf(
  game: Game,
  { asks, position, choices }: Question,
  { slot }: Hole,
): Press | undefined {
  const pressable = { place: upTo(ringSize(game)), pit: choices, seeds: [] }[asks];
  const value = pressable.find((at) => slotOfPlace(game, position, SOUTH, at) === slot);
  if (!value) return undefined;
  return { name: 'answer', value, ...(asks === 'pit' && { playable: true, key: value }) };
}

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
    replaces: last,
    ...(open ? { why: t('drill.answer-first') } : { classes: 'primary' }),
  };
  const setup = { game, rules: {}, start: question.position };
  const tried = attempt({ setup, moves: '', goal: { kind: 'count', question } }, answer);
  const view = exerciseView(
    lessonNaming(words, game),
    tried,
    feedbackFor(words, drill, question, tried),
    {
      headline: t('drill.question', { number, total: QUESTIONS }),
      aside: t(`game.${game.id}`),
      form: { method: 'get', path: drillPath(game, {}), fields: fieldsOf(drill, answers) },
      actions: [next],
      press: (hole) => pressOf(game, question, hole),
    },
  );
  const counts = (open && question.asks === 'seeds' ? question.choices : []).map((count) => ({
    id: `count-${count}`,
    label: String(count),
    path: addressOf({ ...drill, answer: count }),
    swaps: true,
  }));
  return { ...view, counts, others: othersOf(words, drill) };
}
