import type { Match, Move } from '../../rules/match.ts';
import { lead, other, type Position, rowSeeds } from '../../rules/position.ts';
import { movesFrom, type ProofGoal, plainMoves, seedsSown, solversMoves } from '../goal.ts';

/** A match in which the solution has been played, and the solver's moves in it. */
interface Solution {
  readonly match: Match;
  readonly goal: ProofGoal;
  readonly own: readonly Move[];
}

const mostCaptured = (match: Match, position: Position): number =>
  Math.max(0, ...movesFrom(match, position).map((move) => move.captured));

/** The pits that a move empties into the store, not counting the leftovers of a finished game. */
function pitsCaptured({ captured, steps }: Move): readonly number[] {
  const take = steps.find((step) => step[0] === 'take');
  return captured > 0 && take ? take[1] : [];
}

const earnsAnother = (move?: Move): boolean => !!move?.remarks.includes('again') && !move.end;

/** The move lets the defence take more than it had to, and leaves the solver down for a time. */
function sacrifices(match: Match, move: Move): boolean {
  const reply = match.moves[match.moves.indexOf(move) + 1];
  if (!reply?.captured || reply.side === move.side) return false;
  const safer = movesFrom(match, move.before).some(
    ({ after, end }) => !end && after.turn !== move.side && mostCaptured(match, after) === 0,
  );
  return safer && lead(reply.after, move.side) < lead(match.setup.start, move.side);
}

/** The move threatens captures in two places, more than before, and one of them comes off. */
function threatensTwice({ match, own }: Solution, move: Move, index: number): boolean {
  if (move.end || move.after.turn === move.side || !own[index + 1]?.captured) return false;
  const targets = (position: Position): Set<number> =>
    new Set(
      movesFrom(match, { ...position, turn: move.side })
        .filter(({ captured }) => captured > 0)
        .map(({ last }) => last),
    );
  const now = targets(move.after);
  return now.size >= 2 && now.size > targets(move.before).size && now.has(own[index + 1].last);
}

const TESTS = {
  capture: ({ match, own }) => plainMoves(match) === 1 && own.some((move) => move.captured > 0),
  chain: ({ own }) => own.some((move, index) => earnsAnother(move) && earnsAnother(own[index + 1])),
  sweep: ({ match, own }) =>
    !match.game.ring.ownStore && own.some((move) => pitsCaptured(move).length >= 2),
  lap: ({ match, own }) =>
    own.some(
      (move) => seedsSown(move) >= move.before.pits.length + (match.game.ring.ownStore ? 1 : 0),
    ),
  backwards: ({ match, own }) =>
    !!match.game.ring.oddReverses &&
    own.some((move) => move.captured > 0 && seedsSown(move) % 2 === 1),
  tuzdyk: ({ own }) => own.some((move) => move.remarks.includes('tuzdyk')),
  preparation: ({ own: [first, ...later] }) =>
    first.captured === 0 && !earnsAnother(first) && later.some((move) => move.captured > 0),
  patience: ({ match, own: [first] }) =>
    first.captured < mostCaptured(match, first.before) && !earnsAnother(first),
  'double-threat': (solution) =>
    solution.own.some((move, index) => threatensTwice(solution, move, index)),
  sacrifice: ({ match, own }) => own.some((move) => sacrifices(match, move)),
  starving: ({ match, own: [{ side }] }) =>
    match.moves.some(({ before, after, end }) =>
      end
        ? end.taken[side] > 0 && end.taken[other(side)] === 0
        : rowSeeds(before, other(side)) > 0 &&
          rowSeeds(after, other(side)) === 0 &&
          after.turn === side,
    ),
  ending: ({ goal }) => goal.kind === 'win',
  defence: ({ goal }) => goal.kind === 'hold',
} satisfies Record<string, (solution: Solution) => boolean>;

export type Theme = keyof typeof TESTS;
export const THEMES = Object.keys(TESTS) as Theme[];

/** The themes of the solution that has been played in `match`. All but `defence` are ways to attack. */
export function themesOf(match: Match, goal: ProofGoal): Theme[] {
  const solution = { match, goal, own: solversMoves(match) };
  return goal.kind === 'hold' ? ['defence'] : THEMES.filter((theme) => TESTS[theme](solution));
}
