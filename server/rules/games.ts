import { crossWari } from './cross-wari.ts';
import { among } from './errors.ts';
import { GAME_IDS, type Game, type GameId } from './game.ts';
import { kalah } from './kalah.ts';
import { oware } from './oware.ts';
import { toguzKumalak } from './toguz-kumalak.ts';
import { vaiLungThlan } from './vai-lung-thlan.ts';

const BY_ID: Record<GameId, Game> = {
  kalah,
  oware,
  'cross-wari': crossWari,
  'vai-lung-thlan': vaiLungThlan,
  'toguz-kumalak': toguzKumalak,
};

export const GAMES: readonly Game[] = GAME_IDS.map((id) => BY_ID[id]);
export const DEFAULT_GAME: Game = kalah;

export const gameById = (id: string): Game => BY_ID[among('game', id, GAME_IDS)];

/** Normalising costs the square of a run of accents, so longer text is not tried as a name. */
const LONGEST_NAME = 200;

const bareLetters = (name: string): string =>
  name.normalize('NFD').toLowerCase().replace(/\P{L}/gu, '');

/** Finds a game by any of its names, whatever the case, accents, spaces and hyphens. */
export function gameByName(name: string): Game | undefined {
  if (name.length > LONGEST_NAME) return undefined;
  const wanted = bareLetters(name.replace(/abapa/i, '')) || bareLetters(name);
  return GAMES.find((game) => [game.name, ...game.spellings].map(bareLetters).includes(wanted));
}
