import { type LessonExercise, matchOf } from '../../exercises/course/exercise.ts';
import type { Plan } from '../../exercises/course/pupil.ts';
import { type Contrast, loses, type Reading } from '../../exercises/course/reading.ts';
import type { Count, LessonId } from '../../exercises/course/rules-of-thumb.ts';
import type { Game } from '../../rules/game.ts';
import { SOUTH, slotOf } from '../../rules/position.ts';
import type { Words } from '../../words/words.ts';
import type { Marks } from '../board/board.ts';
import type { Feedback } from '../board/exercise.ts';
import type { Naming } from '../board/naming.ts';
import { paragraph, tellLine } from '../board/note.ts';
import { stakeMarks } from '../board/reasons.ts';
import { playedMark } from '../board/values.ts';

/** A tuzdyk is made or not, so there is no other count to give. */
const isYesOrNo = (rule: LessonId): boolean => rule.endsWith('tuzdyk');

export const tellLesson = ({ t }: Words, game: Game, lesson: LessonId): string =>
  paragraph(lesson === 'capture' && t(`course.targets.${game.id}`), t(`course.${lesson}.idea`));

const tellCount = ({ t }: Words, rule: LessonId, { count }: Count): string =>
  t(`course.${rule}.count`, { count });

function tellPlan(naming: Naming, { own, reply }: Plan): string {
  return naming.words.t('result.sentence', { result: tellLine(naming, [...own, ...reply]) });
}

/** Why a plan is worse, in what can be counted once it has been played. */
export function wrongFeedback(
  naming: Naming,
  exercise: LessonExercise,
  reading: Reading,
  plan: Plan,
): Feedback {
  const { words } = naming;
  const { t } = words;
  const played = tellPlan(naming, plan);
  if (loses(plan)) return { text: paragraph(played, t('course.loses')) };
  const { rule, worse, better } = reading.contrast(plan) as Contrast;
  return {
    text: paragraph(
      played,
      tellCount(words, rule, worse),
      !isYesOrNo(rule) && t('course.could-be', better),
      t('course.costs', { cost: exercise.costs[plan.pit - 1] ?? 0, exact: exercise.exact }),
    ),
    marks: stakeMarks(naming, worse),
  };
}

/** What the best pit does that its rival does not. In an exception, that is how to tell. */
export function rightFeedback(
  naming: Naming,
  { role }: LessonExercise,
  { right, rival, contrast }: Reading,
): Feedback {
  const { words } = naming;
  const { t } = words;
  const { rule, worse, better } = contrast(rival) as Contrast;
  const [withRival, withRight] = [worse, better].map((each) => tellCount(words, rule, each));
  const against = !isYesOrNo(rule) && t('course.after-pit', { pit: rival.pit, count: worse.count });
  const text =
    role === 'exception'
      ? t('course.how-to-tell', {
          wrong: rival.pit,
          worse: withRival,
          right: right.pit,
          better: withRight,
        })
      : paragraph(tellPlan(naming, right), withRight, against);
  return { text, marks: stakeMarks(naming, better) };
}

export const rivalMarks = (words: Words, { rival }: Reading): Marks => {
  const [{ before, side, pit }] = rival.own;
  return new Map([
    [slotOf(before, side, pit), { ...playedMark(words), label: words.t('course.tempting') }],
  ]);
};

/** In an opening, who moved first. */
export function tellSeat({ t }: Words, exercise: LessonExercise): string {
  if (exercise.lesson !== 'opening') return '';
  return t(matchOf(exercise).setup.start.turn === SOUTH ? 'course.you-start' : 'course.they-start');
}
