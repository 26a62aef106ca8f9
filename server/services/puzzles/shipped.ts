import { type Puzzle, parsePuzzle } from '../../exercises/puzzles/puzzle.ts';
import { packagePath } from '../../paths.ts';
import type { Game } from '../../rules/game.ts';
import { GAMES } from '../../rules/games.ts';
import { forEachGame, linesOf } from '../shipped.ts';

export const puzzleFile = (game: Game): string => packagePath(`server/data/puzzles/${game.id}.txt`);

/** A game's puzzles, in the order in which they were mined. */
export const puzzlesOf = forEachGame((game): readonly Puzzle[] =>
  linesOf(puzzleFile(game)).map((line) => parsePuzzle(game, line)),
);

export const allPuzzles = (): Puzzle[] => GAMES.flatMap(puzzlesOf);

let byId: Map<string, Puzzle> | undefined;

export function puzzleById(id: string): Puzzle | undefined {
  byId ??= new Map(allPuzzles().map((puzzle) => [puzzle.id, puzzle]));
  return byId.get(id);
}
