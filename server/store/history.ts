import type { GameId } from '../rules/game.ts';
import type { Sql } from './sql.ts';
import {
  decodeGame,
  type GameRow,
  type Opponent,
  type Outcome,
  SELECT_GAMES,
  type StoredGame,
} from './stored-game.ts';

export interface Filter {
  readonly game?: GameId;
  readonly opponent?: Opponent;
  readonly outcome?: Outcome;
}

export interface GameSize {
  readonly serial: number;
  readonly moves: number;
  /** In bytes. */
  readonly notes: number;
}

/** A player's games as lists, newest first. */
export class HistoryStore {
  private readonly sql: Sql;

  constructor(sql: Sql) {
    this.sql = sql;
  }

  /** Of every game, listed or not. */
  serials(player: number): number[] {
    return this.sql.column(
      'SELECT serial FROM games WHERE player = ? ORDER BY serial DESC',
      player,
    );
  }

  list(
    player: number,
    { game, opponent, outcome }: Filter,
    skip: number,
    most: number,
  ): StoredGame[] {
    const rows = this.sql.all<GameRow>(
      `${SELECT_GAMES} WHERE serial IN (
         SELECT serial FROM games WHERE player = @player AND listed
           AND game = coalesce(@game, game) AND opponent = coalesce(@opponent, opponent)
           AND outcome = coalesce(@outcome, outcome)
         ORDER BY serial DESC LIMIT @most OFFSET @skip
       ) ORDER BY serial DESC`,
      { player, game, opponent, outcome, skip, most },
    );
    return rows.map(decodeGame);
  }

  /** Of the listed games. */
  count(player: number): number {
    return this.sql.value('SELECT count(*) FROM games WHERE player = ? AND listed', player);
  }

  /** Of the listed games. */
  sizes(player: number): GameSize[] {
    return this.sql.all(
      `SELECT serial, octet_length(moves) AS moves,
         coalesce(octet_length(tags) + octet_length(branches), 0) AS notes
       FROM games LEFT JOIN notes ON notes.game = serial
       WHERE player = ? AND listed ORDER BY serial DESC`,
      player,
    );
  }
}
