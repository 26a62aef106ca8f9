import { endsTurn } from '../rules/line.ts';
import type { Match, Move } from '../rules/match.ts';
import { lead } from '../rules/position.ts';

/** Enough for any two turns but an avalanche's or a long chain's, and a few milliseconds' work. */
const MOST_POSITIONS = 2_500;
/** What a tuzdyk is taken to be worth, in seeds, beyond the three that make it. */
const TUZDYK_WORTH = 8;

/** One side's moves, until the other is to move or the game ends. */
export interface Turn {
  readonly moves: readonly Move[];
  readonly captured: number;
  readonly tuzdyk: boolean;
  /** How much the mover's lead in the stores grew. */
  readonly gain: number;
  /** That, with something for a tuzdyk. */
  readonly worth: number;
}

/** A turn, and what the other side can do straight after it. */
export interface Exchange {
  readonly own: Turn;
  /** The reply that is worth most. Absent if the game is over. */
  readonly reply: Turn | undefined;
  /** The most that any reply captures. */
  readonly exposed: number;
  readonly net: number;
}

export function turnOf(moves: readonly Move[]): Turn {
  const { side, before } = moves[0];
  const tuzdyk = moves.some(({ remarks }) => remarks.includes('tuzdyk'));
  const gain = lead(moves[moves.length - 1].after, side) - lead(before, side);
  const captured = moves.reduce((sum, move) => sum + move.captured, 0);
  return { moves, captured, tuzdyk, gain, worth: gain + (tuzdyk ? TUZDYK_WORTH : 0) };
}

export const highest = <T>(items: readonly T[], score: (item: T) => number): T | undefined =>
  items.reduce<T | undefined>(
    (top, item) => (top === undefined || score(item) > score(top) ? item : top),
    undefined,
  );

/**
 * What a person could see from here: every turn of the side to move with every reply, by the plain
 * rules. Absent if there are too many to try them all, since then nothing can be claimed of them.
 */
export function exchangesFrom(match: Match): Exchange[] | undefined {
  let left = MOST_POSITIONS;
  const eachTurn = <T>(look: (turn: Turn) => T, sofar: readonly Move[] = []): T[] =>
    match.legalPits().flatMap((pit) => {
      if (left-- <= 0) return [];
      return match.trying(pit, (move) => {
        const moves = [...sofar, move];
        return endsTurn(move) ? [look(turnOf(moves))] : eachTurn(look, moves);
      });
    });
  const exchanges = eachTurn((own): Exchange => {
    const replies = eachTurn((turn) => turn);
    const reply = highest(replies, ({ worth, moves }) => worth - moves.length / 100);
    const exposed = Math.max(0, ...replies.map(({ captured }) => captured));
    return { own, reply, exposed, net: own.worth - (reply?.worth ?? 0) };
  });
  return left < 0 ? undefined : exchanges;
}

const startingWith = (exchanges: readonly Exchange[], pit: number): Exchange[] =>
  exchanges.filter(({ own }) => own.moves[0].pit === pit);

/** The best that can be made of a pit within one exchange. */
export const bestFrom = (exchanges: readonly Exchange[], pit: number): Exchange =>
  highest(startingWith(exchanges, pit), ({ net, own }) => net - own.moves.length / 100) as Exchange;
