import type { Database } from '../database.ts';

/** How much a site is used. */
export interface Census {
  /** Players who have stored something. */
  readonly players: number;
  /** Games with at least one move. */
  readonly games: number;
  /** Of those, how many were started or imported in the last seven days. */
  readonly gamesThisWeek: number;
}

const WEEK = 7 * 24 * 60 * 60 * 1000;

/** Reads only what every schema has. A player who has deleted their data is idle since time 0. */
export const censusOf = (db: Database): Census =>
  db
    .prepare(
      `SELECT (SELECT count(*) FROM players WHERE idle_since IS NULL) AS players,
         count(*) AS games, count(*) FILTER (WHERE started > ?) AS gamesThisWeek
       FROM games
       WHERE moves <> '' AND player NOT IN (SELECT id FROM players WHERE idle_since = 0)`,
    )
    .get(Date.now() - WEEK) as Census;
