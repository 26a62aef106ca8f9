import { type Puzzle, parsePuzzle } from '../../exercises/puzzles/puzzle.ts';
import { drawSet, poolOf, SET_SIZE, type SetLevel } from '../../exercises/puzzles/sets.ts';
import type { Theme } from '../../exercises/puzzles/themes.ts';
import { GAMES } from '../../games/games.ts';
import { linesOf, packagePath } from '../../paths.ts';
import type { Game } from '../../rules/game.ts';
import { forEachGame } from '../../rules/game.ts';

declare module '../../rules/game.ts' {
  interface Game {
    /** How many of each kind `npm run mine` makes. */
    readonly puzzles?: {
      readonly attacks: number;
      readonly defences: number;
      /** Sets draw on so many from the start of the file. Any that are added later would change them. */
      readonly inSets: number;
      /** The moves by chance that open each mined game, where the usual two give too few different games. */
      readonly randomMoves?: number;
    };
  }
}

export const puzzleFile = (game: Game): string => packagePath(`server/data/puzzles/${game.id}.txt`);

/** A game's puzzles, in the order in which they were mined. */
export const puzzlesOf = forEachGame((game): readonly Puzzle[] =>
  game.puzzles ? linesOf(puzzleFile(game)).map((line) => parsePuzzle(game, line)) : [],
);

export const allPuzzles = (): Puzzle[] => GAMES.flatMap(puzzlesOf);

let byId: Map<string, Puzzle> | undefined;

export function puzzleById(id: string): Puzzle | undefined {
  byId ??= new Map(allPuzzles().map((puzzle) => [puzzle.id, puzzle]));
  return byId.get(id);
}

export interface SetChoice {
  readonly game: Game;
  readonly level: SetLevel;
  readonly theme: Theme | undefined;
}

const poolFor = ({ game, level, theme }: SetChoice): Puzzle[] =>
  poolOf(puzzlesOf(game).slice(0, game.puzzles?.inSets), level, theme);

export const hasSets = (choice: SetChoice): boolean => poolFor(choice).length >= SET_SIZE;

export const puzzleSet = (choice: SetChoice, set: number): Puzzle[] =>
  drawSet(poolFor(choice), set);
