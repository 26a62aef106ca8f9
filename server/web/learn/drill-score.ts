import { DRILL_LEVELS, QUESTIONS } from '../../exercises/drills.ts';
import type { Words } from '../../words/words.ts';
import { tickAction } from '../course/addresses.ts';
import type { Feedback } from '../exercise/kind.ts';
import type { Action } from '../http/forms.ts';
import { restartAction, type ScoreCard, scoreCard } from '../puzzles/set.ts';
import {
  type Drill,
  drillPath,
  drillTitle,
  fieldsOf,
  type OtherDrills,
  othersOf,
} from './drill.ts';
import { feedbackOn, tellQuestion } from './questions.ts';

export interface ScoreView extends ScoreCard {
  readonly title: string;
  readonly passed: boolean;
  readonly remark: string;
  readonly marked: readonly (Feedback & { readonly question: string; readonly right: boolean })[];
  readonly actions: readonly Action[];
  readonly others: OtherDrills;
}

const PASS_MARK = 8;

export function scoreView(words: Words, drill: Drill): ScoreView {
  const { t } = words;
  const { game, level, questions, answers } = drill;
  const marked = questions.map((question, index) => ({
    question: tellQuestion(words, game, question),
    right: answers[index] === question[question.asks],
    ...feedbackOn(words, game, question, answers[index]),
  }));
  const which = t('sheet.which', { level: t(`drill.level.${level}`), set: String(drill.set) });
  const card = scoreCard(
    words,
    `${drillTitle(words, game)} · ${which}`,
    marked.map(({ right }) => right),
  );
  const { score } = card;
  const passed = score >= PASS_MARK;
  const harder = passed && DRILL_LEVELS.find((each) => each > level);
  const more = { id: 'more', label: t('drill.more'), path: drillPath(game, { level }) };
  const [first, ...rest] = harder
    ? [{ id: 'harder', label: t('drill.harder'), path: drillPath(game, { level: harder }) }, more]
    : [more];
  return {
    title: drillTitle(words, game),
    ...card,
    passed,
    remark: t(score === QUESTIONS ? 'drill.perfect' : 'drill.look'),
    marked,
    actions: [
      { ...first, classes: 'primary' },
      ...rest,
      restartAction(words, drillPath(game, fieldsOf(drill))),
      tickAction(words, game, 'counting'),
    ],
    others: othersOf(words, drill),
  };
}
