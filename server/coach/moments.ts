import { highest } from '../lists.ts';
import { endsTurn } from '../rules/line.ts';
import type { Match, Move } from '../rules/match.ts';
import { letterOf, parseLetter } from '../rules/notation.ts';
import { lead, type Side, seedsInPlay } from '../rules/position.ts';
import { openingSeeds } from '../rules/setup.ts';
import { type Analyses, chance, type Examined, isFault, type Judgement } from './grades.ts';
import { losingPly, wasOpen } from './losing-move.ts';
import { distanceOf, explain, type Reason, sound } from './reasons.ts';

const MOST_MOMENTS = 3;
/** This many of each side's worst moves are played out. */
const CANDIDATES = 6;
const PLAINLY_WON = 0.9;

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
  /** It is the move that lost the game. */
  readonly losing?: true;
  /** It is a first turn that nothing punishes at once. */
  readonly theory: boolean;
}

/** After an undo, a stored reason may be that of a move which was taken back. A proof may have changed the best pit. */
function storedReason({ match, analyses }: Judged, ply: number): Reason | undefined {
  const { reason, line } = analyses[ply] ?? {};
  const pits = reason && [reason.played, reason.better].map(([first]) => parseLetter(first).pit);
  return pits?.[0] === match.moves[ply].pit && pits[1] === line?.[0] ? reason : undefined;
}

/** A fault that has not been played out is explained by the short lines that its analyses expect. */
export function momentAt(game: Judged, fault: Fault): Moment {
  const { ply, judged } = fault;
  const { side, pit } = game.match.moves[ply];
  const lines = [
    [letterOf(side, pit) + (game.analyses[ply + 1]?.expected ?? '')],
    [(game.analyses[ply] as Examined).expected],
  ];
  const [stored, before] = [storedReason(game, ply), (): Match => game.match.upTo(ply)];
  const reason = stored ? sound(stored, before) : explain(before(), lines, judged.cost);
  const punished = reason.idea && reason.turns === 1 && judged.grade !== 'inaccuracy';
  return { ...fault, reason, theory: isOpening(game.match, ply) && !punished };
}

/** The move belongs to a side's first turn of a usual game. */
export function isOpening({ moves, setup }: Match, ply: number): boolean {
  const first = moves.findIndex(endsTurn);
  const second = moves.findIndex((move, at) => at > first && endsTurn(move));
  return openingSeeds(setup) !== undefined && (second < 0 || ply <= second);
}

/** Whatever the engine thinks, the mover's store is so far behind that a person would give the game up. */
export const looksLost = ({ before, side }: Move): boolean =>
  -lead(before, side) > Math.max(6, seedsInPlay(before) / 3);

/** The losing move, if it is one of the reviewed sides'. */
function ownLosingPly({ match: { moves }, sides, judged }: Judged): number | undefined {
  const ply = losingPly(moves, judged);
  return ply !== undefined && sides.includes(moves[ply].side) ? ply : undefined;
}

/** The game was open before the move and not plainly won after it. After the losing move, it takes a blunder. */
function mattered({ match }: Judged, { ply, judged }: Fault, lost = Infinity): boolean {
  const move = match.moves[ply];
  const open = wasOpen(judged, move) && chance(judged.played.margin, move.before) < PLAINLY_WON;
  return ply === lost || (open && (ply < lost || judged.grade === 'blunder'));
}

/** Each side's losing move, then its worst faults in an open game, and then its other worst. */
function candidates(game: Judged): Fault[] {
  const { match, sides, judged: all } = game;
  const lost = ownLosingPly(game);
  const rank = (fault: Fault): number =>
    2 * Number(fault.ply === lost) + Number(mattered(game, fault, lost)) + fault.judged.drop;
  return sides.flatMap((side) =>
    all
      .flatMap((judged, ply) =>
        judged && isFault(judged) && match.moves[ply].side === side ? { ply, judged } : [],
      )
      .sort((a, b) => rank(b) - rank(a))
      .slice(0, CANDIDATES),
  );
}

/** The faults that are still to be played out. */
export const unexplained = (game: Judged): Fault[] =>
  candidates(game).filter(({ ply }) => !storedReason(game, ply));

/** A fault that a person could have seen comes before a larger one that only a search finds. */
export const weightOf = ({ judged, reason }: Moment): number =>
  judged.drop / (3 + distanceOf(reason));

/**
 * The faults most worth learning from, in the order played: the losing move, and others with an idea.
 * A fault in a decided game is shown only if there is nothing else but an opening.
 */
export function keyMoments(game: Judged): Moment[] {
  const { match } = game;
  const lost = ownLosingPly(game);
  const all = candidates(game)
    .map((fault) => momentAt(game, fault))
    .sort((a, b) => weightOf(b) - weightOf(a));
  // A first turn that is wrong in theory has lost nothing until the game is over.
  const chosen = all
    .filter((each) => each.ply === lost && (match.over || !each.theory))
    .map((each): Moment => ({ ...each, losing: true }));
  const inOneTurn = (a: number, b: number): boolean =>
    !match.moves.slice(Math.min(a, b), Math.max(a, b)).some(endsTurn);
  const isFresh = (moment: Moment): boolean =>
    !moment.theory && !chosen.some(({ ply }) => inOneTurn(ply, moment.ply));
  for (const moment of all) {
    const { idea, turns } = moment.reason;
    const plain = idea && (moment.ply < (lost ?? Infinity) || turns === 1);
    if (plain && mattered(game, moment, lost) && isFresh(moment)) chosen.push(moment);
  }
  if (chosen.every(({ theory }) => theory)) {
    const worthShowing = all.filter((each) => each.reason.idea || each.judged.played.margin <= 0);
    const worth = ({ ply, judged }: Moment): number =>
      judged.drop + Number(!looksLost(match.moves[ply]));
    const worst = highest(worthShowing.filter(isFresh), worth);
    if (worst) chosen.push(worst);
  }
  return chosen.slice(0, MOST_MOMENTS).sort((a, b) => a.ply - b.ply);
}
