import { readFileSync } from 'node:fs';
import type { Game } from '../rules/game.ts';

export const linesOf = (file: string): string[] => readFileSync(file, 'utf8').trim().split(/\r?\n/);

/** Loads a game's data when it is first asked for, and keeps it. */
export function forEachGame<T>(load: (game: Game) => T): (game: Game) => T {
  const loaded = new Map<Game, T>();
  return (game) => {
    if (!loaded.has(game)) loaded.set(game, load(game));
    return loaded.get(game) as T;
  };
}
