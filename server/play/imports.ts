import type { Fact } from '../rules/facts.ts';
import { parseSetup } from '../rules/setup.ts';
import type { Import } from '../store/imports.ts';
import { sizeOf } from '../store/notes.ts';
import type { Store } from '../store/store.ts';
import type { StoredGame } from '../store/stored-game.ts';
import { pacer } from './pace.ts';
import type { Players } from './players.ts';
import type { Quota } from './quota.ts';
import { Reader } from './reader.ts';
import type { Fault, Reading, ReadyGame, Upload } from './reading.ts';
import { load, NoSuchGameError, type SavedGame } from './saved-game.ts';
import { idOf, type Visitor } from './visitor.ts';

declare module '../rules/facts.ts' {
  interface Facts {
    'notice.imported': Bare;
    'notice.moves-left-out': { moves: number };
    'notice.variations-left-out': { variations: number };
    'notice.first-of': { games: number };
    'notice.first-of-less': { games: number; moves: number };
    'notice.duplicates': { games: number };
    'notice.all-duplicates': { games: number };
    'notice.skipped': { games: number };
  }
}

/** Games saved or deleted in one commit. */
const BATCH = 100;
const BATCH_BYTES = 500_000;
const IMPORTS_LISTED = 50;

export interface Progress {
  readonly stage: 'reading' | 'saving';
  readonly done: number;
  readonly total: number;
}

export interface ImportOptions {
  /** Saves the games that can be read, even if others cannot. */
  readonly skipBad: boolean;
  onProgress(progress: Progress): void;
}

/** Some games of a record cannot be read, so none was saved. */
export class RecordRefusal extends Error {
  readonly faults: readonly Fault[];
  /** How many could be. */
  readonly good: number;

  constructor({ faults, games }: Reading) {
    super(faults[0].fact.code);
    this.faults = faults;
    this.good = games.length;
  }
}

const bytesOf = ({ game, notes }: ReadyGame): number => game.moves.length + sizeOf(notes);

function* batchesOf(games: readonly ReadyGame[]): Generator<ReadyGame[]> {
  let [batch, bytes]: [ReadyGame[], number] = [[], 0];
  for (const game of games) {
    bytes += bytesOf(game);
    if (batch.push(game) < BATCH && bytes < BATCH_BYTES) continue;
    yield batch;
    [batch, bytes] = [[], 0];
  }
  yield batch;
}

/** For the note of the record's first game, when `fresh` have been saved. */
function summaryOf({ games, faults }: Reading, fresh: readonly ReadyGame[]): Fact[] {
  const [first, ...rest] = games;
  const moves = rest.reduce((sum, { movesLeftOut }) => sum + movesLeftOut, 0);
  const duplicates = games.length - fresh.length;
  const facts: Fact[] = [];
  if (fresh.length === 0) facts.push({ code: 'notice.all-duplicates', games: duplicates });
  else {
    facts.push(...first.game.notice);
    if (moves > 0) facts.push({ code: 'notice.first-of-less', games: games.length, moves });
    else if (rest.length > 0) facts.push({ code: 'notice.first-of', games: games.length });
    if (duplicates > 0) facts.push({ code: 'notice.duplicates', games: duplicates });
  }
  if (faults.length > 0) facts.push({ code: 'notice.skipped', games: faults.length });
  return facts;
}

const isBeingPlayed = (game: StoredGame | undefined): boolean =>
  game?.status === 'playing' && (game.origin !== 'import' || game.version > 0);

/** Records on their way in. An import is saved whole or not at all. */
export class Imports {
  private readonly store: Store;
  private readonly players: Players;
  private readonly quota: Quota;
  private readonly reader = new Reader();
  /** For each player who is saving an import, when that will be over. */
  private readonly saving = new Map<number, Promise<unknown>>();

  constructor(store: Store, players: Players, quota: Quota) {
    this.store = store;
    this.players = players;
    this.quota = quota;
  }

