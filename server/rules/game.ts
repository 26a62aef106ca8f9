import { HOUSE_RULES, type RuleField } from './house-rules.ts';
import type { Rules } from './rules.ts';
import type { Ring } from './sowing.ts';

/** Its keys are the ids of the games, which `games/list.ts` adds. */
// biome-ignore lint/suspicious/noEmptyInterface: it is filled in from above
export interface Games {}
export type GameId = keyof Games;

/**
 * A game, as plain data. Higher layers add the optional content that they can use, such as a
 * `tutorial`, beside the code that uses it.
 */
export interface Game {
  readonly id: GameId;
  /** For logs and records. Players read the catalogue's. */
  readonly name: string;
  /** The Variant tag of a record. */
  readonly variant: string;
  readonly spellings?: readonly string[];
  /** Games with rules of their own, whose records are played as this one, with a notice. */
  readonly cousins?: readonly string[];
  /** From 2 to 9. */
  readonly rowLength: number;
  /** The largest must give no more than 250 seeds in all. */
  readonly seedChoices: readonly number[];
  /** Further counts, which are offered only among the house rules. */
  readonly houseSeeds?: readonly number[];
  readonly defaultSeeds: number;
  readonly ring: Ring;
  /** The standard rules. `rulesInForce` lays a setup's house rules over them. */
  readonly rules: Rules;
  readonly houseRules: readonly RuleField[];
  /** The pits are numbered clockwise, so the board is drawn as a mirror image. */
  readonly clockwise?: true;
  /** Odd and even counts decide captures, so seeds are laid out in pairs. */
  readonly paired?: true;
  /** The stores lie along the rows, and not at their ends. */
  readonly storesAlong?: true;
  /** Players write a move as the pit played and the pit reached. */
  readonly twoDigitMoves?: true;
  /** Two friends play a match of so many games. */
  readonly matchLength?: number;
  /** The game that this is, but for the house rule `pits`. Only `withPits` sets it. */
  readonly usual?: Game;
}

/** Where no store is sown, a position can come round again, which ends the game. */
export const canRepeat = ({ ring }: Game): boolean => !ring.ownStore;

export const allSeedChoices = ({ seedChoices, houseSeeds = [] }: Game): number[] =>
  [...seedChoices, ...houseSeeds].sort((a, b) => a - b);

export const usualGame = (game: Game): Game => game.usual ?? game;

/** Makes something for each game, on each size of board, when it is first asked for, and keeps it. */
export function forEachBoard<T>(make: (game: Game) => T): (game: Game) => T {
  const made = new WeakMap<Game, T>();
  return (game) => {
    if (!made.has(game)) made.set(game, make(game));
    return made.get(game) as T;
  };
}

/** The same, for what a game has on its usual board, such as its puzzles. */
export function forEachGame<T>(make: (game: Game) => T): (game: Game) => T {
  const madeFor = forEachBoard(make);
  return (game) => madeFor(usualGame(game));
}

const otherSizes = forEachGame((usual): Game[] =>
  (usual.houseRules.includes('pits') ? HOUSE_RULES.pits.map(Number) : [])
    .filter((rowLength) => rowLength !== usual.rowLength)
    .map((rowLength) => ({ ...usual, rowLength, usual })),
);

/** A game with so many pits a side, if a house rule allows that, and otherwise with its usual number. */
export const withPits = (game: Game, pits: number | string | undefined): Game =>
  otherSizes(game).find(({ rowLength }) => rowLength === Number(pits)) ?? usualGame(game);
