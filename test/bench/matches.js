import { playExpertTurn } from '../../dist/engine/levels/expert.js';
import { LEVELS, playLevelTurn, playTurn } from '../../dist/engine/levels/levels.js';
import { playerFor } from '../../dist/engine/registry.js';
import { Budget } from '../../dist/engine/search/budget.js';
import { GAME_IDS } from '../../dist/games/games.js';
import { lead } from '../../dist/rules/position.js';
import { pick, seededRandom } from '../../dist/rules/random.js';
import { matchOf, standardTable } from './engine-parts.js';

const GAMES = Number(process.env.GAMES ?? 100);
const SHORT_THINK = { nodes: Number(process.env.NODES ?? 50_000) };
const hard = (match, random) => playLevelTurn(match, LEVELS.hard, random);
const aimless = (match, random) => playTurn(match, () => pick(match.legalPits(), random));

/** Expert's final lead. */
function play(match, seat, solver, limits, opponent, random) {
  while (!match.over) {
    if (match.position.turn === seat) playExpertTurn(match, solver, new Budget(limits));
    else opponent(match, random);
  }
  return lead(match.position, seat);
}

export function expertFirst() {
  const table = standardTable();
  for (const [seeds, proven] of [
    [3, 2],
    [4, 8],
  ]) {
    for (const [name, opponent] of Object.entries({ Hard: hard, 'random play': aimless })) {
      const leads = Array.from({ length: GAMES }, (_, game) => {
        const match = matchOf({ seeds });
        const solver = playerFor(match.game).solver(table);
        return play(match, 0, solver, { ms: 950 }, opponent, seededRandom(game));
      });
      const atLeast = (margin) => leads.filter((value) => value >= margin).length;
      console.log(
        `${seeds} seeds against ${name}: won ${atLeast(1)} of ${GAMES}, ${atLeast(proven)} by ${proven} or more`,
      );
    }
  }
}

/** Different openings of three random turns, in which a quick search sees neither side far ahead. */
function fairOpenings(setup, wanted, table) {
  const random = seededRandom(1);
  const openings = new Set();
  for (let tries = 0; openings.size < wanted && tries < 5_000; tries++) {
    const match = matchOf(setup);
    for (let turn = 0; turn < 3; turn++) aimless(match, random);
    const { margin } = playerFor(match.game)
      .solver(table)
      .solve(match, new Budget({ nodes: 20_000 }));
    if (Math.abs(margin) <= 2 + match.setup.start.pits[0] / 2) openings.add(match.letters);
  }
  if (openings.size < wanted) throw new Error(`Only ${openings.size} fair openings were found`);
  return [...openings];
}

/** Each opening is played once from each seat. `ONLY` picks games by id. */
export function expertAgainstHard() {
  const setups = [
    ...[4, 5, 6].map((seeds) => ({ game: 'kalah', seeds })),
    ...GAME_IDS.filter((game) => game !== 'kalah').map((game) => ({ game })),
  ];
  for (const setup of setups.filter(({ game }) => process.env.ONLY?.includes(game) ?? true)) {
    const table = standardTable(matchOf(setup).game);
    const openings = fairOpenings(setup, GAMES / 2, table);
    const tally = [0, 0, 0];
    for (let game = 0; game < GAMES; game++) {
      const random = seededRandom(game);
      const match = matchOf({ ...setup, moves: openings[game >> 1] });
      const solver = playerFor(match.game).solver(table);
      tally[1 - Math.sign(play(match, game % 2, solver, SHORT_THINK, hard, random))]++;
    }
    const score = (100 * (tally[0] + tally[1] / 2)) / GAMES;
    console.log(
      `${Object.values(setup).join(' ')}: ${score}% (won, drawn, lost: ${tally.join(', ')})`,
    );
  }
}
