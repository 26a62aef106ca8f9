import { Match } from '../rules/match.ts';
import type { Findings } from './findings.ts';
import { isFault, type Judgement } from './grades.ts';
import { type FaultReason, whyWorse } from './reasons.ts';

const MOST_MOMENTS = 3;
/** Only this many of the worst moves are looked into. */
const CANDIDATES = 6;

/** How much a fault is worth showing, by how easily a person could have seen its refutation. */
const VISIBILITY: Record<FaultReason['kind'], number> = {
  allowed: 1,
  missed: 1,
  ended: 1,
  later: 0.6,
  line: 0.3,
};

/** A move that went wrong, and why. */
export interface Moment {
  /** The number of moves played before it. */
  readonly ply: number;
  readonly judged: Judgement;
  readonly reason: FaultReason;
}

type Found = Omit<Findings, 'moments'>;

export function momentAt({ match, analyses }: Found, ply: number, judged: Judgement): Moment {
  const before = new Match(match.setup, match.letters.slice(0, ply));
  return { ply, judged, reason: whyWorse(before, match.moves[ply].pit, judged, analyses[ply + 1]) };
}

/** The people's faults that mattered most and could have been seen; a short refutation comes before a deep one. */
export function keyMoments(found: Found): Moment[] {
  const { match, sides } = found;
  const weight = ({ judged, reason }: Moment): number => judged.drop * VISIBILITY[reason.kind];
  return found.judged
    .flatMap((judged, ply) =>
      judged && isFault(judged) && sides.includes(match.moves[ply].side) ? { ply, judged } : [],
    )
    .sort((a, b) => b.judged.drop - a.judged.drop)
    .slice(0, CANDIDATES)
    .map(({ ply, judged }) => momentAt(found, ply, judged))
    .sort((a, b) => weight(b) - weight(a))
    .slice(0, MOST_MOMENTS)
    .sort((a, b) => VISIBILITY[b.reason.kind] - VISIBILITY[a.reason.kind]);
}