  /** Saves the games that the player does not have yet, and gives the record's first. */
  async add(visitor: Visitor, upload: Upload, options: ImportOptions): Promise<SavedGame> {
    const reading = await this.reader.read(upload, ({ done, total }) =>
      options.onProgress({ stage: 'reading', done, total }),
    );
    if (reading.faults.length > 0 && !(options.skipBad && reading.games.length > 0)) {
      throw new RecordRefusal(reading);
    }
    // A second press waits for the first, and so finds its games to be duplicates.
    const player = idOf(visitor);
    while (this.saving.has(player)) await this.saving.get(player);
    const saved = this.save(visitor, reading, options);
    const over = (): boolean => this.saving.delete(player);
    if (visitor.player) this.saving.set(player, saved.then(over, over));
    return saved;
  }

  /** Those of several games, newest first. */
  list(visitor: Visitor): Import[] {
    return this.store.imports.list(idOf(visitor), 2, IMPORTS_LISTED);
  }

  async remove(visitor: Visitor, id: number): Promise<void> {
    if (this.store.imports.ownerOf(id) === idOf(visitor)) await this.discard(id);
  }

  close(): Promise<void> {
    return this.reader.close();
  }

  private async save(
    visitor: Visitor,
    reading: Reading,
    options: ImportOptions,
  ): Promise<SavedGame> {
    const { store } = this;
    const known = store.imports.unchanged(idOf(visitor));
    const fresh = reading.games.filter(({ fingerprint }) => !known.has(fingerprint));
    const [first] = reading.games;
    const duplicate = known.get(first.fingerprint);
    if (fresh.length > 0) await this.saveFresh(visitor, fresh, options);

    const stored = duplicate
      ? store.games.bySerial(duplicate)
      : store.games.find(idOf(visitor), first.game.id);
    // Another tab deleted it meanwhile, so it is no longer a duplicate.
    if (!stored) return this.save(visitor, reading, options);
    const notice = summaryOf(reading, fresh);
    store.transaction(() => {
      store.games.setNotice(stored, notice);
      const { player, setup } = stored;
      const own = [store.games.current(player), store.games.lastOfKind(player, setup.game.id)];
      if (!own.some(isBeingPlayed)) store.games.makeCurrent(stored);
    });
    return load({ ...stored, notice });
  }

  /** One commit would hold up other players, so it takes several, and undoes them if one fails. */
  private async saveFresh(
    visitor: Visitor,
    fresh: readonly ReadyGame[],
    { onProgress }: ImportOptions,
  ): Promise<void> {
    const { store } = this;
    const bytes = fresh.reduce((sum, game) => sum + bytesOf(game), 0);
    const id = await store.commits.save(() => {
      this.quota.require(idOf(visitor), { games: fresh.length, bytes });
      return store.imports.begin(this.players.enrol(visitor).id);
    });
    try {
      let done = 0;
      // The list is newest first, so this keeps the order of the file.
      for (const batch of batchesOf(fresh.toReversed())) {
        await store.commits.save(() => this.saveBatch(id, batch));
        done += batch.length;
        onProgress({ stage: 'saving', done, total: fresh.length });
      }
      await store.commits.save(() => {
        this.players.enrolForGood(visitor);
        store.imports.finish(id, Date.now());
      });
    } catch (error) {
      await this.discard(id);
      throw error;
    }
  }

  private saveBatch(id: number, batch: readonly ReadyGame[]): void {
    const { games, notes, imports } = this.store;
    // Another tab may have merged or deleted the player since the last batch.
    const player = imports.ownerOf(id);
    if (player === undefined) throw new NoSuchGameError();
    for (const { game, setup, notes: row, fingerprint } of batch) {
      const serial = games.add(player, { ...game, setup: parseSetup(setup) });
      notes.saveRow(serial, row);
      imports.add(id, serial, fingerprint);
    }
  }

  private async discard(id: number): Promise<void> {
    const pace = pacer();
    while (this.store.imports.removeSome(id, BATCH) > 0) await pace();
    this.store.imports.remove(id);
  }
}
