import { readFileSync } from 'node:fs';
import { type Puzzle, parsePuzzle } from '../../exercises/puzzles/puzzle.ts';
import { packagePath } from '../../paths.ts';
import type { Game } from '../../rules/game.ts';
import { GAMES } from '../../rules/games.ts';

export const puzzleFile = (game: Game): string => packagePath(`server/data/puzzles/${game.id}.txt`);

const loaded = new Map<Game, readonly Puzzle[]>();

/** A game's puzzles, in the order in which they were mined. */
export function puzzlesOf(game: Game): readonly Puzzle[] {
  const puzzles =
    loaded.get(game) ??
    readFileSync(puzzleFile(game), 'utf8')
      .trim()
      .split(/\r?\n/)
      .map((line) => parsePuzzle(game, line));
  loaded.set(game, puzzles);
  return puzzles;
}

export const allPuzzles = (): Puzzle[] => GAMES.flatMap(puzzlesOf);

let byId: Map<string, Puzzle> | undefined;

export function puzzleById(id: string): Puzzle | undefined {
  byId ??= new Map(allPuzzles().map((puzzle) => [puzzle.id, puzzle]));
  return byId.get(id);
}
