import { crossWari } from './cross-wari.ts';
import { InputError, quote } from './errors.ts';
import type { Game } from './game.ts';
import { kalah } from './kalah.ts';
import { oware } from './oware.ts';
import { toguzKumalak } from './toguz-kumalak.ts';
import { vaiLungThlan } from './vai-lung-thlan.ts';

export const GAMES: readonly Game[] = [kalah, oware, crossWari, vaiLungThlan, toguzKumalak];
export const GAME_IDS: readonly string[] = GAMES.map((game) => game.id);
export const DEFAULT_GAME: Game = kalah;

export function gameById(id: string): Game {
  const game = GAMES.find((candidate) => candidate.id === id);
  if (!game) throw new InputError(`game must be one of ${GAME_IDS.join(', ')}, not ${quote(id)}`);
  return game;
}

const bareLetters = (name: string): string =>
  name.normalize('NFD').toLowerCase().replace(/\P{L}/gu, '');

/** Finds a game by any of its names, whatever the case, accents, spaces and hyphens. */
export function gameByName(name: string): Game | undefined {
  const wanted = bareLetters(name.replace(/abapa/i, '')) || bareLetters(name);
  return GAMES.find((game) => [game.name, ...game.spellings].map(bareLetters).includes(wanted));
}
