import type { Sql } from './sql.ts';

export interface PlayerRow {
  readonly id: number;
  /** JSON. */
  readonly settings: string;
  readonly idleSince: number | null;
}

const COLUMNS = 'id, settings, idle_since AS idleSince';

export class PlayerStore {
  private readonly sql: Sql;

  constructor(sql: Sql) {
    this.sql = sql;
  }

  bySession(tokenHash: Buffer): PlayerRow | undefined {
    return this.sql.get(
      `SELECT ${COLUMNS} FROM sessions JOIN players ON id = player WHERE token_hash = ?`,
      tokenHash,
    );
  }

  byCode(codeHash: Buffer): PlayerRow | undefined {
    return this.sql.get(
      `SELECT ${COLUMNS} FROM codes JOIN players ON id = player WHERE code_hash = ?`,
      codeHash,
    );
  }

  create(now: number): PlayerRow {
    const id = this.sql.insert('INSERT INTO players (idle_since) VALUES (?)', now);
    return { id, settings: '{}', idleSince: now };
  }

  saveSettings(player: number, settings: string): void {
    this.sql.run('UPDATE players SET settings = ? WHERE id = ?', settings, player);
  }

  setCode(player: number, codeHash: Buffer): void {
    this.sql.run('DELETE FROM codes WHERE player = ?', player);
    this.sql.run('INSERT INTO codes VALUES (?, ?)', codeHash, player);
  }

  hasCode(player: number): boolean {
    return this.sql.get('SELECT 1 FROM codes WHERE player = ?', player) !== undefined;
  }

  /** With null, the player is kept for good. */
  setIdleSince(player: number, time: number | null): void {
    this.sql.run(
      'UPDATE players SET idle_since = ? WHERE id = ? AND idle_since IS NOT NULL',
      time,
      player,
    );
  }

  addSession(player: number, tokenHash: Buffer): void {
    this.sql.run('INSERT INTO sessions VALUES (?, ?)', tokenHash, player);
  }

  removeSession(tokenHash: Buffer): void {
    this.sql.run('DELETE FROM sessions WHERE token_hash = ?', tokenHash);
  }

  removeOtherSessions(player: number, tokenHash: Buffer): void {
    this.sql.run('DELETE FROM sessions WHERE player = ? AND token_hash <> ?', player, tokenHash);
  }

  sessionCount(player: number): number {
    return this.sql.all('SELECT 1 FROM sessions WHERE player = ?', player).length;
  }

  /** Takes the player's sessions, codes, games, reviews and results with it. */
  remove(player: number): void {
    this.sql.run('DELETE FROM players WHERE id = ?', player);
  }

  /** Gives one player's games, results, codes and browsers to another, and removes the first. */
  merge(from: number, into: number): void {
    this.sql.run('UPDATE games SET player = ? WHERE player = ?', into, from);
    this.sql.run('UPDATE sessions SET player = ? WHERE player = ?', into, from);
    this.sql.run('UPDATE codes SET player = ? WHERE player = ?', into, from);
    this.sql.run(
      `INSERT INTO results SELECT ?, game, rules, opponent, outcome, total FROM results WHERE player = ?
       ON CONFLICT DO UPDATE SET total = total + excluded.total`,
      into,
      from,
    );
    this.remove(from);
  }

  removeIdle(before: number, most: number): number {
    return this.sql.run(
      'DELETE FROM players WHERE id IN (SELECT id FROM players WHERE idle_since < ? LIMIT ?)',
      before,
      most,
    );
  }
}
