import { type Analysis, bestOf, seenBy } from '../engine/search/analysis.ts';
import type { Holds } from '../engine/search/last-chance.ts';
import type { Value } from '../engine/search/solver.ts';
import { canRepeat, type Game } from '../rules/game.ts';
import type { Move } from '../rules/match.ts';
import { lead, type Position, seedsInPlay } from '../rules/position.ts';
import type { Reason } from './reasons.ts';

/** Each grade, and the least drop in the mover's chance of winning that earns it. */
const GRADES = { blunder: 0.3, mistake: 0.17, inaccuracy: 0.08, good: 0 } as const;
export type Grade = keyof typeof GRADES | 'best';

/** The engine's view of a position, and once it has been looked into, why the move played was worse. */
export interface Examined extends Analysis {
  readonly reason?: Reason;
  /** When it was made, if it is only a glance. */
  readonly glanced?: number;
  /** What a later stage found, which takes this one's place when the review ends. */
  readonly closer?: Examined;
  /** Its move was in doubt, so it has had far more time than most. */
  readonly doubted?: true;
  /** What is proven of each pit's result, from the loser's last chance on. */
  readonly holds?: Holds;
}

/** For each move, that of the position which it was played from. */
export type Analyses = readonly (Examined | undefined)[];

/** In a game that is already decided, a loss of seeds is graded as this part of itself. */
const DECIDED_SHARE = 0.4;

/** Hindsight from a shorter search than the move's own excuses it only beyond this many seeds. */
const SHALLOW_ERROR = 2;

export interface SeedsLost {
  readonly seeds: number;
  readonly exact: boolean;
}

/**
 * A seed that changes hands moves the margin by two. Where a game can end with seeds that nobody
 * scores, even a proven margin gives only a rough count.
 */
export const seedsLost = (game: Game, cost: number, exact: boolean): SeedsLost => ({
  seeds: Math.ceil(cost / 2),
  exact: exact && !canRepeat(game),
});

export interface Judgement {
  readonly grade: Grade;
  /** How far the mover's chance of winning fell, from 0 to 1. */
  readonly drop: number;
  /** How far it would have fallen in a level game. */
  readonly levelDrop: number;
  /** The grade is milder than the cost, because the game was as good as won or lost. */
  readonly decided: boolean;
  /** Seeds of final margin given up against the best move. */
  readonly cost: number;
  /** The cost is proven. */
  readonly exact: boolean;
  /** It is proven whether the game could be saved before the move, and whether it could after. */
  readonly proven: boolean;
  readonly bestPit: number;
  readonly best: Value;
  readonly played: Value;
}

const gradeOf = (drop: number): Grade =>
  (Object.entries(GRADES).find(([, least]) => drop >= least)?.[0] ?? 'good') as Grade;

export const isFault = ({ grade }: Judgement): boolean => grade !== 'best' && grade !== 'good';

export const isMistake = ({ drop }: Judgement): boolean => drop >= GRADES.mistake;

/** Of winning, from 0 to 1. A lead is safer when fewer seeds are left to play for. */
export function chance(margin: number, position: Position): number {
  const spread = 0.7 * Math.sqrt(seedsInPlay(position)) + 0.5;
  return 1 / (1 + Math.exp(-margin / spread));
}

/** The seeds by which two estimates of one position can differ and mean nothing. */
const noise = (position: Position): number => 0.5 + 0.1 * Math.sqrt(seedsInPlay(position));

/** What it does to the mover's chance to give up `cost` of the `best` margin, less `slack`. */
function dropsOf(
  position: Position,
  best: number,
  cost: number,
  slack: number,
): Pick<Judgement, 'drop' | 'levelDrop'> {
  const dropFrom = (margin: number): number =>
    chance(margin - slack / 2, position) - chance(margin - cost + slack / 2, position);
  // Between people, a game that is lost in theory is open while the stores are close.
  const practical = (best + 2 * lead(position, position.turn)) / 3;
  const levelDrop = dropFrom(cost / 2);
  return {
    levelDrop,
    drop: Math.max(dropFrom(best), dropFrom(practical), DECIDED_SHARE * levelDrop),
  };
}

