/* `npm run openings [GAME…]` writes the lines that the explorer shows to a player with no games. */
import { writeFileSync } from 'node:fs';
import { valueOfPit } from '../engine/search/analysis.ts';
import { Budget } from '../engine/search/budget.ts';
import { GAMES, gameById } from '../games/games.ts';
import { Match } from '../rules/match.ts';
import { makeSetup } from '../rules/setup.ts';
import { openingsFile } from '../services/explorer/openings.ts';
import { solverFor } from './puzzles/soundness.ts';

const [LINES, MOVES, NODES] = [3, 6, 300_000];

for (const game of process.argv.length > 2 ? process.argv.slice(2).map(gameById) : GAMES) {
  const [match, solver] = [new Match(makeSetup(game)), solverFor(game)];
  const ranked = match
    .legalPits()
    .map((pit) => ({ pit, ...valueOfPit(pit, match, solver, new Budget({ nodes: NODES })) }))
    .sort((a, b) => b.margin - a.margin);
  const lines = ranked.slice(0, LINES).map(({ pit }) => {
    match.rewind(0);
    match.play(pit);
    while (match.moves.length < MOVES)
      match.play(solver.solve(match, new Budget({ nodes: NODES })).pit);
    return `${match.letters}\n`;
  });
  writeFileSync(openingsFile(game), lines.join(''));
}
