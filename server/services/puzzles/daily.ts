import type { Puzzle } from '../../exercises/puzzles/puzzle.ts';
import type { Game } from '../../rules/game.ts';
import { DAY } from '../players/players.ts';
import { puzzlesOf } from './shipped.ts';

/** Hard enough to be worth a visit, and within most players' reach. */
const RATINGS = { least: 900, most: 1350 };
/** A puzzle that was opened before midnight can still be finished. */
const GRACE_MS = DAY / 24;

/** Days are counted in UTC, so that everyone has the same puzzle. */
export const dayAt = (time: number): number => Math.floor(time / DAY);

/** The milliseconds until a day begins. */
export const waitFor = (day: number): number => day * DAY - Date.now();

export const formatDay = (day: number): string => new Date(day * DAY).toISOString().slice(0, 10);

/** Ids are hashes, so their order is a shuffle, and none comes again until all have come. */
export function dailyPuzzle(game: Game, day: number): Puzzle {
  const pool = puzzlesOf(game)
    .filter(({ rating }) => rating >= RATINGS.least && rating <= RATINGS.most)
    .sort((a, b) => (a.id < b.id ? -1 : 1));
  return pool[day % pool.length];
}

/** The day for which solving a puzzle now would count, if any. */
export const dayOfPuzzle = (puzzle: Puzzle, now: number): number | undefined =>
  [...new Set([now, now - GRACE_MS].map(dayAt))].find(
    (day) => dailyPuzzle(puzzle.game, day) === puzzle,
  );

/** The days in a row up to today, or up to yesterday while today's is still open. `days` run backwards. */
export function streakOf(days: readonly number[], today: number): number {
  const last = days[0] === today ? today : today - 1;
  return days.filter((day, index) => day === last - index).length;
}
