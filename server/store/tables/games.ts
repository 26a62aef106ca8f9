import type { GameId } from '../../rules/game.ts';
import { formatSetup } from '../../rules/setup.ts';
import { Queries } from '../sql.ts';
import {
  decodeGame,
  encodeNotice,
  type GameRow,
  type GameState,
  type GameUpdate,
  type Hint,
  type NewGame,
  SELECT_GAMES,
  type StoredGame,
} from './stored-game.ts';
import { TABLE_BYTES } from './tournaments.ts';

/** What counts against a player's quota. */
export interface Usage {
  /** A tournament counts as one. */
  readonly games: number;
  /** Moves, tags, comments and variations, and tournaments' names and tables. */
  readonly bytes: number;
}

/** One game at a time. Lists of them are in `HistoryStore`. */
export class GameStore extends Queries {
  find(player: number, id: string): StoredGame | undefined {
    return this.one('id = ? AND player = ?', id, player);
  }

  kindOf(player: number, id: string): GameId | undefined {
    return this.sql.value('SELECT game FROM games WHERE id = ? AND player = ?', id, player);
  }

  bySerial(serial: number): StoredGame | undefined {
    return this.one('serial = ?', serial);
  }

  current(player: number): StoredGame | undefined {
    return this.one('player = ? AND chosen > 0 ORDER BY chosen DESC', player);
  }

  /** The last game of a kind that was current. Looking at a finished import does not count. */
  lastOfKind(player: number, game: GameId): StoredGame | undefined {
    return this.one(
      `player = ? AND chosen > 0 AND games.game = ? AND (origin <> 'import' OR status = 'playing')
       ORDER BY chosen DESC`,
      player,
      game,
    );
  }

  /** Returns the new game's serial. */
  add(player: number, game: NewGame): number {
    return this.sql.insert(
      `INSERT INTO games (id, player, game, rules, start, opponent, seat, rung, origin, status,
         outcome, counts, listed, flipped, resigned, agreed, started, moves, notice, series, recorded)
       VALUES (@id, @player, @game, @rules, @start, @opponent, @seat, @rung, @origin, @status,
         @outcome, @counts, @listed, @flipped, @resigned, @agreed, @started, @moves, @notice,
         @series, iif(@origin = 'import', length(@moves), 0))`,
      {
        ...game,
        ...formatSetup(game.setup),
        player,
        counts: Number(game.counts),
        listed: Number(game.listed),
        flipped: Number(game.flipped),
        notice: encodeNotice(game.notice),
      },
    );
  }

  makeCurrent({ player, serial }: Pick<StoredGame, 'player' | 'serial'>): void {
    const top = this.sql.get<{ serial: number; chosen: number }>(
      'SELECT serial, chosen FROM games WHERE player = ? ORDER BY chosen DESC LIMIT 1',
      player,
    );
    if (top?.serial === serial && top.chosen > 0) return;
    this.sql.run('UPDATE games SET chosen = ? WHERE serial = ?', (top?.chosen ?? 0) + 1, serial);
  }

  /** Saves the next version, unless another request got there first. */
  advance(game: StoredGame, next: GameUpdate): StoredGame | undefined {
    const takeback = Number(next.moves.length < game.moves.length);
    const changed = this.sql.run(
      `UPDATE games SET version = version + 1, takebacks = takebacks + ?, moves = ?, undone = ?,
         notice = ?, hint = NULL WHERE serial = ? AND version = ?`,
      takeback,
      next.moves,
      Number(next.undone),
      encodeNotice(next.notice),
      game.serial,
      game.version,
    );
    if (!changed) return undefined;
    // The result's columns are indexed. Leaving them alone keeps an ordinary move to one written page.
    if (next.status !== game.status || next.listed !== game.listed)
      this.setResult(game, next, next.counts);
    return {
      ...game,
      ...next,
      version: game.version + 1,
      edits: game.edits + takeback,
      hint: null,
    };
  }

