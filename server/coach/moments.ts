import { endsTurn } from '../rules/line.ts';
import { Match } from '../rules/match.ts';
import { letterOf, parseLetter } from '../rules/notation.ts';
import type { Side } from '../rules/position.ts';
import { openingSeeds } from '../rules/setup.ts';
import { type Analyses, type Examined, isFault, type Judgement } from './grades.ts';
import { distanceOf, explain, type Reason } from './reasons.ts';

const MOST_MOMENTS = 3;
/** This many of each side's worst moves are played out. */
const CANDIDATES = 8;

/** A game with its moves judged. */
export interface Judged {
  readonly match: Match;
  /** Only these sides' faults are shown. */
  readonly sides: readonly Side[];
  readonly analyses: Analyses;
  readonly judged: readonly (Judgement | undefined)[];
}

export interface Fault {
  /** The number of moves played before it. */
  readonly ply: number;
  readonly judged: Judgement;
}

/** A move that went wrong, and why. */
export interface Moment extends Fault {
  readonly reason: Reason;
}

export const matchAt = ({ match }: Judged, ply: number): Match =>
  new Match(match.setup, match.letters.slice(0, ply));

/** After an undo, a stored reason may be that of a move which was taken back. */
function storedReason({ match, analyses }: Judged, ply: number): Reason | undefined {
  const reason = analyses[ply]?.reason;
  return reason && parseLetter(reason.played[0]).pit === match.moves[ply].pit ? reason : undefined;
}

/** A fault that has not been played out is explained by the short lines that its analyses expect. */
export function momentAt(game: Judged, fault: Fault): Moment {
  const { ply, judged } = fault;
  const { side, pit } = game.match.moves[ply];
  const lines = [
    [letterOf(side, pit) + (game.analyses[ply + 1]?.expected ?? '')],
    [(game.analyses[ply] as Examined).expected],
  ];
  const reason = storedReason(game, ply) ?? explain(matchAt(game, ply), lines, judged.cost);
  return { ...fault, reason };
}

/** The move belongs to a side's first turn of a usual game. */
export function isOpening({ moves, setup }: Match, ply: number): boolean {
  const first = moves.findIndex(endsTurn);
  const second = moves.findIndex((move, at) => at > first && endsTurn(move));
  return openingSeeds(setup) !== undefined && (second < 0 || ply <= second);
}

/** An opening is a fault only if it is a mistake, and is punished at once. */
export const isOnlyTheory = ({ match }: Judged, { ply, judged, reason }: Moment): boolean =>
  isOpening(match, ply) && !(reason.idea && reason.turns === 1 && judged.grade !== 'inaccuracy');

const candidates = ({ match, sides, judged: all }: Judged): Fault[] =>
  sides.flatMap((side) =>
    all
      .flatMap((judged, ply) =>
        judged && isFault(judged) && match.moves[ply].side === side ? { ply, judged } : [],
      )
      .sort((a, b) => b.judged.drop - a.judged.drop)
      .slice(0, CANDIDATES),
  );

/** The faults that are still to be played out. */
export const unexplained = (game: Judged): Fault[] =>
  candidates(game).filter(({ ply }) => !storedReason(game, ply));

/** A fault that a person could have seen comes before a larger one that only a search finds. */
export const weightOf = ({ judged, reason }: Moment): number =>
  judged.drop / (3 + distanceOf(reason));

/** The faults most worth learning from, in the order played. If none has an idea, the worst that left no win is shown. */
export function keyMoments(game: Judged): Moment[] {
  const { moves } = game.match;
  const all = candidates(game)
    .map((fault) => momentAt(game, fault))
    .filter((moment) => !isOnlyTheory(game, moment))
    .sort((a, b) => weightOf(b) - weightOf(a));
  const inOneTurn = (a: number, b: number): boolean =>
    !moves.slice(Math.min(a, b), Math.max(a, b)).some(endsTurn);
  const chosen: Moment[] = [];
  for (const moment of all.filter(({ reason }) => reason.idea)) {
    const idle = moment.judged.decided && chosen.length > 0;
    if (!idle && !chosen.some(({ ply }) => inOneTurn(ply, moment.ply))) chosen.push(moment);
  }
  if (chosen.length === 0) return all.filter(({ judged }) => judged.played.margin <= 0).slice(0, 1);
  return chosen.slice(0, MOST_MOMENTS).sort((a, b) => a.ply - b.ply);
}
