import type { Puzzle } from '../../exercises/puzzles/puzzle.ts';
import type { Game } from '../../rules/game.ts';
import type { Daily } from '../../store/tables/puzzles.ts';
import { DAY, dayAt, HOUR, startOf, type Zone } from '../days.ts';
import { puzzlesOf } from './shipped.ts';

/** Hard enough to be worth a visit, and within most players' reach. */
const RATINGS = { least: 900, most: 1350 };
/** A puzzle that was opened before midnight can still be finished. */
const GRACE_MS = HOUR;

/** Ids are hashes, so their order is a shuffle, and none comes again until all have come. */
export function dailyPuzzle(game: Game, day: number): Puzzle {
  const pool = puzzlesOf(game)
    .filter(({ rating }) => rating >= RATINGS.least && rating <= RATINGS.most)
    .sort((a, b) => (a.id < b.id ? -1 : 1));
  return pool[day % pool.length];
}

/** The day for which solving a puzzle now would count, if any. */
export const dayOfPuzzle = (puzzle: Puzzle, now: number, zone: Zone): number | undefined =>
  [...new Set([now, now - GRACE_MS].map((time) => dayAt(time, zone)))].find(
    (day) => dailyPuzzle(puzzle.game, day) === puzzle,
  );

export const dailyOf = (day: number, zone: Zone): Daily => ({ day, ends: startOf(day + 1, zone) });

/** Whoever flies east may skip a date. They have missed no day unless a whole one, of 23 hours or more, lay between. */
const follows = (later: Daily, earlier: Daily): boolean =>
  later.day - earlier.day <= 1 || later.ends - earlier.ends < 2 * DAY - HOUR;

/** The days in a row, while today's can still join them. `solved` runs backwards, and after a flight west may begin with tomorrow. */
export function streakOf(solved: readonly Daily[], today: Daily): number {
  const broken = solved.findIndex((each, index) => !follows(solved[index - 1] ?? today, each));
  return broken < 0 ? solved.length : broken;
}
