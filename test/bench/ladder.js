import { playPoolRungTurn, TOP_RUNG } from '../../dist/ai/levels/ladder.js';
import { playTurn } from '../../dist/ai/levels/levels.js';
import { playerFor } from '../../dist/ai/registry.js';
import { Budget } from '../../dist/ai/search/budget.js';
import { GAMES as EVERY_GAME } from '../../dist/rules/games.js';
import { lead } from '../../dist/rules/position.js';
import { pick, seededRandom } from '../../dist/rules/random.js';
import { matchOf, scoreOf, standardTable } from './engine-parts.js';

/** Games for each step between learners. Steps that use Expert's solver get fewer. */
const GAMES = Number(process.env.GAMES ?? 400);
const SOLVER_GAMES = Number(process.env.SOLVER_GAMES ?? 60);
const TOP = { ms: Number(process.env.MS ?? 950) };
const { ONLY, RUNGS } = process.env;

/** Rung 0 is random play. */
function playAt(rung, match, random, solver) {
  if (rung === 0) playTurn(match, () => pick(match.legalPits(), random));
  else playPoolRungTurn(match, rung, random, solver, new Budget(TOP));
}

/** The upper rung's final leads, from both seats of openings of two random turns. */
function step(game, upper, solver) {
  const learners = 'moves' in (playerFor(game).rungs[upper - 1] ?? {});
  return Array.from({ length: (learners ? GAMES : SOLVER_GAMES) / 2 }, (_, opening) =>
    [0, 1].map((seat) => {
      const random = seededRandom(1000 * upper + opening);
      const match = matchOf({ game: game.id });
      for (let turn = 0; turn < 2; turn++) playAt(0, match, random);
      while (!match.over) {
        playAt(match.position.turn === seat ? upper : upper - 1, match, random, solver);
      }
      return lead(match.position, seat);
    }),
  );
}

/** Each rung against the one below. `ONLY` picks games by id, and `RUNGS` upper rungs, as `2,10`. */
export function ladder() {
  const uppers = RUNGS?.split(',').map(Number) ?? Array.from({ length: TOP_RUNG }, (_, i) => i + 1);
  for (const game of EVERY_GAME.filter(({ id }) => ONLY?.split(',').includes(id) ?? true)) {
    const solver = playerFor(game).solver(standardTable(game));
    for (const upper of uppers) {
      const pairs = step(game, upper, solver);
      const lost = pairs.flat().filter((margin) => margin < 0).length / (2 * pairs.length);
      const verdict =
        upper === 1
          ? `random play wins ${(100 * lost).toFixed(1)}% on rung 1`
          : `rung ${upper} scores ${scoreOf(pairs)}`;
      console.log(`${game.name}: ${verdict}`);
    }
  }
}
