import { mostAtOnce } from '../../coach/at-once.ts';
import { seedsLost } from '../../coach/grades.ts';
import { type Turn, turnOf } from '../../coach/lines.ts';
import { type LessonExercise, matchOf } from '../../exercises/course/exercise.ts';
import type { Plan } from '../../exercises/course/pupil.ts';
import { type Contrast, loses, type Reading } from '../../exercises/course/reading.ts';
import { type LessonId, RULES_OF_THUMB } from '../../exercises/course/rules-of-thumb.ts';
import type { Game } from '../../rules/game.ts';
import { turnsOf } from '../../rules/line.ts';
import { parseLetter } from '../../rules/notation.ts';
import { SOUTH, slotOf } from '../../rules/position.ts';
import type { KeyUnder, Words } from '../../words/words.ts';
import type { Marks } from '../board/board.ts';
import type { Naming } from '../board/naming.ts';
import { paragraph, pitsOf } from '../board/note.ts';
import { spokenMarks } from '../board/threats.ts';
import { playedMark } from '../board/values.ts';
import type { Feedback } from '../exercise/kind.ts';

declare module '../../exercises/course/syllabus.ts' {
  interface Syllabus {
    /** Says what can be captured. */
    readonly targets: KeyUnder<'course.targets'>;
  }
}

export const tellLesson = ({ t }: Words, game: Game, lesson: LessonId): string =>
  paragraph(
    lesson === 'capture' && game.course && t(game.course.targets),
    t(`course.${lesson}.idea`),
  );

/** What an exercise reminds the learner of. The opening's first moves are advice only for the first turn. */
export function tellPrompt(words: Words, { game, lesson, moves }: LessonExercise): string {
  const hasMoved = [...moves].some((letter) => parseLetter(letter).side === SOUTH);
  if (lesson !== 'opening') return tellLesson(words, game, lesson);
  return words.t(hasMoved ? 'course.overflow.idea' : 'course.opening.first-turn');
}

/** The rules whose count of the reply would pass for a promise of safety. */
const IN_REPLY: Partial<Record<LessonId, (turn: Turn) => number>> = {
  guard: ({ captured }) => captured,
  spoil: ({ stored, captured }) => stored - captured,
};

/** What a rule counts of a plan. Its reply is the one most feared, which may not be the one that takes most. */
function tellCount({ t }: Words, rule: LessonId, plan: Plan): string {
  const { count, each = [] } = RULES_OF_THUMB[rule](plan);
  const [inReply, [first]] = [IN_REPLY[rule], plan.reply];
  const most = inReply && first ? mostAtOnce(plan.setup, first.before, inReply) : 0;
  return paragraph(
    t(`course.${rule}.count`, { count, each: { or: [...new Set(each)] } }),
    most > count && t('course.other-reply', { rule, most }),
  );
}

function tellPlan({ words: { t }, names }: Naming, { own, reply }: Plan): string {
  const turns = turnsOf([...own, ...reply]).map((moves) =>
    t('course.turn', {
      name: names[moves[0].side],
      captured: turnOf(moves).captured,
      ...pitsOf(moves),
    }),
  );
  return t('result.sentence', { result: turns.join(' → ') });
}

/** What a plan costs, and why, in what can be counted once it has been played. */
export function wrongFeedback(
  naming: Naming,
  exercise: LessonExercise,
  reading: Reading,
  plan: Plan,
): Feedback {
  const { words } = naming;
  const { t } = words;
  const { game, costs, exact, role } = exercise;
  const without = role === 'example';
  const lead = t('course.costs', { ...seedsLost(game, costs[plan.pit - 1] ?? 0, exact), without });
  const played = tellPlan(naming, plan);
  if (loses(plan)) return { lead, text: paragraph(played, t('course.loses')) };
  const { rule, worse } = (without ? reading.contrast : reading.mainFault)(plan) as Contrast;
  const against =
    !without && t('course.with-best', { sentence: tellCount(words, rule, reading.right) });
  return {
    lead,
    text: paragraph(played, tellCount(words, rule, plan), against),
    marks: spokenMarks(naming, worse.slots),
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
  const { rule, better } = contrast(rival) as Contrast;
  return {
    text: paragraph(
      role === 'exception' && t('course.how-to-tell'),
      tellPlan(naming, right),
      tellCount(words, rule, right),
      t('course.with-pit', { pit: rival.pit, sentence: tellCount(words, rule, rival) }),
    ),
    marks: spokenMarks(naming, better.slots),
  };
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
