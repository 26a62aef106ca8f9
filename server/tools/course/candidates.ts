/* Whether a position teaches a lesson, by what the pupil sees. The engine is asked afterwards. */

import { targetsOf } from '../../coach/ideas/idea.ts';
import { filledSlots, overshoot } from '../../exercises/course/counting.ts';
import { type LessonExercise, matchOf } from '../../exercises/course/exercise.ts';
import { favourites, type Plan, plansOf, weigh } from '../../exercises/course/pupil.ts';
import {
  loses,
  PLAIN_LOSS,
  pupilFor,
  type Reading,
  readingOf,
  TACTICS,
  unanswered,
  WARNINGS,
} from '../../exercises/course/reading.ts';
import { RULES_OF_THUMB } from '../../exercises/course/rules-of-thumb.ts';
import { sum } from '../../lists.ts';
import { endsTurn } from '../../rules/line.ts';
import type { Match, Move } from '../../rules/match.ts';
import { allSeeds, majority, other, SOUTH, seedsInPlay } from '../../rules/position.ts';

export type Candidate = Omit<LessonExercise, 'id'>;

const LEAST_CHOICES = 3;

/** No other reply makes the lesson's count worse, so the line that is shown promises nothing false. */
function holdsAgainstAnyReply(match: Match, { lesson, right }: Reading): boolean {
  const { length } = match.moves;
  for (const { pit } of right.own) match.play(pit);
  const holds = (reply: readonly Move[]): boolean =>
    match.legalPits().every((pit) =>
      match.trying(pit, (move) => {
        const moves = [...reply, move];
        if (!endsTurn(move) && moves.length < right.reply.length) return holds(moves);
        const seen = { ...right, reply: moves, position: move.after, over: match.over };
        return weigh(lesson, seen) >= weigh(lesson, right);
      }),
    );
  const held = right.reply.length === 0 || holds([]);
  match.rewind(length);
  return held;
}

/** It captures from every pit of theirs that held seeds, and is no grand slam only because of a seed that it sowed itself. */
function seemsSlam(move: Move): boolean {
  const targets = targetsOf([move]);
  const held = filledSlots(move.before, other(move.side));
  return held.length > 0 && held.every((slot) => targets.includes(slot));
}

function teaches(candidate: Candidate, match: Match, reading: Reading): boolean {
  const { lesson, plans, right, rival, contrast } = reading;
  const isExplained = (plan: Plan): boolean => {
    if (plan.over) return loses(plan);
    const { rule, worth = 0 } = contrast(plan) ?? {};
    return rule === lesson.id || worth >= PLAIN_LOSS;
  };
  if (rival.over || !plans.every((plan) => plan === right || isExplained(plan))) return false;
  const [own, rivals] = [right, rival].map(RULES_OF_THUMB[lesson.id]);
  const clear = Math.abs(own.count - rivals.count) > 1 || own.slots.length !== rivals.slots.length;
  const lead = weigh(lesson, right) - weigh(lesson, rival);
  if (candidate.role === 'exception' && lesson.id === 'grand-slam') return seemsSlam(right.own[0]);
  if (candidate.role === 'exception') return clear && lead < 0;
  if (WARNINGS.includes(lesson.id)) return clear && lead > 0;
  const untaught = favourites(plansOf(pupilFor(candidate).slice(0, -1), match));
  return (
    clear &&
    lead > 0 &&
    untaught.some(({ pit }) => pit === rival.pit) &&
    holdsAgainstAnyReply(match, reading)
  );
}

/** The pupil's reading, if it has a real choice, picks one pit, and finishes its turn. */
export function readingIfSure(candidate: Candidate): Reading | undefined {
  const match = matchOf(candidate);
  if (match.legalPits().length < LEAST_CHOICES) return undefined;
  const plans = plansOf(pupilFor(candidate), match);
  const [right, tie] = favourites(plans);
  if (tie || right.over || !endsTurn(right.own[right.own.length - 1])) return undefined;
  const costs = Array.from({ length: right.pit }, (_, index) => Number(index + 1 !== right.pit));
  return readingOf({ ...candidate, costs }, plans);
}

/** The same, if the lesson makes the difference, and the pupil can say what is wrong with every other pit. */
export function readingIfApt(candidate: Candidate): Reading | undefined {
  const reading = readingIfSure(candidate);
  return reading && teaches(candidate, matchOf(candidate), reading) ? reading : undefined;
}

/** A pit that comes back to its own row, which the lessons on spilling leave out. */
const hasLap = ({ setup, position }: Plan): boolean =>
  filledSlots(position, SOUTH).some(
    (slot) => overshoot(setup, position, slot) > setup.game.rowLength,
  );

/**
 * True if a learner who just does what the lesson says finds the pit. The game is still open, no
 * turn needs finishing for them, and the count shows before any reply.
 */
export function isPlain(candidate: Candidate, reading = readingOf(candidate)): boolean {
  const { lesson, plans, right } = reading;
  const { id } = lesson;
  if (majority(right.position) !== undefined) return false;
  if (id === 'grand-slam') return right.own[0].captured > 0;
  const wrong = plans.filter((plan) => plan !== right);
  if (TACTICS.includes(id) || id === 'trap')
    return wrong.every((plan) => weigh(lesson, plan) <= weigh(lesson, right));
  if (id !== 'opening' && plans.some(({ own }) => own.length > 1)) return false;
  if ((id === 'opening' || id === 'overflow') && plans.some(hasLap)) return false;
  const lead = (plan: Plan): number =>
    weigh(lesson, unanswered(right)) - weigh(lesson, unanswered(plan));
  const losesPlainly = (plan: Plan): boolean =>
    TACTICS.includes(reading.mainFault(plan)?.rule ?? id);
  return (
    lead(reading.rival) > 0 &&
    wrong.every((plan) => lead(plan) > 0 || (lead(plan) === 0 && losesPlainly(plan)))
  );
}

/** How far the right plan is from the best of the rest in what is taken at once, unless that is the lesson. */
function distraction(candidate: Candidate, { plans, right }: Reading): number {
  if (candidate.role === 'exception' || TACTICS.includes(candidate.lesson)) return 0;
  const tactics = pupilFor(candidate).filter(({ id }) => TACTICS.includes(id));
  const taken = (plan: Plan): number => sum(tactics, (each) => weigh(each, plan));
  return Math.abs(taken(right) - Math.max(...plans.filter((plan) => plan !== right).map(taken)));
}

/** More choices, more seeds, longer turns, and whatever hides the idea. */
export function difficultyOf(candidate: Candidate): number {
  const reading = readingOf(candidate);
  const { lesson, plans, right, contrast } = reading;
  const { before } = right.own[0];
  const others = plans.filter((plan) => plan !== right && contrast(plan)?.rule !== lesson.id);
  const size = plans.length + (4 * seedsInPlay(before)) / allSeeds(before) + right.own.length;
  return size + others.length + 4 * candidate.moves.length + 2 * distraction(candidate, reading);
}
