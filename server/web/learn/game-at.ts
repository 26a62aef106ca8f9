import Type from 'typebox';
import { GAMES } from '../../games/games.ts';
import type { Game } from '../../rules/game.ts';
import { text } from '../http/fields.ts';
import type { Frame } from '../http/layout.ts';
import { HttpProblem } from '../http/problems.ts';

export const gameParams = Type.Object({ game: text });

/** The game that an address names. Any other name is no page, and nor is content that the game lacks. */
export function gameAt(
  { game: id }: { game: string },
  has: (game: Game) => unknown = () => true,
): Game {
  const game = GAMES.find((candidate) => candidate.id === id);
  if (!game || !has(game)) throw new HttpProblem(404, { code: 'problem.no-page' });
  return game;
}

/** The frame of a page in Learn. */
export const learnFrame = (title: string, game: Game, description?: string): Frame => ({
  title,
  description,
  section: 'learn',
  game: game.id,
});
