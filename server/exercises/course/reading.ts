import { highest } from '../../lists.ts';
import { lead, SOUTH } from '../../rules/position.ts';
import { bestPitOf, type LessonExercise, matchOf } from './exercise.ts';
import { type Plan, type Pupil, plansOf, type Teaching, weigh } from './pupil.ts';
import { type Count, type LessonId, RULES_OF_THUMB } from './rules-of-thumb.ts';
import { pupilAfter, syllabusOf } from './syllabus.ts';

/** The rules that count what a turn or its reply takes. Anyone can check them, lesson or no lesson. */
export const TACTICS: readonly LessonId[] = [
  'extra-move',
  'capture',
  'guard',
  'spoil',
  'tuzdyk',
  'deny-tuzdyk',
];

/** Lessons against a move that tempts a person, though not a pupil, which plays every pit out. */
export const WARNINGS: readonly LessonId[] = ['kroo', 'feed', 'grand-slam'];

/** So many seeds, taken at once, are a reason that needs no lesson. */
export const PLAIN_LOSS = 2;

/** One rule's count for a worse plan and for a better. */
export interface Contrast {
  readonly rule: LessonId;
  readonly worse: Count;
  readonly better: Count;
  /** What the difference is worth to the pupil, in seeds. */
  readonly worth: number;
}

/** An exercise as the pupil of its lesson sees it. */
export interface Reading {
  readonly lesson: Teaching;
  readonly plans: readonly Plan[];
  readonly right: Plan;
  /** The wrong plan that tempts most: without the idea, or in an exception because of it. */
  readonly rival: Plan;
  /** Why a wrong plan is worse: by the lesson's own rule if that shows it, or else by what it takes. */
  contrast(wrong: Plan): Contrast | undefined;
  /** The same, but that a plain loss of seeds is told first if it is the larger fault. */
  mainFault(wrong: Plan): Contrast | undefined;
}

export const loses = ({ over, position }: Plan): boolean => over && lead(position, SOUTH) < 0;

/** A plan as it stands before the reply. */
export const unanswered = (plan: Plan): Plan => ({
  ...plan,
  reply: [],
  position: plan.own[plan.own.length - 1].after,
});

export function pupilFor({
  game,
  lesson,
  role,
}: Pick<LessonExercise, 'game' | 'lesson' | 'role'>): Pupil {
  const taught = pupilAfter(game, lesson);
  if (role !== 'exception') return taught;
  return syllabusOf(game).filter(({ id }, index) => index < taught.length || TACTICS.includes(id));
}

export function readingOf(
  exercise: Omit<LessonExercise, 'id'>,
  plans = plansOf(pupilFor(exercise), matchOf(exercise)),
): Reading {
  const pupil = pupilFor(exercise);
  const lesson = pupil.find(({ id }) => id === exercise.lesson) as Teaching;
  const right = plans.find(({ pit }) => pit === bestPitOf(exercise)) as Plan;

  function by(teaching: Teaching, wrong: Plan): Contrast[] {
    const [worse, better] = [wrong, right].map(RULES_OF_THUMB[teaching.id]);
    const worth = teaching.worth * (better.count - worse.count);
    return worth > 0 ? [{ rule: teaching.id, worse, better, worth }] : [];
  }

  const byTactics = (wrong: Plan): Contrast[] =>
    pupil.filter(({ id }) => TACTICS.includes(id)).flatMap((each) => by(each, wrong));
  const largest = (faults: readonly Contrast[]): Contrast | undefined =>
    highest(faults, ({ worth }) => worth);
  const contrast = (wrong: Plan): Contrast | undefined =>
    by(lesson, wrong)[0] ?? largest(byTactics(wrong));
  const mainFault = (wrong: Plan): Contrast | undefined =>
    largest([
      ...by(lesson, wrong),
      ...byTactics(wrong).filter(({ worth }) => worth >= PLAIN_LOSS),
    ]) ?? contrast(wrong);

  const wrong = plans.filter((plan) => plan !== right);
  const pull = exercise.role === 'exception' ? 1000 : WARNINGS.includes(lesson.id) ? -1000 : -1;
  const rival = highest(wrong, (plan) => plan.score + pull * weigh(lesson, plan));
  return { lesson, plans, right, rival: rival as Plan, contrast, mainFault };
}
