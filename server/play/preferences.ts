import type { AskedRules } from '../rules/house-rules.ts';
import type { SideId } from '../rules/position.ts';
import type { Opponent } from '../store/games.ts';
import type { PlayerRow } from '../store/players.ts';

export const SPEEDS = ['slow', 'normal', 'fast', 'instant'] as const;
export const SWITCH = ['on', 'off'] as const;

export interface Options {
  readonly speed: (typeof SPEEDS)[number];
  readonly preview: (typeof SWITCH)[number];
  readonly shortcuts: (typeof SWITCH)[number];
}

/** What the next game of one kind starts with. */
export interface GameChoices extends AskedRules {
  readonly opponent?: Opponent;
  readonly seeds?: number;
  readonly first?: SideId;
}

/** Stored as JSON with the player. Anything absent takes its default. */
export interface Preferences extends Options {
  readonly games: Readonly<Record<string, GameChoices>>;
}

const DEFAULTS: Preferences = { speed: 'normal', preview: 'off', shortcuts: 'on', games: {} };

export const preferencesOf = (player: PlayerRow | undefined): Preferences => ({
  ...DEFAULTS,
  ...JSON.parse(player?.settings ?? '{}'),
});
