import { among } from '../rules/errors.ts';
import { type Game, type GameId, withPits } from '../rules/game.ts';
import { parseRules } from '../rules/house-rules.ts';
import { parsePosition } from '../rules/notation.ts';
import type { Setup, SetupText } from '../rules/setup.ts';
import { BY_ID } from './list.ts';

export const GAMES: readonly Game[] = Object.values(BY_ID);
export const GAME_IDS: readonly GameId[] = GAMES.map(({ id }) => id);
export const DEFAULT_GAME: Game = GAMES[0];

export const gameById = (id: string): Game => BY_ID[among('game', id, GAME_IDS)];

export function parseSetup(text: SetupText): Setup {
  const rules = parseRules(text.rules);
  const game = withPits(gameById(text.game), rules.pits);
  return { game, rules, start: parsePosition(game, text.start) };
}

/** Normalising costs the square of a run of accents, so longer text is not tried as a name. */
const LONGEST_NAME = 200;

const bareLetters = (name: string): string =>
  name.normalize('NFD').toLowerCase().replace(/\P{L}/gu, '');

/** True if a name is one of these, whatever the case, accents, spaces and hyphens. */
export function isAmong(name: string, names: readonly string[] = []): boolean {
  if (name.length > LONGEST_NAME) return false;
  const wanted = bareLetters(name.replace(/abapa/i, '')) || bareLetters(name);
  return names.map(bareLetters).includes(wanted);
}

export const gameByName = (name: string): Game | undefined =>
  GAMES.find((game) =>
    isAmong(name, [game.name, ...(game.spellings ?? []), ...(game.cousins ?? [])]),
  );
