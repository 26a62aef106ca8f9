import type { Analysis } from '../engine/search/analysis.ts';
import { isPerson, matchOf, type SavedGame } from '../services/games/saved-game.ts';
import { isFault, type Judgement, judgeMoves } from './grades.ts';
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

type Analyses = readonly (Analysis | undefined)[];

export function momentAt(
  { stored, match }: SavedGame,
  analyses: Analyses,
  ply: number,
  judged: Judgement,
): Moment {
  const reason = whyWorse(matchOf(stored, ply), match.moves[ply].pit, judged, analyses[ply + 1]);
  return { ply, judged, reason };
}

/** The people's faults that mattered most and could have been seen; a short refutation comes before a deep one. */
export function keyMoments(game: SavedGame, analyses: Analyses): Moment[] {
  const { stored, match } = game;
  const weight = ({ judged, reason }: Moment): number => judged.drop * VISIBILITY[reason.kind];
  return judgeMoves(match.moves, analyses)
    .flatMap((judged, ply) =>
      judged && isFault(judged) && isPerson(stored, match.moves[ply].side) ? { ply, judged } : [],
    )
    .sort((a, b) => b.judged.drop - a.judged.drop)
    .slice(0, CANDIDATES)
    .map(({ ply, judged }) => momentAt(game, analyses, ply, judged))
    .sort((a, b) => weight(b) - weight(a))
    .slice(0, MOST_MOMENTS)
    .sort((a, b) => VISIBILITY[b.reason.kind] - VISIBILITY[a.reason.kind]);
}
