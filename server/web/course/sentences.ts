import { mostAtOnce } from '../../coach/at-once.ts';
import { seedsLost } from '../../coach/grades.ts';
import type { Turn } from '../../coach/lines.ts';
import { type LessonExercise, matchOf } from '../../exercises/course/exercise.ts';
import type { Plan } from '../../exercises/course/pupil.ts';
import { loses, type Reading, TACTICS, unanswered } from '../../exercises/course/reading.ts';
import { type LessonId, RULES_OF_THUMB } from '../../exercises/course/rules-of-thumb.ts';
import type { List } from '../../rules/facts.ts';
import type { Game } from '../../rules/game.ts';
import { parseLetter } from '../../rules/notation.ts';
import { SOUTH, slotOf } from '../../rules/position.ts';
import type { KeyUnder, Words } from '../../words/words.ts';
import { allMarks } from '../board/board.ts';
import type { Naming } from '../board/naming.ts';
import { paragraph } from '../board/note.ts';
import { playedMark } from '../board/values.ts';
import type { Feedback } from '../exercise/kind.ts';
import { planMarks, pointerMarks } from './marks.ts';

/** A lesson in its game's own words. A test checks that every lesson has them. */
export const tellLesson = (
  words: Words,
  game: Game,
  lesson: LessonId,
  part: 'idea' | `${number}` | `${number}-done` = 'idea',
): string => words.at(game).t(`lesson.${game.id}.${lesson}.${part}` as KeyUnder<'lesson.kalah'>);

/** What an exercise reminds the learner of. The opening's first moves are advice only for the first turn. */
export function tellPrompt(words: Words, { game, lesson, moves }: LessonExercise): string {
  const hasMoved = [...moves].some((letter) => parseLetter(letter).side === SOUTH);
  if (lesson !== 'opening') return tellLesson(words, game, lesson);
  return hasMoved ? tellLesson(words, game, 'overflow') : words.t('course.first-turn');
}

/** The rules whose count of the reply would pass for a promise of safety. */
const IN_REPLY: Partial<Record<LessonId, (turn: Turn) => number>> = {
  guard: ({ captured }) => captured,
  spoil: ({ stored, captured }) => stored - captured,
};

/** The values of a rule's sentences. The reply that is played is the one most feared, so another may take more. */
function countOf(
  rule: LessonId,
  plan: Plan,
): { pit: number; count: number; ready: number; each: List } {
  const { count, each = [] } = RULES_OF_THUMB[rule](plan);
  const [inReply, [first]] = [IN_REPLY[rule], plan.reply];
  const most = inReply && first ? mostAtOnce(plan.setup, first.before, inReply) : count;
  return { pit: plan.pit, count: most, ready: each.length, each: { and: each } };
}

/** The opening has the sentences of the lesson that follows it, whose count it shares. */
const worded = (rule: LessonId): Exclude<LessonId, 'opening'> =>
  rule === 'opening' ? 'overflow' : rule;

/** True if the reply made the count what it is, and the rule's own sentences do not say so. */
function isByReply(rule: LessonId, plan: Plan): boolean {
  const [after, before] = [plan, unanswered(plan)].map(RULES_OF_THUMB[rule]);
  return after.count !== before.count && !TACTICS.includes(rule) && rule !== 'trap';
}

const tellCount = ({ t }: Words, rule: LessonId, plan: Plan): string =>
  paragraph(
    isByReply(rule, plan) && t('course.after-reply'),
    t(`course.${worded(rule)}.count`, countOf(rule, plan)),
  );

const tellInstead = ({ t }: Words, rule: LessonId, plan: Plan): string =>
  paragraph(
    t(`course.${worded(rule)}.instead`, countOf(rule, plan)),
    isByReply(rule, plan) && t('course.with-reply'),
  );

const tellPointer = ({ t }: Words, rule: LessonId): string => t(`course.${worded(rule)}.pointer`);

/** The rule that tells the right pit from the one that tempts. In an exception it is not the lesson's. */
const decidingRule = ({ contrast, rival, lesson }: Reading): LessonId =>
  contrast(rival)?.rule ?? lesson.id;

/** The question. With `pointed`, it says where to look, and the board shows that. */
export function questionFeedback(
  naming: Naming,
  exercise: LessonExercise,
  reading: Reading,
  pointed: boolean,
): Feedback {
  const { words } = naming;
  const { t } = words;
  const rule = decidingRule(reading);
  const marks = pointed ? pointerMarks(naming, rule, reading.right) : undefined;
  if (exercise.role !== 'exception') {
    const first = !pointed || exercise.role === 'example';
    const text = first ? tellPrompt(words, exercise) : tellPointer(words, rule);
    return { lead: t('course.your-move'), text, marks };
  }
  const [{ before, side, pit }] = reading.rival.own;
  const tempting = { ...playedMark(words), label: t('course.tempting') };
  return {
    lead: t('course.careful'),
    text: paragraph(
      t(`course.${worded(exercise.lesson)}.tempts`, { pit }),
      tellPointer(words, rule),
    ),
    marks: allMarks(marks, [[slotOf(before, side, pit), tempting]]),
  };
}

/** Against another reply than the one that is played, two plans may give away as much. */
const differ = (rule: LessonId, plan: Plan, other: Plan): boolean =>
  countOf(rule, plan).count !== countOf(rule, other).count;

/** What is wrong with a plan. A first try then gets a pointer, and a later one what the best pit does. */
export function wrongFeedback(
  naming: Naming,
  { game, costs, exact }: LessonExercise,
  reading: Reading,
  plan: Plan,
  firstTry: boolean,
): Feedback {
  const { words } = naming;
  const { t } = words;
  const lead = t('retry.no');
  if (loses(plan)) return { lead, text: t('course.loses') };
  const rule = [reading.mainFault(plan), reading.contrast(plan)].find(
    (fault) => fault && differ(fault.rule, plan, reading.right),
  )?.rule;
  if (!rule)
    return {
      lead,
      text: t('why.line', { pit: plan.pit, ...seedsLost(game, costs[plan.pit - 1] ?? 0, exact) }),
    };
  const help = firstTry ? tellPointer(words, rule) : tellInstead(words, rule, reading.right);
  return {
    lead,
    text: paragraph(
      plan.own.length > 1 ? t('course.played-on') : '',
      tellCount(words, rule, plan),
      help,
    ),
    marks: planMarks(naming, rule, plan),
  };
}

/** What the best pit does that its rival does not. */
export function rightFeedback(naming: Naming, { right, rival, contrast }: Reading): Feedback {
  const { words } = naming;
  const rule = contrast(rival)?.rule;
  if (!rule || !differ(rule, right, rival)) return { text: words.t('retry.best', right) };
  return {
    text: paragraph(tellCount(words, rule, right), tellInstead(words, rule, rival)),
    marks: planMarks(naming, rule, right),
  };
}

/** In an opening, who moved first. */
export function tellSeat({ t }: Words, exercise: LessonExercise): string {
  if (exercise.lesson !== 'opening') return '';
  return t(matchOf(exercise).setup.start.turn === SOUTH ? 'course.you-start' : 'course.they-start');
}
