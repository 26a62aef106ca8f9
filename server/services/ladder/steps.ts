import { TOP_RUNG } from '../../engine/levels/ladder.ts';
import type { Fact } from '../../rules/facts.ts';
import { FIRST_RUNG, type RungStore } from '../../store/rungs.ts';
import type { Outcome, StoredGame } from '../../store/stored-game.ts';

declare module '../../rules/facts.ts' {
  interface Facts {
    'notice.step-undone': { rung: number };
  }
}

const onLadder = (rung: number): number => Math.min(TOP_RUNG, Math.max(FIRST_RUNG, rung));

export const wasHelped = ({ hinted, undone }: StoredGame): boolean => hinted || undone;

/** Only a game at the player's present rung moves them, and not one from a set position. */
export const climbs = ({ rung, origin }: StoredGame, present: number): boolean =>
  rung === present && origin === 'opening';

/** True if help would cost the player a step up. */
export const climbAtStake = (game: StoredGame, present: number): boolean =>
  climbs(game, present) && game.status === 'playing' && !wasHelped(game) && present < TOP_RUNG;

/** Moves the player for a game's new outcome. The result tells of a step, and `notice` of its undoing. */
export function climb(
  rungs: RungStore,
  game: StoredGame,
  outcome: Outcome,
): { climbed: number; notice: Fact[] } {
  if (game.rung === null || outcome === game.outcome) return { climbed: game.climbed, notice: [] };
  const present = rungs.of(game.player, game.setup.game.id);
  if (outcome === 'playing') {
    rungs.noteClimb(game, 0);
    if (!rungs.steppedIn(game)) return { climbed: 0, notice: [] };
    rungs.move(game, game.rung, 'undo');
    return { climbed: 0, notice: [{ code: 'notice.step-undone', rung: game.rung }] };
  }
  const step = outcome === 'loss' ? -1 : Number(outcome === 'win' && !wasHelped(game));
  const climbed = climbs(game, present) ? onLadder(present + step) - present : 0;
  if (climbed !== 0) rungs.move(game, present + climbed, 'result');
  rungs.noteClimb(game, climbed);
  return { climbed, notice: [] };
}
