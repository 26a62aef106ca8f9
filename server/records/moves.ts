import { type InputError, quote } from '../rules/errors.ts';
import type { Bar, Match, Move } from '../rules/match.ts';
import { parseLetter } from '../rules/notation.ts';
import { other, pitOf, SIDE_NAMES } from '../rules/position.ts';
import { END_REASONS } from '../rules/setup.ts';
import { recordError } from './record.ts';
import type { Token } from './tokens.ts';

const BARS: Record<Bar, string> = {
  over: 'but the game is over',
  empty: 'which is empty',
  tuzdyk: 'which is a tuzdyk',
  'must-feed': 'which does not feed the empty row opposite',
};

function outOfTurn(match: Match, letter: string): string {
  const { lastMove, position, letters } = match;
  const mover = SIDE_NAMES[position.turn];
  let why = `${mover} is to move, and South's moves are the capital letters`;
  if (lastMove?.remarks.includes('again')) why = `${letters.at(-1)} earns ${mover} another move`;
  if (lastMove?.remarks.includes('pass')) why = `${SIDE_NAMES[other(position.turn)]} has no seeds`;
  return `${why}, so ${letter} is out of turn`;
}

/** What is wrong with the marks that follow a move, now that it has been played. */
function faultInMarks({ kind, text, mark }: Token, move: Move): string | undefined {
  if (kind === 'letter') {
    // Programs differ on whether the count is the capture alone or all that the store gained.
    const gained = move.after.stores[move.side] - move.before.stores[move.side];
    const agrees = mark === undefined || move.end || [move.captured, gained].includes(Number(mark));
    return agrees ? undefined : `${text} captures ${move.captured || 'nothing'}, not ${mark}`;
  }
  const reached = pitOf(move.before, move.last);
  if (text.length === 2 && Number(text[1]) !== reached) {
    return `pit ${move.pit} ends in pit ${reached}, not ${text[1]}`;
  }
  return mark && !move.remarks.includes('tuzdyk') ? `${text}${mark} makes no tuzdyk` : undefined;
}

/** Plays one written move, or throws an error that names its line, its number and the reason. */
export function playWritten(match: Match, token: Token, number: number): Move {
  const { kind, text, line } = token;
  const { game, position } = match;
  const refuse = (reason: string): InputError => recordError(line, reason, number);
  if (kind === 'unknown') throw refuse(`${quote(text)} is not a move`);
  const end = match.lastMove?.end;
  if (end) throw refuse(`${text} is played after the game ended: ${END_REASONS[end.reason]}`);
  if (kind === 'digits' && text.length > (game.twoDigitMoves ? 2 : 1)) {
    throw refuse(
      `${quote(text)} is not a move. Put spaces between moves, and a dot after a move number`,
    );
  }

  const { side, pit } =
    kind === 'letter' ? parseLetter(text) : { side: position.turn, pit: Number(text[0]) };
  if (pit < 1 || pit > game.rowLength) throw refuse(`${game.name} has no pit ${text[0]}`);
  if (side !== position.turn) throw refuse(outOfTurn(match, text));
  const bar = match.bar(pit);
  if (bar) throw refuse(`${SIDE_NAMES[side]} plays ${text}, ${BARS[bar]}`);
  const move = match.play(pit);
  const fault = faultInMarks(token, move);
  if (fault) throw refuse(fault);
  return move;
}
