import { LRUCache } from 'lru-cache';
import { sum } from '../../lists.ts';
import type { GameId } from '../../rules/game.ts';
import type { Status } from '../../rules/match.ts';
import type { Store } from '../../store/store.ts';
import { OneAtATime } from '../scheduling/one-at-a-time.ts';
import { timeSlicer } from '../scheduling/time-slices.ts';
import { type Entry, entryOf, latestFirst } from './entry.ts';
import type { PositionIndex } from './position-index.ts';

/** Past this many moves of one kind of game, a player's older games are left out. */
const MOST_EXPLORED = 1_500_000;
/** Roughly what an entry takes in memory, in bytes. */
const BYTES = { aMove: 18, aGame: 600 };
const MOST_BYTES = 40 * 1024 * 1024;
const KEPT_MS = 30 * 60_000;

/** One player's games of one kind. */
export interface Collection {
  /** The latest first. */
  entries: readonly Entry[];
  /** Made when a position is first asked for. A player's page needs none. */
  index?: Promise<PositionIndex>;
  /** What the last index of these games was built on. */
  base?: PositionIndex['base'];
  /** How many older games are past the limit. */
  leftOut: number;
  /** The serials of games that have come, gone or changed since. */
  readonly changed: Set<number>;
  /** For the filters last asked for, which stay as a player goes through the moves: each entry's status, if it counts. */
  selected?: { readonly by: string; readonly statuses: readonly (Status | undefined)[] };
}

/**
 * The explorer's index. It is made by replaying the games, and lives only in memory, so it adds nothing to
 * the database or to an import, and cannot be out of step with an old database or a restored one.
 */
export class Collections {
  private readonly store: Store;
  private readonly kept = new LRUCache<string, Collection>({
    maxSize: MOST_BYTES,
    sizeCalculation: ({ entries }) =>
      BYTES.aGame + sum(entries, ({ moves }) => BYTES.aGame + BYTES.aMove * moves.length),
    ttl: KEPT_MS,
    ttlAutopurge: true,
  });
  /** These must hear of changes even if the cache lets go of them meanwhile. */
  private readonly beingRead = new Map<string, Collection>();
  private readonly readings = new OneAtATime();

  constructor(store: Store) {
    this.store = store;
    store.collections.watch((player, game, serial) => {
      const key = `${player} ${game}`;
      (this.beingRead.get(key) ?? this.kept.peek(key))?.changed.add(serial);
    });
  }

  /** A player's games as they stood at some moment after the call. Only those that have changed are replayed. */
  of(player: number, game: GameId): Promise<Collection> {
    const key = `${player} ${game}`;
    return this.readings.run(key, async () => {
      const known = this.kept.get(key);
      if (known?.changed.size === 0) return known;
      // A new object, since the cache weighs only those.
      const collection = { entries: [], leftOut: 0, changed: new Set<number>(), base: known?.base };
      this.kept.delete(key);
      this.beingRead.set(key, collection);
      try {
        await this.read(collection, player, game, known);
        this.kept.set(key, collection);
        return collection;
      } finally {
        this.beingRead.delete(key);
      }
    });
  }

  private async read(
    collection: Collection,
    player: number,
    game: GameId,
    known?: Collection,
  ): Promise<void> {
    const unchanged = new Map(known?.entries.map((entry) => [entry.serial, entry]));
    for (const serial of known?.changed ?? []) unchanged.delete(serial);
    const [entries, pause] = [[] as Entry[], timeSlicer()];
    let moves = 0;
    for (const { serial, length } of this.store.collections.list(player, game)) {
      moves += length;
      if (moves > MOST_EXPLORED) collection.leftOut++;
      else if (unchanged.has(serial)) entries.push(unchanged.get(serial) as Entry);
      else {
        await pause();
        const stored = this.store.games.bySerial(serial);
        if (stored?.player === player) entries.push(entryOf(stored));
      }
    }
    collection.entries = entries.sort(latestFirst);
  }
}
