import { packagePath } from '../../paths.ts';
import type { Game } from '../../rules/game.ts';
import { forEachGame, linesOf } from '../shipped.ts';

export const openingsFile = ({ id }: Game): string => packagePath(`server/data/openings/${id}.txt`);

/** The engine's lines from a game's usual start, as letters, the best first. */
export const openingsOf = forEachGame((game): readonly string[] => linesOf(openingsFile(game)));
