import { hash as digest, randomBytes } from 'node:crypto';
import { saveIfPossible } from '../../store/database.ts';
import type { Store } from '../../store/store.ts';
import type { Player } from '../../store/tables/players.ts';
import type { Preferences } from '../../store/tables/preferences.ts';
import { DAY } from '../days.ts';
import { stopIfProbe, type Visitor } from './visitor.ts';

/** Tokens and codes are long and random, so a fast hash protects them fully. */
export const hash = (secret: string): Buffer => Buffer.from(digest('sha256', secret), 'hex');

/** The browser left its player while this request waited. A new player would take the place of its present one. */
export class PlayerChangedError extends Error {}

/** Who a visitor is, and their settings. */
export class Players {
  private readonly store: Store;

  constructor(store: Store) {
    this.store = store;
  }

  identify(token: string | undefined): Player | undefined {
    return token ? this.store.players.bySession(hash(token)) : undefined;
  }

  /** Puts off the sweep of a player who has nothing to keep yet. */
  noteVisit({ player, isProbe }: Visitor): void {
    if (isProbe || !player?.idleSince || player.idleSince > Date.now() - DAY) return;
    saveIfPossible(() => this.store.players.setIdleSince(player.id, Date.now()));
  }

  wasSignedOut(token: string | undefined): boolean {
    return Boolean(token && this.store.players.wasEnded(hash(token)));
  }

  /** Looks again, because another tab may have changed or deleted the player while this request waited. */
  confirm(visitor: Visitor): void {
    if (!visitor.token) return;
    visitor.player = this.identify(visitor.token);
    if (!visitor.player) throw new PlayerChangedError();
  }

  /** The visitor's player, who is made now if there is none. */
  enrol(visitor: Visitor): Player {
    stopIfProbe(visitor);
    this.confirm(visitor);
    return (
      visitor.player ??
      this.store.transaction(() => this.signIn(visitor, this.store.players.create(Date.now())))
    );
  }

  /** From now on the player has something worth keeping, and is never swept. */
  keep(player: Player): void {
    if (player.idleSince !== null) this.store.players.setIdleSince(player.id, null);
  }

  enrolForGood(visitor: Visitor): Player {
    const player = this.enrol(visitor);
    this.keep(player);
    return player;
  }

  prefer(visitor: Visitor, changes: Partial<Preferences>): void {
    this.store.transaction(() => {
      const player = this.enrol(visitor);
      const games = { ...player.preferences.games, ...changes.games };
      const preferences = { ...player.preferences, ...changes, games };
      this.store.players.savePreferences(player.id, preferences);
      visitor.player = { ...player, preferences };
    });
  }

  signIn(visitor: Visitor, player: Player): Player {
    const token = randomBytes(32).toString('base64url');
    this.store.players.addSession(player.id, hash(token));
    visitor.token = token;
    visitor.player = player;
    return player;
  }
}
