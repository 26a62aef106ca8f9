/*
 * `npm run fit` refits Kalah's estimate: least squares against short searches of half-random games.
 * The searches use the weights being replaced, so each run refines the last.
 */
import { writeFileSync } from 'node:fs';
import { KALAH_ENDGAMES } from '../ai/kalah/endgames.ts';
import { OWN_THREAT, SCALE_BITS, THEIR_THREAT, threat } from '../ai/kalah/estimate.ts';
import { KalahSearch } from '../ai/kalah/search.ts';
import { KalahSolver } from '../ai/kalah/solver.ts';
import { pack } from '../ai/kalah/sow.ts';
import { WEIGHTS } from '../ai/kalah/weights.ts';
import { Budget } from '../ai/search/budget.ts';
import { Table } from '../ai/tables/table.ts';
import { packagePath } from '../paths.ts';
import { kalah } from '../rules/kalah.ts';
import { Match } from '../rules/match.ts';
import { lead, type Position, seedsInPlay } from '../rules/position.ts';
import { pick, seededRandom } from '../rules/random.ts';
import { makeSetup } from '../rules/setup.ts';

const SAMPLES = 12_000;
const PASSES = 300;

/** The indexes of the weights that a position's estimate adds up. */
function featuresOf(position: Position): number[] {
  const [a, b, c, d] = pack(position);
  const pits = [a, b, c, d].flatMap((word) => [word & 255, (word >> 8) & 255, word >> 16]);
  return [
    ...pits.map((seeds, pit) => 16 * pit + Math.min(seeds, 15)),
    OWN_THREAT + threat(a, b, c, d),
    THEIR_THREAT + threat(c, d, a, b),
  ];
}

const table = Table.empty(KALAH_ENDGAMES, 16).fill(KALAH_ENDGAMES, {}, 16);
const solver = new KalahSolver(new KalahSearch(18), table);
const random = seededRandom(1);
const samples: { features: number[]; gain: number }[] = [];
while (samples.length < SAMPLES) {
  const match = new Match(makeSetup(kalah, { seeds: pick([4, 4, 4, 5, 6], random) }));
  while (seedsInPlay(match.position) > table.seeds) {
    const { position } = match;
    const { pit, margin } = solver.solve(match, new Budget({ nodes: 3_000 }));
    samples.push({ features: featuresOf(position), gain: margin - lead(position, position.turn) });
    match.play(random() < 0.4 ? pick(match.legalPits(), random) : pit);
  }
}

const weights = WEIGHTS.map(() => 0);
for (let pass = 0; pass < PASSES; pass++) {
  for (const { features, gain } of samples) {
    const error = features.reduce((rest, feature) => rest - weights[feature], gain);
    for (const feature of features) weights[feature] += (0.004 * error) / (1 + pass / 30);
  }
}

const cells = weights.map((weight, index) => {
  const scaled = Math.round(weight * 2 ** SCALE_BITS);
  return `${index % 16 === 0 ? '\n  ' : ' '}${scaled},`;
});
writeFileSync(
  packagePath('server/ai/kalah/weights.ts'),
  '// Written by `npm run fit`. A row for each of the twelve pits by count, then two for threats.\n' +
    `// biome-ignore format: a table\nexport const WEIGHTS: readonly number[] = [${cells.join('')}\n];\n`,
);
