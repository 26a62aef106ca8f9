import type { Findings } from '../coach/findings.ts';
import { isFault, type Judgement, judge } from '../coach/grades.ts';
import { explain, type Reason } from '../coach/reasons.ts';
import type { Analysis } from '../engine/search/analysis.ts';
import { within } from '../rules/errors.ts';
import type { Fact } from '../rules/facts.ts';
import { playOn, whyBarred } from '../rules/line.ts';
import { Match, type Move } from '../rules/match.ts';
import { parseLetter } from '../rules/notation.ts';
import { lead } from '../rules/position.ts';
import type { Setup } from '../rules/setup.ts';
import type { Plan } from './course/pupil.ts';
import type { Reading } from './course/reading.ts';
import { sowingOf, withSeeds } from './drills.ts';
import { type Goal, isProofGoal, isSecured, missOf, type ProofGoal, takings } from './goal.ts';
import { answer, playSolution } from './prover.ts';

/** A tutorial step, a puzzle, a retry, a drill question or a step of a lesson. */
export interface Exercise<G extends Goal = Goal> {
  readonly setup: Setup;
  /** The letters that lead to the position that is asked about. */
  readonly moves: string;
  readonly goal: G;
}

/** What came of an answer. Pages put it into words. */
export interface Attempt {
  /** `right` is a step towards the goal, which asks for another. With no answer it is `open`. */
  readonly result: 'open' | 'illegal' | 'right' | 'solved' | 'wrong';
  /** The match after the answer and whatever follows it. */
  readonly match: Match;
  /** Those moves. */
  readonly moves: readonly Move[];
  /** Why the pit cannot be played, or how the move falls short. */
  readonly fault?: Fact;
  /** For a retry, the move's grade. */
  readonly judged?: Judgement;
  /** Why a wrong move is worse, once that has been looked into. */
  readonly reason?: Reason;
}

/** What is noted of an exercise: how an answer ended it, or the help that was asked for. */
export type Verdict = 'solved' | 'wrong' | 'hint' | 'solution';

type Outcome = Omit<Attempt, 'match' | 'moves'>;

/** A fault of a reviewed game, set up again. */
export const retryOf = (findings: Findings, ply: number): Exercise => ({
  setup: findings.match.setup,
  moves: findings.match.letters.slice(0, ply),
  goal: { kind: 'better', findings },
});

/** Any move that is about as good as the best is accepted. */
function retry(
  match: Match,
  { analyses, judged: all, match: game }: Findings,
  pit: number,
): Outcome {
  const ply = match.moves.length;
  const judged =
    pit === game.moves[ply].pit
      ? (all[ply] as Judgement)
      : judge(match.position, analyses[ply] as Analysis, pit);
  match.play(pit);
  return { result: isFault(judged) ? 'wrong' : 'solved', judged };
}

/** A pit in a lesson is played out as its pupil foresees it. */
function follow(match: Match, { plans, right }: Reading, given: number): Outcome {
  const { own, reply } = plans.find(({ pit }) => pit === given) as Plan;
  for (const { pit } of [...own, ...reply]) match.play(pit);
  return { result: given === right.pit ? 'solved' : 'wrong' };
}

function play(match: Match, goal: Goal, given: number): Outcome {
  if (goal.kind === 'count') {
    match.play(sowingOf(goal.question, given)[0]);
    return { result: given === goal.question[goal.question.asks] ? 'solved' : 'wrong' };
  }
  const barred = whyBarred(match, within('pit', given, 1, match.game.rowLength));
  if (barred) return { result: 'illegal', fault: barred };
  if (goal.kind === 'better') return retry(match, goal.findings, given);
  if (goal.kind === 'line') {
    const isRight = given === parseLetter(goal.line[0]).pit;
    if (isRight) playOn(match, goal.line);
    else match.play(given);
    return { result: isRight ? 'solved' : 'wrong' };
  }
  if (goal.kind === 'lesson') return follow(match, goal.reading, given);
  if (isProofGoal(goal)) {
    const result = answer(match, goal, given);
    // A goal that is met beyond undoing asks for no more moves.
    return { result: result === 'right' && isSecured(match, goal) ? 'solved' : result };
  }
  const fault = missOf(match.game, goal, match.play(given));
  return { result: fault ? 'wrong' : 'solved', fault };
}

/** Judges a pit, or in a drill a place or a count. It changes nothing that it is given. */
export function attempt({ setup, moves, goal }: Exercise, given?: number): Attempt {
  // A pit whose count is asked for stands empty until it is given one.
  const filled = goal.kind === 'count' && goal.question.asks === 'seeds' && goal.question.pit;
  const start = filled ? withSeeds(setup.start, filled, given ?? 0) : setup.start;
  const match = new Match({ ...setup, start }, moves);
  const outcome: Outcome = given === undefined ? { result: 'open' } : play(match, goal, given);
  return { ...outcome, match, moves: match.moves.slice(moves.length) };
}

export function solution({ setup, moves, goal }: Exercise<ProofGoal>): Attempt {
  const match = new Match(setup, moves);
  playSolution(match, goal);
  return { result: 'solved', match, moves: match.moves.slice(moves.length) };
}

/** A wrong retry with its reason. A punishment that comes at once is played out. */
export function punished(tried: Attempt, reason: Reason): Attempt {
  const { setup, letters } = tried.match;
  const soon = reason.idea && reason.whose === 'theirs' && reason.turns === 1;
  const match = playOn(new Match(setup, letters), soon ? reason.played.slice(1) : '');
  return { ...tried, match, moves: match.moves.slice(letters.length - 1), reason };
}

/** Why a wrong answer to a puzzle fails, from its refutation and the solution. */
export function whyFailed(exercise: Exercise<ProofGoal>, tried: Attempt): Reason {
  const before = new Match(exercise.setup, exercise.moves);
  const [wrong, right] = [tried.match, solution(exercise).match];
  const { turn } = before.position;
  const lines = [wrong, right].map(({ letters }) => [letters.slice(before.moves.length)]);
  return explain(before, lines, lead(right.position, turn) - lead(wrong.position, turn), true);
}

/** The wrong first move that takes most at once, played out against the best defence. */
export function temptation(exercise: Exercise<ProofGoal>): Attempt | undefined {
  const match = new Match(exercise.setup, exercise.moves);
  const taken = (pit: number): number => match.trying(pit, takings);
  for (const pit of match.legalPits().sort((a, b) => taken(b) - taken(a))) {
    const tried = attempt(exercise, pit);
    if (tried.result === 'wrong') return tried;
  }
  return undefined;
}
