import { TOP_RUNG } from '../ai/levels/ladder.ts';
import { FIRST_RUNG, type RungStore } from '../store/rungs.ts';
import type { Outcome, StoredGame } from '../store/stored-game.ts';

const onLadder = (rung: number): number => Math.min(TOP_RUNG, Math.max(FIRST_RUNG, rung));

export const wasHelped = ({ hinted, undone }: StoredGame): boolean => hinted || undone;

/** A game from a set position is played at the player's rung, and does not move them. */
export const climbs = ({ rung, origin }: StoredGame): boolean =>
  rung !== null && origin === 'opening';

/** Moves the player for a game's new outcome, in place of any step that its last one gave. */
export function climb(rungs: RungStore, game: StoredGame, outcome: Outcome): number {
  if (!climbs(game) || outcome === game.outcome) return game.climbed;
  const { player, setup } = game;
  const from = onLadder(rungs.of(player, setup.game.id) - game.climbed);
  const step = outcome === 'loss' ? -1 : Number(outcome === 'win' && !wasHelped(game));
  const to = onLadder(from + step);
  rungs.move(game, to, to - from);
  return to - from;
}
