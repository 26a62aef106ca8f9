import type { GameId } from '../../rules/game.ts';
import type { AskedRules } from '../../rules/house-rules.ts';
import type { SideId } from '../../rules/position.ts';
import type { Opponent } from './stored-game.ts';

/** Each option and its values. */
export const OPTIONS = {
  speed: ['slow', 'normal', 'fast', 'instant'],
  preview: ['on', 'off'],
  shortcuts: ['on', 'off'],
} as const;

export type Options = { readonly [O in keyof typeof OPTIONS]: (typeof OPTIONS)[O][number] };

/** What the next game of one kind starts with. */
export interface GameChoices extends AskedRules {
  readonly opponent?: Opponent;
  readonly seeds?: number;
  readonly first?: SideId;
}

/** Stored as JSON with the player. Anything absent takes its default. */
export interface Preferences extends Options {
  /** Absent until the player chooses a language. */
  readonly lang?: string;
  readonly games: Readonly<Partial<Record<GameId, GameChoices>>>;
}

export const DEFAULT_PREFERENCES: Preferences = {
  speed: 'normal',
  preview: 'off',
  shortcuts: 'on',
  games: {},
};
