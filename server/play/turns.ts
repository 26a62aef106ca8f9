import type { Pool } from '../ai/pool/pool.ts';
import type { Analysis } from '../ai/search/analysis.ts';
import { within } from '../rules/errors.ts';
import type { Bar } from '../rules/match.ts';
import { SIDE_IDS, type Side, type SideId } from '../rules/position.ts';
import type { GameRow } from '../store/games.ts';
import type { Store } from '../store/store.ts';
import type { Computer } from './computer.ts';
import type { Games } from './games.ts';
import type { Players, Visitor } from './players.ts';
import { lastOwnMove, notesOf, Refusal, type SavedGame, standing } from './saved-game.ts';

export interface Hint extends Analysis {
  /** A first hint names the best pit. Asking again gives the value of every pit. */
  readonly full: boolean;
}

export interface MoveForm {
  readonly pit: number;
  readonly version: number;
  /** The row that was pressed, where a page without JavaScript has to say. */
  readonly side?: SideId;
}

export const WRONG_ROW = 'That pit is in the other row. Play one with a dashed ring.';

export function whyBarred(bar: Bar, pit: number): string {
  return {
    over: 'The game is over. Play again, or undo a move.',
    empty: `Pit ${pit} is empty. Play one with seeds in it.`,
    tuzdyk: `Pit ${pit} is the other side’s tuzdyk, so it never holds seeds.`,
    'must-feed': `The other row is empty and must be fed, but pit ${pit} does not reach it.`,
  }[bar];
}

const STALE = 'The game had moved on, perhaps in another tab. This is the board now.';

/** A record's comments last as long as the moves they follow, and its result until any change. */
function notesUpTo(row: GameRow, played: number): string | null {
  const notes = notesOf(row);
  if (!notes) return null;
  return JSON.stringify({
    tags: notes.tags.filter(([name]) => name !== 'Result' && name !== 'Termination'),
    comments: Object.fromEntries(Object.entries(notes.comments).filter(([ply]) => +ply <= played)),
  });
}

/** What a player does within one game. Each change is saved whole, and only on its own version. */
export class Turns {
  private readonly store: Store;
  private readonly players: Players;
  private readonly games: Games;
  private readonly computer: Computer;
  private readonly pool: Pool;
  /** For each game with a request under way, the last one in line. */
  private readonly lines = new Map<string, Promise<unknown>>();

  constructor(store: Store, players: Players, games: Games, computer: Computer, pool: Pool) {
    this.store = store;
    this.players = players;
    this.games = games;
    this.computer = computer;
    this.pool = pool;
  }

  move(visitor: Visitor, id: string, { pit, version, side }: MoveForm): Promise<SavedGame> {
    return this.inTurn(visitor, id, async (game) => {
      const { row, match } = game;
      within('pit', pit, 1, match.game.rowLength);
      this.requirePlayable(game, version);
      if (side && side !== SIDE_IDS[match.position.turn]) {
        throw new Refusal('illegal', game, WRONG_ROW);
      }
      const bar = match.bar(pit);
      if (bar) throw new Refusal('illegal', game, whyBarred(bar, pit));

      match.play(pit);
      await this.computer.reply(visitor, match, row);
      return this.save(visitor, game, null);
    });
  }

  /** Takes back a resignation, or else the player's last move and any reply to it. */
  undo(visitor: Visitor, id: string, version: number): Promise<SavedGame> {
    return this.inTurn(visitor, id, (game) => {
      const { row, match } = game;
      if (version !== row.version) throw new Refusal('stale', game, STALE);
      const kept = row.resigned === null ? lastOwnMove(row, match) : match.moves.length;
      if (kept < 0) throw new Refusal('illegal', game, 'There is no move to undo yet.');
      while (match.moves.length > kept) match.undo();
      const notice = row.resigned === null ? 'Move taken back.' : 'Resignation taken back.';
      return this.save(visitor, { match, row: { ...row, undone: 1 } }, null, notice);
    });
  }

  resign(visitor: Visitor, id: string, version?: number): Promise<SavedGame> {
    return this.inTurn(visitor, id, (game) => {
      this.requirePlayable(game, version);
      return this.save(visitor, game, game.match.position.turn);
    });
  }

  hint(visitor: Visitor, id: string, version?: number): Promise<SavedGame> {
    return this.inTurn(visitor, id, async (game) => {
      const { row, match } = game;
      this.requirePlayable(game, version);
      await visitor.mayUseEngine();
      const full = row.hint !== null;
      const hint: Hint = { ...(await this.pool.live(full ? 'all' : 'best', match)), full };
      const saved = this.store.games.saveHint(row, JSON.stringify(hint));
      if (!saved) throw new Refusal('stale', this.games.open(visitor, id), STALE);
      return { row: saved, match };
    });
  }

  /** Requests for one game wait for each other, so a second tab is shown the finished reply. */
  private async inTurn(
    visitor: Visitor,
    id: string,
    act: (game: SavedGame) => Promise<SavedGame>,
  ): Promise<SavedGame> {
    const run = async (): Promise<SavedGame> => act(this.games.open(visitor, id));
    const turn = this.lines.get(id)?.then(run, run) ?? run();
    this.lines.set(id, turn);
    try {
      return await turn;
    } finally {
      if (this.lines.get(id) === turn) this.lines.delete(id);
    }
  }

  private requirePlayable(game: SavedGame, version = game.row.version): void {
    if (version !== game.row.version) throw new Refusal('stale', game, STALE);
    if (game.row.status !== 'playing') throw new Refusal('illegal', game, whyBarred('over', 0));
  }

  private save(
    visitor: Visitor,
    { row, match }: SavedGame,
    resigned: Side | null,
    notice: string | null = null,
  ): Promise<SavedGame> {
    const notes = notesUpTo(row, match.moves.length);
    const next = { ...standing(row, match, resigned), undone: row.undone, notice, notes };
    return this.store.commits.save(() => {
      const saved = this.store.games.advance(row, next);
      if (!saved) throw new Refusal('stale', this.games.open(visitor, row.id), STALE);
      this.store.games.makeCurrent(saved);
      this.players.keep(this.players.enrol(visitor));
      return { row: saved, match };
    });
  }
}
