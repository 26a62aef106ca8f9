import { QUESTIONS, type Question, upTo, withSeeds } from '../../exercises/drills.ts';
import { ringSize, slotOfPlace } from '../../rules/landing.ts';
import { Match } from '../../rules/match.ts';
import { SOUTH } from '../../rules/position.ts';
import type { Words } from '../../words/words.ts';
import type { Hole, Mark, Press } from '../board/board.ts';
import { type Exercise, type ExerciseView, exerciseView, type Verdict } from '../board/exercise.ts';
import { lessonNaming } from '../board/naming.ts';
import { paragraph } from '../board/note.ts';
import { starMark } from '../board/values.ts';
import type { Action } from '../http/forms.ts';
import { addressOf, type Drill, drillPath, fieldsOf, type OtherDrills, othersOf } from './drill.ts';
import { sowingOf, tellQuestion, verdictOn } from './questions.ts';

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
    naming: lessonNaming(words, game),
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
