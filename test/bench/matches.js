import { Budget } from '../../dist/ai/budget.js';
import { expertPit } from '../../dist/ai/expert.js';
import { choosePit, LEVELS, playTurn } from '../../dist/ai/levels.js';
import { playerFor } from '../../dist/ai/registry.js';
import { lead } from '../../dist/rules/position.js';
import { pick, seededRandom } from '../../dist/rules/random.js';
import { matchOf, standardTable } from './engine-parts.js';

const GAMES = Number(process.env.GAMES ?? 100);
const SHORT_THINK = { nodes: Number(process.env.NODES ?? 100_000) };
const hard = (match, random) => choosePit(match, LEVELS.hard, random);
const aimless = (match, random) => pick(match.legalPits(), random);

/** Expert's final lead. */
function play(match, seat, solver, limits, opponent, random) {
  while (!match.over) {
    const budget = new Budget(limits);
    const expert = match.position.turn === seat;
    playTurn(match, () => (expert ? expertPit(match, solver, budget) : opponent(match, random)));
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

/** Each opening is two random turns, played once from each seat. `ONLY` picks games by id. */
export function expertAgainstHard() {
  const table = standardTable();
  const setups = [
    ...[4, 5, 6].map((seeds) => ({ game: 'kalah', seeds })),
    ...['oware', 'cross-wari', 'vai-lung-thlan', 'toguz-kumalak'].map((game) => ({ game })),
  ];
  for (const setup of setups.filter(({ game }) => process.env.ONLY?.includes(game) ?? true)) {
    const tally = [0, 0, 0];
    for (let game = 0; game < GAMES; game++) {
      const random = seededRandom(game >> 1);
      const match = matchOf(setup);
      for (let turn = 0; turn < 2; turn++) playTurn(match, () => aimless(match, random));
      const solver = playerFor(match.game).solver(table);
      tally[1 - Math.sign(play(match, game % 2, solver, SHORT_THINK, hard, random))]++;
    }
    const score = (100 * (tally[0] + tally[1] / 2)) / GAMES;
    console.log(
      `${Object.values(setup).join(' ')}: ${score}% (won, drawn, lost: ${tally.join(', ')})`,
    );
  }
}