/**
 * Judges a legal pit. `hindsight` is its value from a search of the position that it led to. An
 * estimate counts against the player only as far as both searches agree.
 */
export function judge(
  position: Position,
  analysis: Examined,
  pit: number,
  hindsight?: Value,
): Judgement {
  const best = bestOf(analysis);
  const seen = analysis.values[pit - 1] as Value;
  const loses = analysis.holds?.[pit - 1] === false;
  const excuses = hindsight && hindsight.margin > seen.margin && !(loses && hindsight.margin >= 0);
  const trusted = hindsight && !seen.exact && (hindsight.exact || excuses);
  const played = trusted ? hindsight : seen;
  const cost = pit === analysis.line[0] ? 0 : Math.max(0, best.margin - played.margin);
  const exact = best.exact && played.exact;
  const least = dropsOf(position, best.margin, cost, exact ? 0 : Math.min(cost, noise(position)));
  // Noise must not make a fault. Once a long search has shown one, its whole cost is the best guess.
  const shown = analysis.doubted && least.drop >= GRADES.inaccuracy;
  const { drop: bySeeds, levelDrop } = shown ? dropsOf(position, best.margin, cost, 0) : least;
  // However few seeds it costs, throwing the last chance away is a mistake.
  const drop = loses && best.margin >= 0 ? Math.max(bySeeds, GRADES.mistake) : bySeeds;
  const grade = gradeOf(drop);
  const [before, after] = [best, played].map(({ margin }) => chance(margin, position));
  return {
    grade: cost === 0 ? 'best' : grade,
    drop,
    levelDrop,
    decided: drop < GRADES.mistake && levelDrop >= GRADES.mistake && (before < 0.2 || after > 0.8),
    cost,
    exact,
    proven: exact || loses,
    bestPit: analysis.line[0],
    best,
    played,
  };
}

/** Judges each move that has been analysed so far. */
export function judgeMoves(moves: readonly Move[], analyses: Analyses): (Judgement | undefined)[] {
  return moves.map(({ before, after, side, pit, end }, ply) => {
    const [analysis, next] = [analyses[ply], analyses[ply + 1]];
    const hindsight = end
      ? { margin: lead(after, side), exact: true }
      : next && seenBy(side, after.turn, bestOf(next));
    const shallower = analysis?.doubted && !next?.doubted && !hindsight?.exact;
    const excuse =
      hindsight && shallower
        ? { ...hindsight, margin: hindsight.margin - SHALLOW_ERROR }
        : hindsight;
    return analysis && judge(before, analysis, pit, excuse);
  });
}

/**
 * How much of the mover's chance a move may have cost, by any sign: its grade, its grade at a glance,
 * a change in the value since then, or a fall over the next moves, which is how a deep mistake shows.
 */
export function doubtOf(
  ply: number,
  moves: readonly Move[],
  judged: readonly (Judgement | undefined)[],
  glanced: readonly (Judgement | undefined)[],
): number {
  const { side, before } = moves[ply];
  const { best, drop } = judged[ply] as Judgement;
  const next = Math.min(ply + 2, moves.length - 1);
  const later = seenBy(side, moves[next].side, (judged[next] as Judgement).best);
  const glance = glanced[ply] as Judgement;
  const fall = (from: number, to: number): number =>
    Math.max(
      chance(from, before) - chance(to, before),
      DECIDED_SHARE * (2 * chance((from - to) / 2, before) - 1),
    );
  const [now, then] = [best.margin, glance.best.margin];
  const change = fall(Math.max(now, then), Math.min(now, then));
  return Math.max(drop, 0.7 * glance.drop, 0.3 * change, 0.35 * fall(now, later.margin));
}
