import { within } from '../rules/errors.ts';
import type { Fact } from '../rules/facts.ts';
import { MOST_MOVES } from '../rules/line.ts';
import { SIDE_IDS, type Side, type SideId } from '../rules/position.ts';
import type { Store } from '../store/store.ts';
import type { StoredGame } from '../store/stored-game.ts';
import type { Computer } from './computer.ts';
import type { Engine } from './engine.ts';
import type { Games } from './games.ts';
import { climb } from './ladder.ts';
import type { Players } from './players.ts';
import {
  endsAsWritten,
  lastOwnMove,
  load,
  Refusal,
  type SavedGame,
  standing,
  whyBarred,
} from './saved-game.ts';
import type { Visitor } from './visitor.ts';

declare module '../rules/facts.ts' {
  interface Facts {
    'notice.undone': Bare;
    'notice.resignation-undone': Bare;
  }
}

export interface MoveForm {
  readonly pit: number;
  readonly version: number;
  /** The row that was pressed, where a page without JavaScript has to say. */
  readonly side?: SideId;
}

function requireChangeable(game: SavedGame): void {
  if (endsAsWritten(game)) throw new Refusal(game, { code: 'refusal.written' });
}

function requirePlaying(game: SavedGame): void {
  requireChangeable(game);
  if (game.stored.status !== 'playing') throw new Refusal(game, { code: 'refusal.over', pit: 0 });
}

/** What a player does within one game. Each change is saved whole, and only on its own version. */
export class Turns {
  private readonly store: Store;
  private readonly players: Players;
  private readonly games: Games;
  private readonly computer: Computer;
  private readonly engine: Engine;
  /** For each game with a request under way, the last one in line. */
  /** Not a Map: in V8, one that changes this often keeps what it once held until a full collection. */
  private readonly lines: Record<string, Promise<unknown> | undefined> = Object.create(null);

  constructor(store: Store, players: Players, games: Games, computer: Computer, engine: Engine) {
    this.store = store;
    this.players = players;
    this.games = games;
    this.computer = computer;
    this.engine = engine;
  }

  move(visitor: Visitor, id: string, { pit, version, side }: MoveForm): Promise<SavedGame> {
    return this.inTurn(visitor, id, version, async (game) => {
      const { stored, match } = game;
      within('pit', pit, 1, match.game.rowLength);
      requirePlaying(game);
      const wrongRow = side && side !== SIDE_IDS[match.position.turn];
      const why: Fact | undefined = wrongRow
        ? { code: 'refusal.wrong-row' }
        : whyBarred(match, pit);
      if (why) throw new Refusal(game, why);

      match.play(pit);
      const notice = await this.computer.reply(visitor, match, stored);
      if (match.moves.length > MOST_MOVES) {
        throw new Refusal(load(stored), { code: 'line.too-long', most: MOST_MOVES });
      }
      return this.save(visitor, game, null, notice);
    });
  }

  /** Takes back a resignation, or else the player's last move and any reply to it. */
  undo(visitor: Visitor, id: string, version: number): Promise<SavedGame> {
    return this.inTurn(visitor, id, version, (game) => {
      const { stored, match } = game;
      requireChangeable(game);
      const resigned = stored.resigned !== null;
      const kept = resigned ? match.moves.length : lastOwnMove(stored, match);
      if (kept < 0) throw new Refusal(game, { code: 'refusal.no-undo' });
      match.rewind(kept);
      const code = resigned ? 'notice.resignation-undone' : 'notice.undone';
      return this.save(visitor, { match, stored: { ...stored, undone: true } }, null, [{ code }]);
    });
  }

  resign(visitor: Visitor, id: string, version?: number): Promise<SavedGame> {
    return this.inTurn(visitor, id, version, (game) => {
      requirePlaying(game);
      return this.save(visitor, game, game.match.position.turn, []);
    });
  }

  /** The first hint does the search. Asking again shows the rest of the same answer. */
  hint(visitor: Visitor, id: string, version?: number): Promise<SavedGame> {
    return this.inTurn(visitor, id, version, async (game) => {
      const { stored, match } = game;
      requirePlaying(game);
      // A first hint stored by schema 1 has no value for the other pits.
      const shown = stored.hint?.expected === undefined ? undefined : stored.hint;
      const analysis = shown ?? (await this.engine.analyse(visitor, match));
      const saved = this.store.games.saveHint(stored, { ...analysis, full: stored.hint !== null });
      return { stored: saved ?? this.refuseAsStale(visitor, stored), match };
    });
  }

  /** Requests for one game wait for each other, so a second tab is shown the finished reply. */
  private async inTurn(
    visitor: Visitor,
    id: string,
    version: number | undefined,
    act: (game: SavedGame) => Promise<SavedGame>,
  ): Promise<SavedGame> {
    const run = async (): Promise<SavedGame> => act(load(this.games.find(visitor, id, version)));
    const turn = this.lines[id]?.then(run, run) ?? run();
    this.lines[id] = turn;
    try {
      return await turn;
    } finally {
      if (this.lines[id] === turn) delete this.lines[id];
    }
  }

  private refuseAsStale(visitor: Visitor, { id }: StoredGame): never {
    visitor.player = this.players.identify(visitor.token);
    throw new Refusal(this.games.open(visitor, id), { code: 'refusal.stale' });
  }

  private save(
    visitor: Visitor,
    { stored, match }: SavedGame,
    resigned: Side | null,
    notice: readonly Fact[],
  ): Promise<SavedGame> {
    const now = standing(stored, match, resigned);
    return this.store.commits.save(() => {
      const next = { undone: stored.undone, notice, ...now };
      const saved = this.store.games.advance(stored, next) ?? this.refuseAsStale(visitor, stored);
      // A merge or the engine may have touched the game since it was read.
      const { player, hinted } =
        stored.rung === null ? stored : (this.store.games.bySerial(stored.serial) as StoredGame);
      const climbed = climb(this.store.rungs, { ...stored, player, hinted }, now.outcome);
      this.dropWrittenResult(saved);
      this.store.games.makeCurrent(saved);
      if (visitor.player) this.players.keep(visitor.player);
      return { stored: { ...saved, hinted, climbed }, match };
    });
  }

  /** The result that a record gave no longer holds once its game has changed. */
  private dropWrittenResult(stored: StoredGame): void {
    if (stored.edits === 0) return;
    const notes = this.store.notes.of(stored);
    const tags = notes.tags.filter(([name]) => name !== 'Result' && name !== 'Termination');
    if (tags.length < notes.tags.length) this.store.notes.save(stored, { ...notes, tags });
  }
}
