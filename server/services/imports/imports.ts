import { parseSetup } from '../../games/games.ts';
import type { Fact } from '../../rules/facts.ts';
import type { Usage } from '../../store/tables/games.ts';
import type { Contents, Import } from '../../store/tables/imports.ts';
import { sizeOf } from '../../store/tables/notes.ts';
import type { StoredGame } from '../../store/tables/stored-game.ts';
import { isRecord, load, type SavedGame } from '../games/saved-game.ts';
import { idOf, type Visitor } from '../players/visitor.ts';
import { OneAtATime } from '../scheduling/one-at-a-time.ts';
import { Service } from '../service.ts';
import { findDuplicates, type Reviewed } from './duplicates.ts';
import { Reader } from './reader.ts';
import type { Fault, Reading, ReadyGame, Upload } from './reading.ts';
import { LONGEST_TYPED } from './typed-game.ts';

/** What is saved in one commit. */
const BATCH: Usage = { games: 100, bytes: 500_000 };
const IMPORTS_LISTED = 50;

export interface Progress {
  readonly stage: 'reading' | 'saving';
  readonly done: number;
  readonly total: number;
}

export interface ImportOptions {
  /** Saves the games that can be read, even if others cannot. */
  readonly skipBad: boolean;
  /** Makes the first game current, unless another is being played. */
  readonly makeCurrent: boolean;
  /** Once it is aborted, the work stops and nothing is saved. */
  readonly signal: AbortSignal;
  onProgress(progress: Progress): void;
  readonly reviewed: Reviewed;
}

/** One game with no tags, as it was read, and its text. */
export type TypedGame = ReadyGame & { readonly text: string };

/** Some games of a record cannot be read, so none was saved. */
export class RecordRefusal extends Error {
  readonly reading: Reading;

  constructor(reading: Reading) {
    super(reading.faults[0].fact.code);
    this.reading = reading;
  }
}

const bytesOf = ({ game, notes }: ReadyGame): number => game.moves.length + sizeOf(notes);

const usageOf = (games: readonly ReadyGame[]): Usage => ({
  games: games.length,
  bytes: games.reduce((sum, game) => sum + bytesOf(game), 0),
});

