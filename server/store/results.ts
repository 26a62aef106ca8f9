import type { GameRow, Opponent } from './games.ts';
import type { Sql } from './sql.ts';

export interface Tally {
  readonly wins: number;
  readonly losses: number;
  readonly draws: number;
}

export interface ResultRow extends Tally {
  readonly game: string;
  readonly rules: string;
  readonly opponent: Opponent;
}

const TALLY = `total(total) FILTER (WHERE outcome = 'win') AS wins,
  total(total) FILTER (WHERE outcome = 'loss') AS losses,
  total(total) FILTER (WHERE outcome = 'draw') AS draws`;

/** The record against the computer. Triggers on the games table keep it; see the migrations. */
export class ResultStore {
  private readonly sql: Sql;

  constructor(sql: Sql) {
    this.sql = sql;
  }

  /** The record for the game, rules and level of this row. */
  for({ player, game, rules, opponent }: GameRow): Tally {
    return this.sql.get(
      `SELECT ${TALLY} FROM results WHERE player = ? AND game = ? AND rules = ? AND opponent = ?`,
      player,
      game,
      rules,
      opponent,
    ) as Tally;
  }

  all(player: number): ResultRow[] {
    return this.sql.all(
      `SELECT game, rules, opponent, ${TALLY} FROM results WHERE player = ? AND total > 0
       GROUP BY game, rules, opponent`,
      player,
    );
  }

  /** Finished games stop counting. A game still under way will count when it ends. */
  reset(player: number): void {
    this.sql.run(
      `UPDATE games SET counts = 0 WHERE player = ? AND counts AND outcome <> 'playing'`,
      player,
    );
    this.sql.run('DELETE FROM results WHERE player = ?', player);
  }

  /** Counts a game once more, so that its result stays when its row is removed. */
  outlive({ serial }: GameRow): void {
    this.sql.run(
      `UPDATE results SET total = total + 1 WHERE (player, game, rules, opponent, outcome) =
         (SELECT player, game, rules, opponent, outcome FROM games WHERE serial = ? AND counts)`,
      serial,
    );
  }
}
