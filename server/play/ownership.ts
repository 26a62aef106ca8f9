import { randomInt } from 'node:crypto';
import { InputError } from '../rules/errors.ts';
import type { Fact } from '../rules/facts.ts';
import { storageFault } from '../store/database.ts';
import type { Player } from '../store/players.ts';
import type { Store } from '../store/store.ts';
import { pacer } from './pace.ts';
import { hash, type Players } from './players.ts';
import type { Quota } from './quota.ts';
import { idOf, type Visitor } from './visitor.ts';

declare module '../rules/facts.ts' {
  interface Facts {
    'code.unknown': Bare;
    'code.no-room': { cause: Fact };
    'done.nobody': Bare;
    'done.already-here': Bare;
    'done.signed-in': Bare;
    'done.switched': Bare;
    'done.merged': { games: number };
    'done.nothing-to-merge': Bare;
    'done.forgotten': Bare;
    'done.forgotten-and-deleted': Bare;
    'done.deleted': Bare;
    'done.deleting': Bare;
  }
}

/** No I, L, O or U, which people misread. Twenty of these carry 100 bits. */
const CODE_ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const CODE_LENGTH = 20;
/** Games go in batches of this long, as one may be a thousand times the size of another. */
const ERASE_MS = 5;

const hashOfCode = (code: string): Buffer =>
  hash(
    code
      .toUpperCase()
      .replace(/[^0-9A-Z]/g, '')
      .replace(/O/g, '0')
      .replace(/[IL]/g, '1'),
  );

export interface Recovery {
  readonly done: Fact;
  /** The hash of the code of the player whom this browser left. It is what `merge` takes. */
  readonly left?: Buffer;
}

/** Which browsers reach which player: codes, merging, forgetting and deleting. Each says what it did. */
export class Ownership {
  private readonly store: Store;
  private readonly players: Players;
  private readonly quota: Quota;

  constructor(store: Store, players: Players, quota: Quota) {
    this.store = store;
    this.players = players;
    this.quota = quota;
  }

  /** Tells one code from the next, and says nothing about either. Absent if there is no code. */
  codeMark(visitor: Visitor): string | undefined {
    return this.store.players.codeHash(idOf(visitor))?.toString('hex', 0, 4);
  }

  holdsCode(visitor: Visitor, code: string): boolean {
    return this.store.players.byCode(hashOfCode(code))?.id === idOf(visitor);
  }

  /** Makes a recovery code, which ends any earlier one. Only its hash is kept. */
  newCode(visitor: Visitor, signOutOthers: boolean): string {
    const code = Array.from({ length: CODE_LENGTH }, () => CODE_ALPHABET[randomInt(32)]).join('');
    this.store.transaction(() => {
      const player = this.players.enrolForGood(visitor);
      this.store.players.setCode(player.id, hashOfCode(code));
      if (signOutOthers) {
        this.store.players.removeOtherSessions(player.id, hash(visitor.token ?? ''));
      }
    });
    return code.replace(/(.{4})(?!$)/g, '$1-');
  }

  /**
   * Signs this browser in as the code's player. A player here who has a code of their own is left
   * whole. One who has none could never be reached again, so their games come along.
   */
  recover(visitor: Visitor, code: string): Recovery {
    const { players } = this.store;
    const owner = players.byCode(hashOfCode(code));
    if (!owner) throw new InputError({ code: 'code.unknown' });
    const { player, token = '' } = visitor;
    if (player?.id === owner.id) return { done: { code: 'done.already-here' } };
    return this.store.transaction((): Recovery => {
      const left = player && players.codeHash(player.id);
      let done: Fact = { code: left ? 'done.switched' : 'done.signed-in' };
      players.removeSession(hash(token));
      if (player && !left) {
        if (player.idleSince === null) done = this.join(player, owner);
        else players.remove(player.id);
      }
      this.players.signIn(visitor, owner);
      return { done, left };
    });
  }

  /** How many games a merge would move. Absent if that player is gone, or is this one by now. */
  mergeable(visitor: Visitor, left: Buffer): number | undefined {
    const other = this.store.players.byCode(left);
    return other && other.id !== idOf(visitor) ? this.store.history.count(other.id) : undefined;
  }

  merge({ player }: Visitor, left: Buffer | undefined): Fact {
    const other = left && this.store.players.byCode(left);
    if (!player || !other || other.id === player.id) return { code: 'done.nothing-to-merge' };
    return this.store.transaction(() => this.join(other, player));
  }

  /** Signs this browser out. What nobody could ever reach again is deleted. */
  async forget(visitor: Visitor): Promise<Fact> {
    const { player, token } = visitor;
    const { players } = this.store;
    if (!player || !token) return { code: 'done.nobody' };
    if (players.codeHash(player.id) || players.sessionCount(player.id) > 1) {
      players.removeSession(hash(token));
      return { code: 'done.forgotten' };
    }
    const done = await this.erase(visitor);
    return done.code === 'done.deleted' ? { code: 'done.forgotten-and-deleted' } : done;
  }

  /** The player is out of reach at once. If the rest is cut short, a stop or the sweep finishes it. */
  async erase({ player }: Visitor): Promise<Fact> {
    if (!player) return { code: 'done.nobody' };
    const { players } = this.store;
    const pace = pacer();
    this.store.transaction(() => players.disown(player.id));
    try {
      while (this.store.transaction(() => this.eraseSome(player))) await pace();
      players.remove(player.id);
      return { code: 'done.deleted' };
    } catch (error) {
      if (!storageFault(error)) throw error;
      return { code: 'done.deleting' };
    }
  }

  /** False once no game is left. */
  private eraseSome({ id }: Player): boolean {
    const until = performance.now() + ERASE_MS;
    while (this.store.games.removeAny(id)) if (performance.now() > until) return true;
    return false;
  }

  private join(from: Player, into: Player): Fact {
    try {
      this.quota.require(into.id, this.store.games.usage(from.id));
    } catch (error) {
      throw error instanceof InputError
        ? new InputError({ code: 'code.no-room', cause: error.fact })
        : error;
    }
    const games = this.store.history.count(from.id);
    this.store.merge(from.id, into.id);
    return { code: 'done.merged', games };
  }
}
