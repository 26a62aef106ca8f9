import Type from 'typebox';
import { GAMES } from '../../games/games.ts';
import type { Game } from '../../rules/game.ts';
import { text } from '../http/fields.ts';
import { HttpProblem } from '../http/problems.ts';

export const gameParams = Type.Object({ game: text });

/** The game that a path names. Any other name is no page. */
export function gameAt({ game: id }: { game: string }): Game {
  const game = GAMES.find((candidate) => candidate.id === id);
  if (!game) throw new HttpProblem(404, { code: 'problem.no-page' });
  return game;
}
