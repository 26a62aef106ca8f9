import { createHash, randomBytes, randomInt } from 'node:crypto';
import { InputError } from '../rules/errors.ts';
import { storageFault } from '../store/database.ts';
import type { PlayerRow } from '../store/players.ts';
import type { Store } from '../store/store.ts';
import { type Preferences, preferencesOf } from './preferences.ts';

/** Whoever made a request. They become a player when there is first something to save. */
export interface Visitor {
  player: PlayerRow | undefined;
  /** The cookie's value, if one came or one has been issued. */
  token: string | undefined;
  /** Rejects if the visitor has asked too much of the engine lately. */
  mayUseEngine(): Promise<void>;
}

declare module '../rules/facts.ts' {
  interface Facts {
    'code.unknown': unknown;
    'quota.games': { most: number; over: number };
  }
}

export const DAY = 24 * 60 * 60 * 1000;

/** No I, L, O or U, which people misread. Twenty of these carry 100 bits. */
const CODE_ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const CODE_LENGTH = 20;

/** Tokens and codes are long and random, so a fast hash protects them fully. */
const hash = (secret: string): Buffer => createHash('sha256').update(secret).digest();

const tidyCode = (code: string): string =>
  code
    .toUpperCase()
    .replace(/[^0-9A-Z]/g, '')
    .replace(/O/g, '0')
    .replace(/[IL]/g, '1');

export class Players {
  private readonly store: Store;

  constructor(store: Store) {
    this.store = store;
  }

  identify(token: string | undefined): PlayerRow | undefined {
    const player = token ? this.store.players.bySession(hash(token)) : undefined;
    if (player?.idleSince && player.idleSince < Date.now() - DAY) {
      try {
        this.store.players.setIdleSince(player.id, Date.now());
      } catch (error) {
        // Pages can be read while nothing can be saved.
        if (!storageFault(error)) throw error;
      }
    }
    return player;
  }

  /** The visitor's player, who is made now if there is none. */
  enrol(visitor: Visitor): PlayerRow {
    return (
      visitor.player ??
      this.store.transaction(() => this.signIn(visitor, this.store.players.create(Date.now())))
    );
  }

  /** From now on the player has something worth keeping, and is never swept. */
  keep(player: PlayerRow): void {
    if (player.idleSince !== null) this.store.players.setIdleSince(player.id, null);
  }

  prefer(visitor: Visitor, changes: Partial<Preferences>): void {
    this.store.transaction(() => {
      const player = this.enrol(visitor);
      const settings = JSON.stringify({ ...preferencesOf(player), ...changes });
      if (settings !== player.settings) this.store.players.saveSettings(player.id, settings);
      visitor.player = { ...player, settings };
    });
  }

  hasCode({ player }: Visitor): boolean {
    return player !== undefined && this.store.players.hasCode(player.id);
  }

  /** Makes a recovery code, which ends any earlier one. Only its hash is kept. */
  newCode(visitor: Visitor, signOutOthers: boolean): string {
    const code = Array.from({ length: CODE_LENGTH }, () => CODE_ALPHABET[randomInt(32)]).join('');
    this.store.transaction(() => {
      const player = this.enrol(visitor);
      this.store.players.setCode(player.id, hash(code));
      this.keep(player);
      if (signOutOthers) {
        this.store.players.removeOtherSessions(player.id, hash(visitor.token ?? ''));
      }
    });
    return code.replace(/(.{4})(?!$)/g, '$1-');
  }

  /** Joins this browser, and any games that it has, to the player who holds the code. */
  recover(visitor: Visitor, code: string): void {
    const owner = this.store.players.byCode(hash(tidyCode(code)));
    if (!owner) throw new InputError({ code: 'code.unknown' });
    this.store.transaction(() => {
      const { player, token } = visitor;
      if (player?.id === owner.id) return;
      if (player && token) {
        this.store.players.removeSession(hash(token));
        const empty = player.idleSince !== null;
        if (empty) this.store.players.remove(player.id);
        else this.store.players.merge(player.id, owner.id);
      }
      this.signIn(visitor, owner);
    });
  }

  /** Signs this browser out. What nobody could ever reach again is deleted. */
  forget({ player, token }: Visitor): void {
    if (!player || !token) return;
    this.store.transaction(() => {
      this.store.players.removeSession(hash(token));
      if (
        !this.store.players.hasCode(player.id) &&
        this.store.players.sessionCount(player.id) === 0
      ) {
        this.store.players.remove(player.id);
      }
    });
  }

  erase({ player }: Visitor): void {
    if (player) this.store.players.remove(player.id);
  }

  private signIn(visitor: Visitor, player: PlayerRow): PlayerRow {
    const token = randomBytes(32).toString('base64url');
    this.store.players.addSession(player.id, hash(token));
    visitor.token = token;
    visitor.player = player;
    return player;
  }
}
