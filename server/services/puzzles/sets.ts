import type { Puzzle } from '../../exercises/puzzles/puzzle.ts';
import { drawSet, poolOf, SET_SIZE, type SetLevel } from '../../exercises/puzzles/sets.ts';
import type { Theme } from '../../exercises/puzzles/themes.ts';
import type { Game } from '../../rules/game.ts';
import { puzzlesOf } from './shipped.ts';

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
