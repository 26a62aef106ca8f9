import { type InputError, quote, shorten } from '../rules/errors.ts';
import type { Fact } from '../rules/facts.ts';
import { faultInMove } from '../rules/line.ts';
import type { Match, Move } from '../rules/match.ts';
import { parseLetter } from '../rules/notation.ts';
import { pitOf } from '../rules/position.ts';
import { recordError } from './record.ts';
import type { Token } from './tokens.ts';

/** What is wrong with the marks that follow a move, now that it has been played. */
function faultInMarks({ kind, text, mark }: Token, move: Move): Fact | undefined {
  if (kind === 'letter') {
    // Programs differ on whether the count is the capture alone or all that the store gained.
    const gained = move.after.stores[move.side] - move.before.stores[move.side];
    if (mark === undefined) return undefined;
    const agrees = move.end || [move.captured, gained].includes(Number(mark));
    return agrees
      ? undefined
      : {
          code: 'record.wrong-capture',
          move: text,
          captured: move.captured,
          written: shorten(mark, 9),
        };
  }
  const reached = pitOf(move.before, move.last);
  if (text.length === 2 && Number(text[1]) !== reached) {
    return { code: 'record.wrong-landing', pit: move.pit, reached, written: text[1] };
  }
  return mark && !move.remarks.includes('tuzdyk')
    ? { code: 'record.no-tuzdyk', move: text + mark }
    : undefined;
}

/** Plays one written move, or throws an error that names its line, its number and the reason. */
export function playWritten(match: Match, token: Token, number: number): Move {
  const { kind, text, line } = token;
  const { game, position } = match;
  const refuse = (reason: Fact): InputError => recordError(line, reason, number);
  if (kind === 'unknown') throw refuse({ code: 'move.unknown', move: quote(text) });
  if (kind === 'digits' && text.length > (game.twoDigitMoves ? 2 : 1)) {
    throw refuse({ code: 'record.run-together', text: quote(text) });
  }

  const { side, pit } =
    kind === 'letter' ? parseLetter(text) : { side: position.turn, pit: Number(text[0]) };
  const illegal = faultInMove(match, side, pit, text);
  if (illegal) throw refuse(illegal);
  const move = match.play(pit);
  const fault = faultInMarks(token, move);
  if (fault) throw refuse(fault);
  return move;
}
