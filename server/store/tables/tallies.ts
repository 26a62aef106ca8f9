import type { GameId } from '../../rules/game.ts';
import { formatRules, type HouseRules, parseRules } from '../../rules/house-rules.ts';
import { Queries } from '../sql.ts';
import type { Opponent, StoredGame } from './stored-game.ts';

export interface Tally {
  readonly wins: number;
  readonly losses: number;
  readonly draws: number;
}

export interface TallyLine extends Tally {
  readonly game: GameId;
  readonly rules: HouseRules;
  readonly opponent: Opponent;
}

const TALLY = `total(total) FILTER (WHERE outcome = 'win') AS wins,
  total(total) FILTER (WHERE outcome = 'loss') AS losses,
  total(total) FILTER (WHERE outcome = 'draw') AS draws`;

/** Wins, losses and draws against the computer. Triggers on the games table keep them; see the migrations. */
export class TallyStore extends Queries {
  /** The tally for this game's kind, rules and level. */
  for({ player, setup, opponent }: StoredGame): Tally {
    return this.sql.get(
      `SELECT ${TALLY} FROM results WHERE player = ? AND game = ? AND rules = ? AND opponent = ?`,
      player,
      setup.game.id,
      formatRules(setup.rules),
      opponent,
    ) as Tally;
  }

  /** Whether a player has finished a game of this kind, against anyone. Imports were not played here. */
  hasFinished(player: number, game: GameId): boolean {
    const found = this.sql.column(
      `SELECT 1 FROM results WHERE player = @player AND game = @game AND total > 0 UNION ALL
       SELECT 1 FROM games WHERE player = @player AND game = @game AND outcome <> 'playing'
         AND origin <> 'import' LIMIT 1`,
      { player, game },
    );
    return found.length > 0;
  }

  all(player: number): TallyLine[] {
    const rows = this.sql.all<Omit<TallyLine, 'rules'> & { rules: string }>(
      `SELECT game, rules, opponent, ${TALLY} FROM results WHERE player = ? AND total > 0
       GROUP BY game, rules, opponent`,
      player,
    );
    return rows.map((row) => ({ ...row, rules: parseRules(row.rules) }));
  }

  /** Finished games stop counting. A game still under way will count when it ends. */
  reset(player: number): void {
    this.sql.run(
      `UPDATE games SET counts = 0 WHERE player = ? AND counts AND outcome <> 'playing'`,
      player,
    );
    this.sql.run('DELETE FROM results WHERE player = ?', player);
  }
}
