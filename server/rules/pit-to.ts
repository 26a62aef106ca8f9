import { endingOf } from './ending.ts';
import type { Match } from './match.ts';
import { formatPosition } from './notation.ts';
import type { Position } from './position.ts';

/** The one pit that leads to a position. Programs differ on what a game's last one looks like. */
export function pitTo(match: Match, wanted: Position): number | undefined {
  const moves = match.legalPits().map((pit) => match.trying(pit, (move) => move));
  const exact = moves.find(({ after }) => formatPosition(after) === formatPosition(wanted));
  const ends = endingOf(wanted, match.game.ring, match.rules) ? moves.filter(({ end }) => end) : [];
  return exact?.pit ?? (ends.length === 1 ? ends[0].pit : undefined);
}
