import type { GameId } from '../rules/game.ts';
import type { Status } from '../rules/match.ts';
import { Queries } from './sql.ts';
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
  /** Words that must all be in the names, the event or the date. */
  readonly search?: string;
  readonly import?: number;
}

export interface GameSize {
  readonly serial: number;
  readonly moves: number;
  /** In bytes. */
  readonly tags: number;
  readonly branches: number;
}

const MOST_WORDS = 8;

/** GLOB with a class for each letter ignores case in every script, as LIKE does only in ASCII. */
function patternOf(word: string): string {
  const yearFirst = word.replace(/^(\d\d)[./-](\d\d)[./-](\d{4})$/, '$3.$2.$1');
  const classes = [...yearFirst].map((sign) => {
    if ('./-'.includes(sign)) return '[-./]';
    return sign === ']' || sign === '^' ? sign : `[${sign.toLowerCase()}${sign.toUpperCase()}]`;
  });
  return `*${classes.join('')}*`;
}

const HAS_WORDS = `AND NOT EXISTS (
  SELECT 1 FROM json_each(@patterns) LEFT JOIN notes ON notes.game = serial
  WHERE concat_ws(' ', south, north, event,
    coalesce(date, iif(origin = 'import', NULL, date(started / 1000, 'unixepoch')))) NOT GLOB value)`;
const IN_IMPORT = 'AND serial IN (SELECT game FROM imported WHERE import = @import)';

/** A player's games as lists, newest first. */
export class HistoryStore extends Queries {
  /** Of every game, listed or not. */
  serials(player: number): number[] {
    return this.sql.column(
      'SELECT serial FROM games WHERE player = ? ORDER BY serial DESC',
      player,
    );
  }

  list(player: number, filter: Filter, skip: number, most: number): StoredGame[] {
    const { game, opponent, outcome, search = '' } = filter;
    const patterns = search.split(/\s+/, MOST_WORDS).filter(Boolean).map(patternOf);
    const rows = this.sql.all<GameRow>(
      `${SELECT_GAMES} WHERE serial IN (
         SELECT serial FROM games WHERE player = @player AND listed
           AND game = coalesce(@game, game) AND opponent = coalesce(@opponent, opponent)
           AND outcome = coalesce(@outcome, outcome)
           ${patterns.length > 0 ? HAS_WORDS : ''} ${filter.import ? IN_IMPORT : ''}
         ORDER BY serial DESC LIMIT @most OFFSET @skip
       ) ORDER BY serial DESC`,
      {
        player,
        game,
        opponent,
        outcome,
        skip,
        most,
        import: filter.import,
        patterns: JSON.stringify(patterns),
      },
    );
    return rows.map(decodeGame);
  }

  /** The results so far of two friends who play again. */
  seriesResults({ player, serial, series }: StoredGame): Status[] {
    return this.sql.column(
      `SELECT status FROM games WHERE (serial = @first OR series = @first) AND +player = @player
         AND status <> 'playing'`,
      { first: series ?? serial, player },
    );
  }

  /** Of the listed games. */
  count(player: number): number {
    return this.sql.value('SELECT count(*) FROM games WHERE player = ? AND listed', player);
  }

  /** Of the listed games. */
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
