import type { Game } from '../rules/game.ts';

/** What each stage of a review gets, in units of the work that it has for an average move. */
export interface ReviewEffort {
  readonly glance: number;
  readonly look: number;
  /** For each move that was looked at, though only those in doubt share it. */
  readonly doubts: number;
  /** For each fault. */
  readonly playOut: number;
}

declare module '../rules/game.ts' {
  interface Game {
    /** What makes Expert stronger than a plain search. */
    readonly expert?: {
      /** The solver of Kalah and Mangala, which plays only six pits and the rules of `packed/flags.ts`. */
      readonly solver?: 'packed';
      /** `npm run fit` has made its weights, from `training` times the usual number of games. */
      readonly network?: { readonly training?: number };
      /** The packed solver's table, or Oware's. */
      readonly table?: 'exact' | 'estimates';
      /** The most seeds that its table needs, where a larger one would only take memory. */
      readonly tableSeeds?: number;
      /** `npm run book` has made one. */
      readonly book?: true;
      /** About how many nodes a millisecond its reviews search on one core. */
      readonly pace?: number;
      /** Where its reviews need less than the usual. */
      readonly review?: ReviewEffort;
    };
  }
}

/** What a game's Expert has is made for its usual board. */
export const expertOf = (game: Game): NonNullable<Game['expert']> =>
  (!game.usual && game.expert) || {};
