import type { Holds } from '../engine/search/last-chance.ts';
import type { Move } from '../rules/match.ts';
import { letterOf } from '../rules/notation.ts';
import { other, type Side } from '../rules/position.ts';
import { chance, type Examined, isFault, type Judgement } from './grades.ts';

/** Going by estimates, a side is still in the game with this chance of winning. */
const STILL_OPEN = 0.3;

type Judgements = readonly (Judgement | undefined)[];

export const wasOpen = ({ best }: Judgement, { before }: Move): boolean =>
  chance(best.margin, before) >= STILL_OPEN;

/** The side that has lost after the last move, or will with best play. */
export function loserOf(moves: readonly Move[], judged: Judgements): Side | undefined {
  const margin = judged.at(-1)?.played.margin;
  if (!margin) return undefined;
  const { side } = moves[moves.length - 1];
  return margin < 0 ? side : other(side);
}

/**
 * The ply of the loser's last move that turned a win or a draw into a loss. Without a proof, it is
 * the last fault that took an open game to a lost one, from which it never came back.
 */
export function losingPly(moves: readonly Move[], judged: Judgements): number | undefined {
  const loser = loserOf(moves, judged);
  for (let ply = moves.length - 1; ply >= 0; ply--) {
    const each = judged[ply];
    if (!each || moves[ply].side !== loser) continue;
    if (each.played.margin >= 0) return undefined;
    const wasLost = each.best.margin < 0 && (each.proven || !wasOpen(each, moves[ply]));
    if (isFault(each) && !wasLost) return ply;
  }
  return undefined;
}

/** An analysis whose estimates agree with what is proven of each pit's result. */
export function withHolds(analysis: Examined, holds: Holds, side: Side): Examined {
  const values = analysis.values.map((value, index) => {
    if (!value || holds[index] === null || holds[index] === value.margin >= 0) return value;
    return { margin: holds[index] ? 0 : -2, exact: false };
  });
  const marginOf = (pit: number): number => values[pit - 1]?.margin ?? -Infinity;
  const [first] = analysis.line;
  const top = values.reduce(
    (a, _, index) => (marginOf(index + 1) > marginOf(a) ? index + 1 : a),
    first,
  );
  const line = top === first ? {} : { line: [top], expected: letterOf(side, top) };
  return { ...analysis, ...line, values, holds };
}
