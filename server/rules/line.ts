import { InputError, quote } from './errors.ts';
import { type Fact, gameName } from './facts.ts';
import type { Game } from './game.ts';
import { Match, type Move } from './match.ts';
import { letterOf, parseLetter } from './notation.ts';
import { NORTH, other, pitOf, SIDE_IDS, type Side, SOUTH } from './position.ts';
import type { Setup } from './setup.ts';
import { shared } from './tree.ts';

/** No game or line is longer, so that whatever is played can be exported and read back. */
export const MOST_MOVES = 10_000;

const sideName = (side: Side): Fact => ({ code: `side.${SIDE_IDS[side]}` });

/** A turn lasts until the other side is to move or the game ends, so it goes on through a pass. */
export const endsTurn = ({ end, side, after }: Move): boolean =>
  Boolean(end) || after.turn !== side;

export function turnsOf(moves: readonly Move[]): Move[][] {
  const turns: Move[][] = [];
  for (const [ply, move] of moves.entries()) {
    if (ply === 0 || endsTurn(moves[ply - 1])) turns.push([move]);
    else turns[turns.length - 1].push(move);
  }
  return turns;
}

/** A move number covers South's turn and North's, extra moves included. True if this move begins the next. */
export const opensNumber = (side: Side, previous: Move | undefined): boolean =>
  side === SOUTH && previous?.side === NORTH;

export function moveNumbers(moves: readonly Move[]): number[] {
  let number = 1;
  return moves.map(({ side }, ply) => (opensNumber(side, moves[ply - 1]) ? ++number : number));
}

export const nextMoveNumber = ({ moves, lastMove, position }: Match): number =>
  (moveNumbers(moves).at(-1) ?? 1) + Number(opensNumber(position.turn, lastMove));

/** A move as players of this game write it: `C`, `e+4`, or `58X`. */
export function formatMove(game: Game, move: Move): string {
  if (game.twoDigitMoves) {
    return `${move.pit}${pitOf(move.before, move.last)}${move.remarks.includes('tuzdyk') ? 'X' : ''}`;
  }
  return letterOf(move.side, move.pit) + (move.captured > 0 ? `+${move.captured}` : '');
}

function outOfTurn({ lastMove, position }: Match, move: string): Fact {
  const side = sideName(position.turn);
  if (lastMove?.remarks.includes('pass')) {
    return { code: 'move.after-pass', move, side: sideName(other(position.turn)) };
  }
  if (!lastMove?.remarks.includes('again')) return { code: 'move.out-of-turn', move, side };
  return { code: 'move.after-extra', move, side, earner: letterOf(lastMove.side, lastMove.pit) };
}

/** Why this side cannot play this pit now, if it cannot. `move` is how the move was written. */
export function faultInMove(match: Match, side: Side, pit: number, move: string): Fact | undefined {
  const { game, lastMove } = match;
  if (lastMove?.end) {
    return { code: 'move.over', move, reason: { code: `ending.${lastMove.end.reason}` } };
  }
  if (pit < 1 || pit > game.rowLength) {
    return { code: 'move.no-such-pit', move, game: gameName(game) };
  }
  if (side !== match.position.turn) return outOfTurn(match, move);
  const why = match.whyUnplayable(pit);
  return why && why !== 'over' ? { code: `move.${why}`, move, side: sideName(side) } : undefined;
}

/** Plays letters that someone sent, or throws an InputError that names the first illegal one. */
export const playLine = (setup: Setup, letters: string): Match => playOn(new Match(setup), letters);

/** The same, from where a match stands. */
export function playOn(match: Match, letters: string): Match {
  if (match.moves.length + letters.length > MOST_MOVES)
    throw new InputError({ code: 'line.too-long', most: MOST_MOVES });
  for (const letter of letters) {
    const { side, pit } = parseLetter(letter);
    const cause: Fact | undefined =
      pit === 0
        ? { code: 'move.unknown', move: quote(letter) }
        : faultInMove(match, side, pit, letter);
    if (cause) throw new InputError({ code: 'line.move', number: match.moves.length + 1, cause });
    match.play(pit);
  }
  return match;
}

/** The same, for a line from the start. It plays only the moves that `known` does not share, and leaves that as it is. */
export function branchOf(known: Match, letters: string): Match {
  const kept = shared(known.letters, letters);
  return playOn(known.upTo(kept), letters.slice(kept));
}

/** Why the side to move cannot play a pit, if it cannot. */
export function whyBarred(match: Match, pit: number): Fact | undefined {
  const why = match.whyUnplayable(pit);
  return why && { code: `refusal.${why}`, pit };
}

/** The last seed fell in the store, and that is why the same side moves next. */
export const goesAgain = ({ remarks, end }: Move): boolean =>
  remarks.includes('again') && !remarks.includes('pass') && !end;
