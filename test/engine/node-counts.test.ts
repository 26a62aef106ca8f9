import { expect, test } from 'vitest';
import { Table } from '../../server/engine/endgames/table.ts';
import { playerFor } from '../../server/engine/registry.ts';
import { Budget } from '../../server/engine/search/budget.ts';
import { GAMES } from '../../server/games/games.ts';
import { formatPosition } from '../../server/rules/notation.ts';
import { seedsInPlay } from '../../server/rules/position.ts';
import { matchOf, playRandomly } from '../support/matches.ts';

// A change to a search or its weights moves these on purpose: `npx vitest run -u node-counts`.
test("each game's search visits the nodes that it did", () => {
  const searches = GAMES.flatMap((game) => {
    const { table: plan, searcher, forget } = playerFor(game);
    forget();
    const solver = searcher(plan && Table.empty(plan, 9).fill(plan, { game, rules: {} }, 9));
    const late = ({ position }) => seedsInPlay(position) <= 4 * game.rowLength;
    const opening = matchOf({ game: game.id });
    const { position } = playRandomly(
      matchOf({ game: game.id }),
      3,
      (match) => late(match) || match.moves.length > 60,
    );
    return [opening, matchOf({ game: game.id, position: formatPosition(position) })].map(
      (match) => {
        const budget = new Budget({ depth: 12 });
        const { pit, margin } = solver.solve(match, budget);
        return `${game.id} ${formatPosition(match.position)}: pit ${pit} for ${margin}, ${budget.nodes} nodes`;
      },
    );
  });
  expect(searches).toMatchInlineSnapshot(`
    [
      "kalah 4-4-4-4-4-4-4-4-4-4-4-4-0-0-S: pit 3 for 9, 2782 nodes",
      "kalah 0-1-0-0-16-1-0-4-0-0-0-0-12-14-N: pit 2 for 4, 1322 nodes",
      "oware 4-4-4-4-4-4-4-4-4-4-4-4-0-0-S: pit 6 for 0, 2536 nodes",
      "oware 0-3-2-1-2-1-5-1-6-1-2-1-13-10-N: pit 3 for 2, 2542 nodes",
      "cross-wari 6-6-6-6-6-6-6-6-6-6-6-6-0-0-S: pit 4 for 0, 4597 nodes",
      "cross-wari 18-0-1-2-1-0-8-4-8-1-1-4-21-3-N: pit 3 for 9, 541 nodes",
      "vai-lung-thlan 5-5-5-5-5-5-5-5-5-5-5-5-0-0-S: pit 6 for 0, 9231 nodes",
      "vai-lung-thlan 0-0-0-1-23-0-0-0-0-0-0-0-17-19-S: pit 5 for -1, 907 nodes",
      "toguz-kumalak 9-9-9-9-9-9-9-9-9-9-9-9-9-9-9-9-9-9-0-0-S: pit 7 for 3, 2524 nodes",
      "toguz-kumalak 9-x-2-0-0-2-25-2-1-1-0-2-3-2-x-1-1-3-63-45-N: pit 1 for -24, 2933 nodes",
      "mangala 4-4-4-4-4-4-4-4-4-4-4-4-0-0-S: pit 5 for 0, 17338 nodes",
      "mangala 1-3-0-8-1-4-0-2-2-0-0-1-11-15-N: pit 6 for -3, 1534 nodes",
      "bestemshe 5-5-5-5-5-5-5-5-5-5-0-0-S: pit 4 for -1, 701 nodes",
      "bestemshe 2-1-2-5-1-1-0-1-1-2-22-12-N: pit 4 for -26, 796 nodes",
      "ouri 4-4-4-4-4-4-4-4-4-4-4-4-0-0-S: pit 6 for 0, 796 nodes",
      "ouri 3-1-0-0-0-0-0-2-2-2-8-3-11-16-S: pit 1 for -13, 569 nodes",
      "congkak 7-7-7-7-7-7-7-7-7-7-7-7-7-7-0-0-S: pit 1 for 94, 257 nodes",
      "congkak 1-1-1-2-0-3-5-8-1-0-2-0-1-1-37-35-S: pit 7 for 10, 368 nodes",
    ]
  `);
});
