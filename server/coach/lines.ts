import { sum } from '../lists.ts';
import { endsTurn, turnsOf } from '../rules/line.ts';
import type { Match, Move } from '../rules/match.ts';
import { parseLetter } from '../rules/notation.ts';
import { lead, other, type Side } from '../rules/position.ts';
import type { Setup } from '../rules/setup.ts';

/** One side's moves, until the other is to move or the game ends. */
export interface Turn {
  readonly moves: readonly Move[];
  readonly captured: number;
  /** All that it put in the mover's store, but for leftovers. */
  readonly stored: number;
  readonly tuzdyk: boolean;
}

/** A line of play, as the side that begins it sees it. */
export interface Line {
  readonly setup: Setup;
  readonly side: Side;
  readonly letters: string;
  readonly moves: readonly Move[];
  readonly own: readonly Turn[];
  readonly theirs: readonly Turn[];
  /** It goes as far as anything matters. */
  readonly whole: boolean;
  /** The seeds that each took at the end, if the line reaches it. */
  readonly leftovers: { readonly own: number; readonly theirs: number } | undefined;
}

export type Whose = 'own' | 'theirs';

export const turnOf = (moves: readonly Move[]): Turn => ({
  moves,
  captured: sum(moves, ({ captured }) => captured),
  stored: sum(
    moves,
    ({ side, before, after, end }) =>
      after.stores[side] - before.stores[side] - (end?.taken[side] ?? 0),
  ),
  tuzdyk: moves.some(({ remarks }) => remarks.includes('tuzdyk')),
});

/** Plays letters to see what they do, and takes them back. A last turn that they leave open is dropped. */
export function lineOf(match: Match, letters: string, proven = false): Line {
  const side = match.position.turn;
  const moves = [...letters].map((letter) => match.play(parseLetter(letter).pit));
  match.rewind(match.moves.length - moves.length);
  const turns = turnsOf(moves.slice(0, moves.findLastIndex(endsTurn) + 1)).map(turnOf);
  const taken = moves.at(-1)?.end?.taken;
  return {
    setup: match.setup,
    side,
    letters,
    moves,
    own: turns.filter((turn) => turn.moves[0].side === side),
    theirs: turns.filter((turn) => turn.moves[0].side !== side),
    whole: proven || taken !== undefined,
    leftovers: taken && { own: taken[side], theirs: taken[other(side)] },
  };
}

/** How many moves there are up to the end of a side's turn, counted from 1. */
export function lengthTo(line: Line, whose: Whose, turn: number): number {
  const last = line[whose][turn - 1]?.moves.at(-1);
  return last ? line.moves.indexOf(last) + 1 : line.moves.length;
}

/** The lead in the stores once each side has had so many turns. NaN if the line breaks off before that. */
export const leadAfter = (line: Line, turns: number): number =>
  line.whole || line.theirs.length >= turns
    ? lead(line.moves[lengthTo(line, 'theirs', turns) - 1].after, line.side)
    : Number.NaN;
