import { quote } from '../rules/errors.ts';
import type { Fact } from '../rules/facts.ts';
import { faultInMove } from '../rules/line.ts';
import type { Match } from '../rules/match.ts';
import type { Notation, WrittenMove } from './dialect.ts';

/** Among letters or squares, digits are move numbers without their dot. */
export const styleOf = (moves: readonly WrittenMove[]): Notation['style'] | undefined =>
  (moves.find(({ notation }) => notation.style !== 'digits') ?? moves[0])?.notation.style;

/** Plays one written move, or leaves the match as it was and says why it cannot be played. */
export function playWritten(match: Match, written: WrittenMove): Fact | undefined {
  const { notation, text } = written;
  if (notation.style === 'digits' && text.length > (match.game.twoDigitMoves ? 2 : 1)) {
    return { code: 'record.run-together', text: quote(text) };
  }
  const { side, pit } = notation.pit(text, match);
  const illegal = faultInMove(match, side, pit, text);
  if (illegal) return illegal;
  const fault = notation.fault(written, match.play(pit));
  if (fault) match.undo();
  return fault;
}

/** True if the moves could all be played from here. */
export function arePlayable(match: Match, moves: readonly WrittenMove[]): boolean {
  const ply = match.moves.length;
  const playable = moves.every((move) => !playWritten(match, move));
  match.rewind(ply);
  return playable;
}
