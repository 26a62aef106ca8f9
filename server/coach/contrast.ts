import { highest } from '../lists.ts';
import { other, type Side } from '../rules/position.ts';
import type { Pair } from './ideas/idea.ts';
import { type Line, leadAfter, lengthTo, type Whose } from './lines.ts';
import { type Source, seedsFrom } from './sources.ts';

/* What can be said of two lines that no idea tells apart: where each leads, and where the seeds come from. */

export interface Contrast {
  /** Both lines reach the end of the game. */
  readonly ended: boolean;
  /** The mover's store and the other, after the line played and after the better. */
  readonly scores: readonly (readonly number[])[];
  /** The largest part of the difference: who gets it, and what they get that way in each line. */
  readonly source: Source;
  readonly whose: Whose;
  readonly seeds: readonly number[];
}

type Part = Pick<Contrast, 'source' | 'whose' | 'seeds'> & { readonly gain: number };

/** The turn after which the lines are first half of the cost apart, or else furthest apart. */
function turnsToPart({ played, better, enough }: Pair): number | undefined {
  const apart = (turns: number): number => leadAfter(better, turns) - leadAfter(played, turns);
  if (played.leftovers && better.leftovers && apart(Infinity) > 0) return Infinity;
  const turns = Array.from(
    { length: Math.min(played.theirs.length, better.theirs.length) },
    (_, index) => index + 1,
  ).filter((each) => apart(each) > 0);
  return highest(turns, (each) => Math.min(apart(each), enough));
}

/** Nothing, if the better line never gets ahead of the other. */
export function contrastOf(pair: Pair): { turns: number; contrast: Contrast } | undefined {
  const turns = turnsToPart(pair);
  if (!turns) return undefined;
  const { side, setup } = pair.played;
  const lines = [pair.played, pair.better].map((line: Line) =>
    line.moves.slice(0, lengthTo(line, 'theirs', turns)),
  );
  const partsOf = (gainer: Side, whose: Whose): Part[] => {
    const [played, better] = lines.map((moves) => seedsFrom(setup.game, moves, gainer));
    return played.map(({ source, seeds }, index) => ({
      ...{ source, whose, seeds: [seeds, better[index].seeds] },
      gain: (better[index].seeds - seeds) * (whose === 'own' ? 1 : -1),
    }));
  };
  const [own, theirs] = [partsOf(side, 'own'), partsOf(other(side), 'theirs')];
  const parts = own.map((part, index) => [part, theirs[index]]);
  const largest = highest(parts, ([a, b]) => a.gain + b.gain) as Part[];
  const { source, whose, seeds } = largest[largest[0].gain > largest[1].gain ? 0 : 1];
  const scores = lines.map((moves) => {
    const { stores } = moves[moves.length - 1].after;
    return [stores[side], stores[other(side)]];
  });
  return { turns, contrast: { ended: turns === Infinity, scores, source, whose, seeds } };
}
