import { randomBytes } from 'node:crypto';
import { InputError } from '../../rules/errors.ts';
import type { StoredGame } from '../../store/tables/stored-game.ts';
import type { Visitor } from '../players/visitor.ts';
import { Service } from '../service.ts';

/** Read-only links to whole studies. */
export class Shares extends Service {
  keyOf(game: StoredGame): string | undefined {
    return this.store.shares.keyOf(game);
  }

  open(key: string): StoredGame | undefined {
    const serial = this.store.shares.gameOf(key);
    return serial === undefined ? undefined : this.store.games.bySerial(serial);
  }

  share(visitor: Visitor, game: StoredGame): void {
    if (!game.listed) throw new InputError({ code: 'share.empty' });
    this.store.transaction(() => {
      this.players.enrolForGood(visitor);
      this.store.shares.add(game, randomBytes(16).toString('base64url'));
    });
  }

  /** Sharing again gives another link. */
  withdraw(game: StoredGame): void {
    this.store.shares.remove(game);
  }
}
