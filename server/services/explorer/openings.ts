import { linesOf, packagePath } from '../../paths.ts';
import type { Game } from '../../rules/game.ts';
import { forEachGame } from '../../rules/game.ts';

declare module '../../rules/game.ts' {
  interface Game {
    /** `npm run openings` has made the engine's lines for the explorer. */
    readonly openings?: true;
  }
}

export const openingsFile = ({ id }: Game): string => packagePath(`server/data/openings/${id}.txt`);

/** The engine's lines from a game's usual start, as letters, the best first. */
export const openingsOf = forEachGame((game): readonly string[] =>
  game.openings ? linesOf(openingsFile(game)) : [],
);
