import type { Tag } from '../../records/record.ts';
import type { GameId } from '../../rules/game.ts';
import type { Status } from '../../rules/match.ts';
import { Queries } from '../sql.ts';
import type { Opponent, Outcome, StoredGame } from './stored-game.ts';

interface SeriesResult {
  readonly serial: number;
  readonly game: string;
  readonly status: Status;
}

export interface Filter {
  readonly game?: GameId;
  readonly opponent?: Opponent;
  readonly outcome?: Outcome;
  /** Words that must all be in the names, clubs, event, place, date, game or level. */
  readonly search?: string;
  /** What the reader calls a game's kind and level, for a search. */
  namesOf?(game: Searchable): string;
  readonly import?: number;
}

export interface GameSize {
  readonly serial: number;
  readonly moves: number;
  /** In bytes. */
  readonly tags: number;
  readonly branches: number;
}

/** What a search reads of a game. */
export interface Searchable
  extends Pick<StoredGame, 'origin' | 'started' | 'day' | 'opponent' | 'rung'> {
  readonly game: GameId;
  readonly tags: readonly Tag[];
}

const IN_IMPORT = 'AND serial IN (SELECT game FROM imported WHERE import = @import)';

/** A player's games as lists, newest first. */
export class HistoryStore extends Queries {
  /** The serials of all their games, listed or not. */
  serials(player: number): number[] {
    return this.sql.column(
      'SELECT serial FROM games WHERE player = ? ORDER BY serial DESC',
      player,
    );
  }

  /** The serials of the listed games that pass a filter. Its words are left to the caller. -1 is no limit. */
  list(player: number, filter: Filter, skip = 0, most = -1): number[] {
    const { game, opponent, outcome } = filter;
    return this.sql.column(
      `SELECT serial FROM games WHERE player = @player AND listed
         AND game = coalesce(@game, game) AND opponent = coalesce(@opponent, opponent)
         AND outcome = coalesce(@outcome, outcome) ${filter.import ? IN_IMPORT : ''}
       ORDER BY serial DESC LIMIT @most OFFSET @skip`,
      { player, game, opponent, outcome, skip, most, import: filter.import },
    );
  }

  searchable(player: number, serial: number): Searchable | undefined {
    const row = this.sql.get<Omit<Searchable, 'tags'> & { tags: string | null }>(
      `SELECT origin, started, day, games.game, opponent, rung, tags
       FROM games LEFT JOIN notes ON notes.game = serial
       WHERE serial = ? AND player = ?`,
      serial,
      player,
    );
    return row && { ...row, tags: JSON.parse(row.tags ?? '[]') };
  }

  /** The results so far of two friends who play again. */
  seriesResults({ player, serial, series }: StoredGame): SeriesResult[] {
    return this.sql.all(
      `SELECT serial, game, status FROM games WHERE (serial = @first OR series = @first) AND +player = @player
         AND status <> 'playing' ORDER BY serial`,
      { first: series ?? serial, player },
    );
  }

  /** Counts only the listed games. */
  count(player: number): number {
    return this.sql.value('SELECT count(*) FROM games WHERE player = ? AND listed', player);
  }

  /** The size of each listed game. */
  sizes(player: number): GameSize[] {
    return this.sql.all(
      `SELECT serial, octet_length(moves) AS moves,
         coalesce(octet_length(tags), 0) AS tags, coalesce(octet_length(branches), 0) AS branches
       FROM games LEFT JOIN notes ON notes.game = serial
       WHERE player = ? AND listed ORDER BY serial DESC`,
      player,
    );
  }
}
