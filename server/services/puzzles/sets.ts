import type { Puzzle } from '../../exercises/puzzles/puzzle.ts';
import { drawSet, poolOf, SET_SIZE, type SetLevel } from '../../exercises/puzzles/sets.ts';
import type { Theme } from '../../exercises/puzzles/themes.ts';
import type { Game, GameId } from '../../rules/game.ts';
import { puzzlesOf } from './shipped.ts';

/** Sets draw on so many puzzles from the start of each file. Any that are added later would change them. */
const IN_SETS: Record<GameId, number> = {
  kalah: 1320,
  oware: 1320,
  'cross-wari': 250,
  'vai-lung-thlan': 250,
  'toguz-kumalak': 1320,
};

export interface SetChoice {
  readonly game: Game;
  readonly level: SetLevel;
  readonly theme: Theme | undefined;
}

const poolFor = ({ game, level, theme }: SetChoice): Puzzle[] =>
  poolOf(puzzlesOf(game).slice(0, IN_SETS[game.id]), level, theme);

export const hasSets = (choice: SetChoice): boolean => poolFor(choice).length >= SET_SIZE;

export const puzzleSet = (choice: SetChoice, set: number): Puzzle[] =>
  drawSet(poolFor(choice), set);