  /** Leaves the version as it is. */
  setResult({ serial }: StoredGame, next: GameState, counts: boolean): void {
    this.sql.run(
      `UPDATE games SET status = @status, outcome = @outcome, resigned = @resigned, agreed = @agreed,
         counts = @counts, listed = @listed OR serial IN (SELECT game FROM notes) WHERE serial = @serial`,
      { ...next, serial, counts: Number(counts), listed: Number(next.listed) },
    );
  }

  saveHint(game: StoredGame, hint: Hint): StoredGame | undefined {
    const changed = this.sql.run(
      'UPDATE games SET hint = ?, hinted = 1 WHERE serial = ? AND version = ?',
      JSON.stringify(hint),
      game.serial,
      game.version,
    );
    return changed ? { ...game, hint, hinted: true } : undefined;
  }

  setNotice({ serial }: StoredGame, notice: StoredGame['notice']): void {
    this.sql.run('UPDATE games SET notice = ? WHERE serial = ?', encodeNotice(notice), serial);
  }

  setDay(serial: number, day: number): void {
    this.sql.run('UPDATE games SET day = ? WHERE serial = ?', day, serial);
  }

  markHinted({ serial }: StoredGame): void {
    this.sql.run('UPDATE games SET hinted = 1 WHERE serial = ?', serial);
  }

  flip({ serial }: StoredGame): void {
    this.sql.run('UPDATE games SET flipped = NOT flipped WHERE serial = ?', serial);
  }

  remove({ serial }: StoredGame): void {
    this.sql.run('DELETE FROM games WHERE serial = ?', serial);
  }

  /** Gives these of one player's games to another, and returns how many that was. */
  give(serials: readonly number[], from: number, to: number): number {
    return this.sql.run(
      'UPDATE games SET player = ? WHERE serial IN (SELECT value FROM json_each(?)) AND +player = ?',
      to,
      JSON.stringify(serials),
      from,
    );
  }

  /** True if the player has each of these games in their list. */
  hasAll(player: number, serials: readonly number[]): boolean {
    const found = this.sql.value(
      'SELECT count(*) FROM json_each(?) CROSS JOIN games ON serial = value WHERE player = ? AND listed',
      JSON.stringify(serials),
      player,
    );
    return found === serials.length;
  }

  /** Removes one of a player's games. False if they have none. */
  removeAny(player: number): boolean {
    const any = 'SELECT serial FROM games WHERE player = ? LIMIT 1';
    return this.sql.run(`DELETE FROM games WHERE serial = (${any})`, player) > 0;
  }

  /** Removes old games that nobody played in or studied, except each player's current one, and a rematch that is the last of its kind. */
  removeUnplayed(before: number, most: number): number {
    return this.sql.run(
      `DELETE FROM games WHERE serial IN (
         SELECT serial FROM games AS old WHERE NOT listed AND started < ?
           AND chosen < (SELECT max(chosen) FROM games
             WHERE player = old.player AND (old.series IS NULL OR game = old.game)) LIMIT ?)`,
      before,
      most,
    );
  }

  count(player: number): number {
    return this.sql.value('SELECT count(*) FROM games WHERE player = ?', player);
  }

  usage(player: number): Usage {
    return this.sql.get(
      `SELECT sum(games) AS games, sum(bytes) AS bytes FROM (
         SELECT count(*) AS games,
           total(octet_length(moves)) + total(octet_length(tags) + octet_length(branches)) AS bytes
         FROM games LEFT JOIN notes ON notes.game = serial WHERE player = @player
         UNION ALL
         SELECT count(*), total(octet_length(title) + octet_length(names) +
           ${TABLE_BYTES} * (SELECT count(*) FROM pairings WHERE tournament = serial))
         FROM tournaments JOIN tournament_names ON tournament = serial WHERE player = @player)`,
      { player },
    ) as Usage;
  }

  private one(where: string, ...values: unknown[]): StoredGame | undefined {
    const row = this.sql.get<GameRow>(`${SELECT_GAMES} WHERE ${where} LIMIT 1`, ...values);
    return row && decodeGame(row);
  }
}
