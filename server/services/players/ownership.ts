import { randomInt } from 'node:crypto';
import { orRefusal } from '../../records/record.ts';
import { InputError } from '../../rules/errors.ts';
import type { Fact } from '../../rules/facts.ts';
import type { Player } from '../../store/tables/players.ts';
import { Service } from '../service.ts';
import { hash } from './players.ts';
import { idOf, type Visitor } from './visitor.ts';

/** No I, L, O or U, which people misread. Twenty of these carry 100 bits. */
const CODE_ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const CODE_LENGTH = 20;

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
export class Ownership extends Service {
  /** Tells one code from the next, and says nothing about either. Absent if there is no code. */
  codeMark(visitor: Visitor): string | undefined {
    return this.store.players.codeHash(idOf(visitor))?.toString('hex', 0, 4);
  }

  holdsCode(visitor: Visitor, code: string): boolean {
    return this.store.players.byCode(hashOfCode(code))?.id === idOf(visitor);
  }

  /** How many recovery codes, games and tried puzzles the player has. */
  counts(visitor: Visitor): Record<'codes' | 'games' | 'puzzles', number> {
    const { players, history, puzzles } = this.store;
    const id = idOf(visitor);
    return { codes: players.codeCount(id), games: history.count(id), puzzles: puzzles.count(id) };
  }

  /** Makes a recovery code, which ends any earlier ones. Only its hash is kept. */
  newCode(visitor: Visitor, signOutOthers: boolean): { code: string; done?: Fact } {
    const code = Array.from({ length: CODE_LENGTH }, () => CODE_ALPHABET[randomInt(32)]).join('');
    const done = this.store.transaction((): Fact | undefined => {
      const { id } = this.players.enrolForGood(visitor);
      const codes = this.store.players.codeCount(id);
      this.store.players.setCode(id, hashOfCode(code));
      const others = this.settleOthers(visitor, signOutOthers);
      return codes > 0 ? { code: 'done.code-replaced', codes, others } : undefined;
    });
    return { code: code.replace(/(.{4})(?!$)/g, '$1-'), done };
  }

  /** Signs the player's other browsers out if that is wanted, and says how they stand. */
  settleOthers({ player, token = '' }: Visitor, signOut: boolean): Fact {
    const { players } = this.store;
    const browsers = player ? players.sessionCount(player.id) - 1 : 0;
    if (!player || browsers === 0) return { code: 'done.no-others' };
    if (signOut) players.endOtherSessions(player.id, hash(token));
    return { code: signOut ? 'done.others-out' : 'done.others-in', browsers };
  }

  /**
   * Signs this browser in as the code's player. A player here who has a code of their own is left
   * whole. One who has none could never be reached again, so their games and puzzles come along.
   * They may be somebody else, so their puzzles move no rating that the code's player has.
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
        this.store.puzzles.spareRatings(player.id, owner.id);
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

  /** The player is out of reach at once. If the rest is cut short, the cleaner finishes it later. */
  async erase({ player }: Visitor): Promise<Fact> {
    if (!player) return { code: 'done.nobody' };
    this.store.transaction(() => this.store.players.disown(player.id));
    return { code: (await this.cleaner.erase(player.id)) ? 'done.deleted' : 'done.deleting' };
  }

  private join(from: Player, into: Player): Fact {
    const full = orRefusal(() => this.quota.require(into.id, this.store.games.usage(from.id)));
    if (full) throw new InputError({ code: 'code.no-room', cause: full.fact });
    const games = this.store.history.count(from.id);
    this.store.merge(from.id, into.id);
    return { code: 'done.merged', games };
  }
}
