import { rungOfLevel, TOP_RUNG } from '../../engine/levels/ladder.ts';
import type { Fact } from '../../rules/facts.ts';
import { rulesInForce } from '../../rules/rules.ts';
import { FIRST_RUNG, type RungStore } from '../../store/tables/rungs.ts';
import type { Outcome, StoredGame } from '../../store/tables/stored-game.ts';

const onLadder = (rung: number): number => Math.min(TOP_RUNG, Math.max(FIRST_RUNG, rung));

export const wasHelped = ({ hinted, undone }: StoredGame): boolean => hinted || undone;

/** Only a game at the player's present rung moves them, and not one from a set position. */
export const climbs = ({ rung, origin }: StoredGame, present: number): boolean =>
  rung === present && origin === 'opening';

/** True if help would cost the player a step up. */
export const climbAtStake = (game: StoredGame, present: number): boolean =>
  climbs(game, present) && game.status === 'playing' && !wasHelped(game) && present < TOP_RUNG;

/** An unaided win against a level lifts the player to where it stands. In an avalanche the levels are other players. */
function rungAfter(game: StoredGame, outcome: Outcome, present: number): number {
  const won = outcome === 'win' && !wasHelped(game);
  if (climbs(game, present)) return onLadder(present + (outcome === 'loss' ? -1 : Number(won)));
  const { setup, origin, opponent } = game;
  const counts = won && origin === 'opening' && !rulesInForce(setup).relay;
  return Math.max(present, (counts && rungOfLevel(setup.game, opponent)) || 0);
}

/** Moves the player for a game's new outcome. The result tells of a step, and `notice` of its undoing. */
export function climb(
  rungs: RungStore,
  game: StoredGame,
  outcome: Outcome,
): { climbed: number; notice: Fact[] } {
  if (game.opponent === 'human' || outcome === game.outcome)
    return { climbed: game.climbed, notice: [] };
  const present = rungs.of(game.player, game.setup.game.id);
  if (outcome === 'playing') {
    rungs.noteClimb(game, 0);
    if (!rungs.steppedIn(game)) return { climbed: 0, notice: [] };
    const rung = present - game.climbed;
    rungs.move(game, rung, 'undo');
    return { climbed: 0, notice: [{ code: 'notice.step-undone', rung }] };
  }
  const climbed = rungAfter(game, outcome, present) - present;
  if (climbed !== 0) rungs.move(game, present + climbed, 'result');
  rungs.noteClimb(game, climbed);
  return { climbed, notice: [] };
}
