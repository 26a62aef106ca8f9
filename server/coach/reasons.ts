import type { Analysis } from '../engine/search/analysis.ts';
import { turnsOf } from '../rules/line.ts';
import type { Match, Move } from '../rules/match.ts';
import { parseLetter } from '../rules/notation.ts';
import { lead } from '../rules/position.ts';
import { bestFrom, type Exchange, exchangesFrom, highest, type Turn, turnOf } from './exchanges.ts';
import type { Judgement } from './grades.ts';

/*
 * A reason is given only if it is true on the board, and accounts for a good part of the
 * difference that the engine sees. Each carries the moves that show it.
 */

export type HintReason =
  | { readonly kind: 'only' }
  /** The turn that the best pit begins does this, and no other pit's does as well. */
  | { readonly kind: 'gains'; readonly turn: Turn }
  /** However any other pit is followed up, a reply captures at least `seeds`. After this one, fewer. */
  | { readonly kind: 'avoids'; readonly seeds: number }
  | { readonly kind: 'line'; readonly line: readonly Move[] };

export type FaultReason = { readonly line: readonly Move[] } & (
  | { readonly kind: 'missed'; readonly turn: Turn }
  | { readonly kind: 'allowed'; readonly turn: Turn }
  | { readonly kind: 'ended' }
  /** In the engine's line, the other side captures in its turn of this number. */
  | { readonly kind: 'later'; readonly turn: Turn; readonly number: number }
  | { readonly kind: 'line' }
);

/** Plays pits to see what they do, and takes them back. */
function tryLine(match: Match, pits: readonly number[]): Move[] {
  const moves = pits.map((pit) => match.play(pit));
  match.rewind(match.moves.length - moves.length);
  return moves;
}

const expectedPits = ({ expected }: Analysis): number[] =>
  [...expected].map((letter) => parseLetter(letter).pit);

export const expectedLine = (match: Match, analysis: Analysis): Move[] =>
  tryLine(match, expectedPits(analysis));

/** A longer turn is no simple reason. */
const LONGEST_TOLD = 5;

const earnsSomething = ({ moves, captured, gain }: Turn): boolean =>
  gain > 0 &&
  moves.length <= LONGEST_TOLD &&
  (moves.length > 1 ? moves[0].remarks.includes('again') : captured > 0);

const endsWell = ({ moves, gain }: Turn): boolean =>
  moves.length === 1 && gain > 0 && moves[0].end !== undefined;

/** A difference that can be seen on the board explains a cost if it is a fair part of it, or is large in itself. */
const explains = (seen: number, cost: number): boolean =>
  seen >= Math.max(1, Math.min(4, cost / 2.5));

export function whyBest(match: Match, analysis: Analysis): HintReason {
  const [pit] = analysis.line;
  const others = match.legalPits().filter((other) => other !== pit);
  if (others.length === 0) return { kind: 'only' };
  const line = expectedLine(match, analysis);
  const marginOf = (of: number): number => analysis.values[of - 1]?.margin ?? -Infinity;
  const second = highest(others, marginOf) as number;
  const edge = marginOf(pit) - marginOf(second);
  const exchanges = exchangesFrom(match);
  const turn = turnOf(tryLine(match, analysis.line));
  const chosen = exchanges?.find(
    ({ own }) => `${own.moves.map((move) => move.pit)}` === `${analysis.line}`,
  );
  if (!exchanges || !chosen || edge <= 0) return { kind: 'line', line };

  const rival = bestFrom(exchanges, second);
  if (explains(chosen.net - rival.net, edge)) {
    if (earnsSomething(turn) && turn.worth > rival.own.worth) return { kind: 'gains', turn };
    const rest = exchanges.filter(({ own }) => own.moves[0].pit !== pit);
    const seeds = Math.min(...rest.map(({ exposed }) => exposed));
    if (explains(seeds - chosen.exposed, edge)) return { kind: 'avoids', seeds };
  }
  return { kind: 'line', line };
}

function withinExchange(better: Exchange, played: Exchange, cost: number): FaultReason | undefined {
  if (!explains(better.net - played.net, cost)) return undefined;
  const { reply } = played;
  const missed = better.own.worth - played.own.worth;
  const allowed = (reply?.worth ?? 0) - (better.reply?.worth ?? 0);
  if (
    reply &&
    allowed >= missed &&
    played.own.moves.length <= LONGEST_TOLD &&
    (earnsSomething(reply) || endsWell(reply))
  ) {
    return { kind: 'allowed', turn: reply, line: [...played.own.moves, ...reply.moves] };
  }
  if (missed > 0 && earnsSomething(better.own))
    return { kind: 'missed', turn: better.own, line: better.own.moves };
  return undefined;
}

/** How many of the other side's turns ahead a capture still counts as one that could be seen. */
const TURNS_IN_SIGHT = 3;

/** Why a pit is worse than the best. `next` is the analysis of the position that it leads to. */
export function whyWorse(
  match: Match,
  pit: number,
  { bestPit, cost }: Judgement,
  next?: Analysis,
): FaultReason {
  const line = tryLine(match, [pit, ...(next ? expectedPits(next) : [])]);
  const [{ side, before, end }] = line;
  const exchanges = exchangesFrom(match);
  const simple =
    exchanges && withinExchange(bestFrom(exchanges, bestPit), bestFrom(exchanges, pit), cost);
  if (simple) return simple;
  if (end) return { kind: 'ended', line };

  const lostBy = (move: Move): number => lead(before, side) - lead(move.after, side);
  const replies = turnsOf(line)
    .filter(([move]) => move.side !== side)
    .slice(0, TURNS_IN_SIGHT)
    .map(turnOf);
  const number = replies.findIndex(
    ({ captured, moves }) => captured > 1 && explains(lostBy(moves[moves.length - 1]), cost),
  );
  const stays = explains(lostBy(line[line.length - 1]), cost);
  if (number < 0 || !stays) return { kind: 'line', line };
  const turn = replies[number];
  return {
    kind: 'later',
    turn,
    number: number + 1,
    line: line.slice(0, line.indexOf(turn.moves[turn.moves.length - 1]) + 1),
  };
}
