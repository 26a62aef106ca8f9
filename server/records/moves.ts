import { quote } from '../rules/errors.ts';
import type { Fact } from '../rules/facts.ts';
import { faultInMove } from '../rules/line.ts';
import type { Match } from '../rules/match.ts';
import { SIDE_IDS } from '../rules/position.ts';
import type { Notation, WrittenMove } from './dialect.ts';

/** Among letters or squares, digits are move numbers without their dot, unless they are far too many. */
export function styleOf(moves: readonly WrittenMove[]): Notation['style'] | undefined {
  const others = moves.filter(({ notation }) => notation.style !== 'digits');
  if (moves.length > 3 * others.length + 1) return 'digits';
  return (others[0] ?? moves[0])?.notation.style;
}

/** Plays one written move, or leaves the match as it was and says why it cannot be played. */
export function playWritten(match: Match, written: WrittenMove): Fact | undefined {
  const { notation, text, names, joined } = written;
  if (notation.style === 'digits' && text.length > (names || match.game.twoDigitMoves ? 2 : 1)) {
    return { code: 'record.run-together', text: quote(text) };
  }
  const { side, pit } = notation.pit(written, match);
  const { turn } = match.position;
  if (joined && match.game.ring.ownStore && !match.over && match.lastMove?.side !== turn) {
    return { code: 'record.turn-over', move: text };
  }
  const illegal = faultInMove(match, side, pit, text);
  if (illegal?.code === 'move.out-of-turn' && names) {
    return { code: 'record.other-row', move: text, side: { code: `side.${SIDE_IDS[turn]}` } };
  }
  if (illegal) return illegal;
  const fault = notation.fault(written, match.play(pit));
  if (fault) match.undo();
  return fault;
}

/** True if the moves could all be played from here, or as far as the game's end. */
export function arePlayable(match: Match, moves: readonly WrittenMove[]): boolean {
  const ply = match.moves.length;
  const playable = moves.every((move, at) => (at > 0 && match.over) || !playWritten(match, move));
  match.rewind(ply);
  return playable;
}
