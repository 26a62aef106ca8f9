/** At the end of a game of Kalah in pit numbers, `3-6` may be two moves or the score. */
import { Match } from '../../rules/match.ts';
import type { Setup } from '../../rules/setup.ts';
import { type Draft, movesOf } from '../dialect.ts';
import { mayBeTurn, takeResultAsTurn } from '../dialects/turns.ts';
import { arePlayable, playWritten } from '../moves.ts';
import { withPitNames } from '../pit-names.ts';
import { recordError } from '../record.ts';
import { fitsAsScore } from '../result.ts';
import { given } from '../tags.ts';

/** Reads it as moves unless it fits as the score, and refuses it if it could be both. */
export function turnOrScore(draft: Draft, setup: Setup): Draft {
  const { result } = draft;
  const hyphens = setup.game.ring.ownStore || movesOf(draft.body).some(({ joined }) => joined);
  if (!result || !hyphens || !mayBeTurn(result)) return draft;
  const asTurn = { ...draft, body: [...draft.body] };
  if (result.text === given(draft, 'Result')?.text || !takeResultAsTurn(asTurn)) return draft;

  const match = new Match(setup);
  const legal = movesOf(withPitNames(draft.body, setup)).every((move) => !playWritten(match, move));
  if (!legal || !(match.over || fitsAsScore(result.text, match.position))) return asTurn;
  if (!arePlayable(new Match(setup), movesOf(withPitNames(asTurn.body, setup)))) return draft;
  throw recordError(result, { code: 'record.turn-or-score', text: result.text });
}
