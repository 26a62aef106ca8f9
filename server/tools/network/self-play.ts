import { type Board, LONGEST_LINE } from '../../engine/boards/board.ts';
import { INPUTS } from '../../engine/boards/inputs.ts';
import type { Threats } from '../../engine/boards/threats.ts';
import type { Endgames } from '../../engine/endgames/table.ts';
import { Negamax, type Scoring } from '../../engine/levels/negamax.ts';
import { FINE, type Network } from '../../engine/network/network.ts';
import type { Random } from '../../rules/random.ts';

/** A game starts with up to this many moves by chance, and has a share of them later. */
const CHANCE = { opening: 10, later: 0.04 };
/** A position's target is this much what followed it, and the rest its own search. */
const HINDSIGHT = 0.8;
/** The share of games that go on inside the table. The network stands in while that is built. */
const INTO_TABLE = 0.1;

export type Keep = (inputs: Int32Array, gain: number) => void;

/** What plays both sides. */
export interface Trainee {
  readonly threats: Threats;
  readonly network: Network;
  readonly table: Endgames | undefined;
}

/** Plays on from the board's position, and gives each position with what its mover should gain. */
export function selfPlay(
  board: Board,
  { threats, network, table }: Trainee,
  depth: number,
  random: Random,
  keep: Keep,
): void {
  const inputs = new Int32Array(INPUTS);
  const scoring: Scoring = {
    finished: (lead) => FINE * lead,
    open() {
      if (table && board.inPlay() <= table.seeds) {
        return FINE * (board.lead() + board.tableGain(table.values));
      }
      threats.describe(inputs);
      return FINE * board.lead() + network.gain(inputs);
    },
  };
  const search = new Negamax(board, Infinity, scoring);
  const noErrors = new Array<number>(board.game.rowLength).fill(0);
  const opening = random() * CHANCE.opening;
  const last = random() < INTO_TABLE ? 0 : (table?.seeds ?? 0);
  const line: { score: number; byChance: boolean }[] = [];
  const southern = (): number => 1 - 2 * board.turn();
  while (board.legal() !== 0 && board.inPlay() > last && line.length < LONGEST_LINE - 2 * depth) {
    let { pit, score } = search.misjudge(depth, noErrors) as { pit: number; score: number };
    const byChance = line.length < opening || random() < CHANCE.later;
    line.push({ score: southern() * score, byChance });
    if (byChance) {
      do pit = Math.floor(random() * noErrors.length);
      while (!(board.legal() & (1 << pit)));
    }
    board.play(pit);
  }

  let target = southern() * (board.legal() === 0 ? FINE * board.lead() : scoring.open(board));
  for (const { score, byChance } of line.reverse()) {
    board.undo();
    target = byChance ? score : score + HINDSIGHT * (target - score);
    threats.describe(inputs);
    keep(inputs, (southern() * target) / FINE - board.lead());
  }
}