function* batchesOf(games: readonly ReadyGame[]): Generator<ReadyGame[]> {
  let [batch, bytes]: [ReadyGame[], number] = [[], 0];
  for (const game of games) {
    bytes += bytesOf(game);
    if (batch.push(game) < BATCH.games && bytes < BATCH.bytes) continue;
    yield batch;
    [batch, bytes] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}

/** What the note of the record's first game says about the whole import. */
function summaryOf({ games, faults }: Reading, duplicates: number): Fact[] {
  const [first, ...rest] = games;
  if (first.partial) return [...first.game.notice];
  const moves = rest.reduce((sum, { movesLeftOut }) => sum + movesLeftOut, 0);
  const facts: Fact[] = [];
  if (duplicates === games.length) facts.push({ code: 'notice.all-duplicates', games: duplicates });
  else {
    facts.push(...first.game.notice);
    if (moves > 0) facts.push({ code: 'notice.first-of-less', games: games.length, moves });
    else if (rest.length > 0) facts.push({ code: 'notice.first-of', games: games.length });
    if (duplicates > 0) facts.push({ code: 'notice.duplicates', games: duplicates });
  }
  if (faults.length > 0) facts.push({ code: 'notice.skipped', games: faults.length });
  return facts;
}

/** True if a game's note has something to say of the import that brought it, or that met it. */
export const tellsOfImport = (game: StoredGame): boolean =>
  isRecord(game) ||
  game.notice.some(({ code }) => code === 'notice.duplicates' || code === 'notice.all-duplicates');

const isBeingPlayed = (game: StoredGame | undefined): boolean =>
  game?.status === 'playing' && !isRecord(game);

/** Records on their way in. Their games wait with a staging player, and become the player's in one commit. */
export class Imports extends Service {
  private readonly reader = new Reader();
  private readonly byPlayer = new OneAtATime();

  /** Saves the games that the player does not have yet, and gives the record's first. */
  add(visitor: Visitor, upload: Upload, options: ImportOptions): Promise<SavedGame> {
    const run = async (): Promise<SavedGame> => {
      const reading = await this.read(upload, options.signal, options.onProgress);
      const { faults, games } = reading;
      if (faults.length > 0 && !(options.skipBad && games.length > 0))
        throw new RecordRefusal(reading);
      for (;;) {
        const first = await this.cleaner.withStagingPlayer((staging) =>
          this.save(visitor, staging, reading, options, upload.name),
        );
        if (first) return load(first);
      }
    };
    // A player has one import in line at a time, so players take turns, and a second press finds duplicates.
    const { player } = visitor;
    return this.reader.admit(upload, () => (player ? this.byPlayer.run(player.id, run) : run()));
  }

  /** Stores nothing. It gives none for a record that has tags or several games, or is too long to show. */
  async preview(upload: Upload, signal: AbortSignal): Promise<TypedGame | undefined> {
    if (upload.bytes > 4 * LONGEST_TYPED) return undefined;
    const reading = await this.read({ checked: true, ...upload }, signal);
    const { games, faults, text } = reading;
    if (games.length + faults.length > 1) return undefined;
    if (faults.length > 0) throw new RecordRefusal(reading);
    return games[0].typed && text ? { ...games[0], text } : undefined;
  }

  /**
   * The imports of several games, newest first. `own` of their games are in no other import, and one with no
   * name is known by its `contents`.
   */
  list(visitor: Visitor): (Import & { own: number; contents: Contents | undefined })[] {
    const { imports } = this.store;
    return imports.list(idOf(visitor), 2, IMPORTS_LISTED).map((each) => ({
      ...each,
      own: imports.heldOnlyBy(each.id).length,
      contents: each.name === null ? imports.contentsOf(each.id) : undefined,
    }));
  }

  /** Removes an import, and those of its games that no other import holds. */
  async remove(visitor: Visitor, id: number): Promise<void> {
    const { store } = this;
    const player = idOf(visitor);
    if (store.imports.ownerOf(id) !== player) return;
    await this.cleaner.withStagingPlayer((staging) =>
      store.transaction(() => {
        store.games.give(store.imports.heldOnlyBy(id), player, staging);
        store.imports.remove(id);
      }),
    );
  }

  close(): Promise<void> {
    return this.reader.close();
  }

  private async read(
    upload: Upload,
    signal: AbortSignal,
    onProgress?: ImportOptions['onProgress'],
  ): Promise<Reading> {
    const [games, faults]: [ReadyGame[], Fault[]] = [[], []];
    let text: string | undefined;
    await this.reader.read(upload, signal, (piece) => {
      games.push(...piece.games);
      faults.push(...piece.faults);
      text = piece.text;
      onProgress?.({ stage: 'reading', done: piece.done, total: piece.total });
    });
    return { games, faults, text };
  }

  /** Gives the first game. Nothing is saved if another tab deletes one of the duplicates meanwhile. */
  private async save(
    visitor: Visitor,
    staging: number,
    reading: Reading,
    options: ImportOptions,
    name: string | undefined,
  ): Promise<StoredGame | undefined> {
    const { store } = this;
    const duplicates = await findDuplicates(store, idOf(visitor), reading.games, options.reviewed);
    const fresh = reading.games.filter((game) => !duplicates.has(game));
    const usage = usageOf(fresh);
    this.quota.require(idOf(visitor), usage);
    visitor.mayStore(usage);
    const added = await this.hold(staging, fresh, options);

    return store.commits.save(() => {
      options.signal.throwIfAborted();
      const had = [...duplicates.values()];
      this.players.confirm(visitor);
      if (!store.games.hasAll(idOf(visitor), had)) return undefined;
      const player = this.players.enrolForGood(visitor).id;
      this.quota.require(player, usage);
      store.games.give(added, staging, player);
      // A game that was played or saved here is in no import, so deleting one never takes it.
      store.imports.add(player, [...added, ...store.imports.among(had)], Date.now(), name);

      const serial = duplicates.get(reading.games[0]) ?? added[added.length - 1];
      const found = store.games.bySerial(serial) as StoredGame;
      const { partial, game } = reading.games[0];
      const first = partial && isRecord(found) ? this.asPlayed(found, game.moves) : found;
      const notice = summaryOf(reading, had.length);
      store.games.setNotice(first, notice);
      const own = [
        store.games.current(player),
        store.games.lastOfKind(player, first.setup.game.id),
      ];
      if (options.makeCurrent && !own.some(isBeingPlayed)) store.games.makeCurrent(first);
      return { ...first, notice };
    });
  }

  /** Once a record has been played in, a tap on its board goes on with the game itself. */
  private asPlayed(record: StoredGame, moves: string): StoredGame {
    return this.store.games.advance(record, { ...record, moves }) as StoredGame;
  }

  /** Saves games for a staging player, and returns their serials. One commit would hold up other players. */
  private async hold(
    staging: number,
    fresh: readonly ReadyGame[],
    { signal, onProgress }: ImportOptions,
  ): Promise<number[]> {
    const { games, notes, commits } = this.store;
    const add = ({ game, setup, notes: row, partial }: ReadyGame): number => {
      // A slip may lie above the move that shows it, so those moves come later, as ones that Undo can take back.
      const moves = partial ? '' : game.moves;
      const serial = games.add(staging, { ...game, moves, setup: parseSetup(setup) });
      notes.saveRow(serial, row);
      return serial;
    };
    const serials: number[] = [];
    // The list is newest first, so this keeps the order of the file.
    for (const batch of batchesOf(fresh.toReversed())) {
      signal.throwIfAborted();
      serials.push(...(await commits.save(() => batch.map(add))));
      onProgress({ stage: 'saving', done: serials.length, total: fresh.length });
    }
    return serials;
  }
}
