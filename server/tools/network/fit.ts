import { Board } from '../../engine/boards/board.ts';
import { INPUTS } from '../../engine/boards/inputs.ts';
import { Threats } from '../../engine/boards/threats.ts';
import type { Endgames } from '../../engine/endgames/table.ts';
import { Network } from '../../engine/network/network.ts';
import type { Game } from '../../rules/game.ts';
import { Match } from '../../rules/match.ts';
import { pick, seededRandom } from '../../rules/random.ts';
import { makeSetup } from '../../rules/setup.ts';
import { makeLearner } from './learner.ts';
import { selfPlay } from './self-play.ts';

/** Some rounds of self-play at one depth. The pace of learning falls evenly through them. */
export interface Stage {
  readonly rounds: number;
  readonly depth: number;
  readonly pace: readonly [from: number, to: number];
}

/** A round plays this many positions, then learns from some of the latest, picked by chance. */
const ROUND = { played: 20_000, learnt: 40_000, latest: 1_000_000 };

/** Fits a network from nothing but the rules. The same arguments give the same weights. */
export function fitNetwork(
  game: Game,
  table: Endgames | undefined,
  stages: readonly Stage[],
  report: (stage: Stage, meanError: number) => void,
): Int16Array {
  const random = seededRandom(1);
  const learner = makeLearner(game.rowLength, random);
  const samples = new Int32Array(ROUND.latest * INPUTS);
  const gains = new Float32Array(ROUND.latest);
  const seedChoices = [game.defaultSeeds, ...game.seedChoices];
  const board = new Board(game, game.rules);
  const threats = new Threats(board);
  let kept = 0;

  function keep(inputs: Int32Array, gain: number): void {
    samples.set(inputs, (kept % ROUND.latest) * INPUTS);
    gains[kept++ % ROUND.latest] = gain;
  }

  function play(depth: number): void {
    const network = new Network(game.rowLength, learner.rounded());
    for (const enough = kept + ROUND.played; kept < enough; ) {
      const match = new Match(makeSetup(game, { seeds: pick(seedChoices, random) }));
      selfPlay(board.load(match, true), { threats, network, table }, depth, random, keep);
    }
  }

  function learn(pace: number): number {
    // The first games are poor ones, so at first it remembers less.
    const remembered = Math.min(ROUND.latest, Math.max(ROUND.played, kept / 4));
    let errors = 0;
    for (let step = 0; step < ROUND.learnt; step++) {
      const sample = (kept - 1 - Math.floor(random() * remembered)) % ROUND.latest;
      errors += Math.abs(learner.learn(samples, sample * INPUTS, gains[sample], pace));
    }
    return errors / ROUND.learnt;
  }

  for (const stage of stages) {
    const [from, to] = stage.pace;
    let meanError = 0;
    for (let round = 1; round <= stage.rounds; round++) {
      play(stage.depth);
      meanError = learn(from + ((to - from) * round) / stage.rounds);
    }
    report(stage, meanError);
  }
  return learner.rounded();
}
