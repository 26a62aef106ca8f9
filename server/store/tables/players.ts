import { Queries } from '../sql.ts';
import { DEFAULT_PREFERENCES, type Preferences } from './preferences.ts';

export interface Player {
  readonly id: number;
  readonly preferences: Preferences;
  /** The last visit of a player with nothing to keep yet; null from their first move on. */
  readonly idleSince: number | null;
}

export class PlayerStore extends Queries {
  bySession(tokenHash: Buffer): Player | undefined {
    const source = 'sessions JOIN players ON id = player WHERE token_hash = ? AND NOT ended';
    return this.one(source, tokenHash);
  }

  /** True if another browser signed this session out. */
  wasEnded(tokenHash: Buffer): boolean {
    const ended = 'SELECT 1 FROM sessions WHERE token_hash = ? AND ended';
    return this.sql.get(ended, tokenHash) !== undefined;
  }

  byCode(codeHash: Buffer): Player | undefined {
    return this.one('codes JOIN players ON id = player WHERE code_hash = ?', codeHash);
  }

  create(now: number): Player {
    const id = this.sql.insert('INSERT INTO players (idle_since) VALUES (?)', now);
    return { id, preferences: DEFAULT_PREFERENCES, idleSince: now };
  }

  savePreferences(player: number, preferences: Preferences): void {
    this.sql.run(
      'UPDATE players SET settings = @settings WHERE id = @player AND settings <> @settings',
      {
        player,
        settings: JSON.stringify(preferences),
      },
    );
  }

  setCode(player: number, codeHash: Buffer): void {
    this.sql.run('DELETE FROM codes WHERE player = ?', player);
    this.sql.run('INSERT INTO codes VALUES (?, ?)', codeHash, player);
  }

  /** The hash of one of the player's codes, the same one for as long as they stay the same. */
  codeHash(player: number): Buffer | undefined {
    return (
      this.sql.value<Buffer | null>('SELECT min(code_hash) FROM codes WHERE player = ?', player) ??
      undefined
    );
  }

  codeCount(player: number): number {
    return this.sql.value('SELECT count(*) FROM codes WHERE player = ?', player);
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
    this.sql.run('INSERT INTO sessions VALUES (?, ?, 0)', tokenHash, player);
  }

  removeSession(tokenHash: Buffer): void {
    this.sql.run('DELETE FROM sessions WHERE token_hash = ?', tokenHash);
  }

  endOtherSessions(player: number, tokenHash: Buffer): void {
    this.sql.run(
      'UPDATE sessions SET ended = 1 WHERE player = ? AND token_hash <> ?',
      player,
      tokenHash,
    );
  }

  sessionCount(player: number): number {
    return this.sql.value('SELECT count(*) FROM sessions WHERE player = ? AND NOT ended', player);
  }

  /** Puts a player beyond anyone's reach, for the cleaner to erase. */
  disown(player: number): void {
    this.sql.run('DELETE FROM sessions WHERE player = ?', player);
    this.sql.run('DELETE FROM codes WHERE player = ?', player);
    this.sql.run('UPDATE players SET idle_since = 0 WHERE id = ?', player);
  }

  /** A player whom nobody can reach, to hold games that are on their way in or out. */
  createDisowned(): number {
    return this.create(0).id;
  }

  disowned(): number[] {
    return this.sql.column('SELECT id FROM players WHERE idle_since = 0');
  }

  /** Takes all that is the player's with it. */
  remove(player: number): void {
    this.sql.run('DELETE FROM players WHERE id = ?', player);
  }

  removeIdle(before: number, most: number): number {
    return this.sql.run(
      'DELETE FROM players WHERE id IN (SELECT id FROM players WHERE idle_since BETWEEN 1 AND ? LIMIT ?)',
      before,
      most,
    );
  }

  private one(source: string, secretHash: Buffer): Player | undefined {
    const row = this.sql.get<{ id: number; settings: string; idleSince: number | null }>(
      `SELECT id, settings, idle_since AS idleSince FROM ${source}`,
      secretHash,
    );
    if (!row) return undefined;
    const preferences = Object.assign({}, DEFAULT_PREFERENCES, JSON.parse(row.settings));
    return { id: row.id, preferences, idleSince: row.idleSince };
  }
}
