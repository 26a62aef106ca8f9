import { InputError, within } from '../../rules/errors.ts';
import type { Fact } from '../../rules/facts.ts';
import { MOST_MOVES, whyBarred } from '../../rules/line.ts';
import { SIDE_IDS, type Side, type SideId } from '../../rules/position.ts';
import type { Agreement, Hint, StoredGame } from '../../store/tables/stored-game.ts';
import { today } from '../days.ts';
import { climb } from '../ladder/steps.ts';
import type { Visitor } from '../players/visitor.ts';
import { Service } from '../service.ts';
import { pastLimit, sizeAsRecord } from '../studies/studies.ts';
import type { Computer } from './computer.ts';
import type { Games } from './games.ts';
import type { Hints } from './hints.ts';
import {
  counts,
  endsAsWritten,
  lastOwnMove,
  load,
  Refusal,
  type SavedGame,
  StaleRefusal,
  stateOf,
  undoTo,
} from './saved-game.ts';
import { agreedResult, type WrittenResult, withResult } from './written-result.ts';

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
  if (game.stored.status !== 'playing') throw new Refusal(game, { code: 'refusal.over' });
}

/** What a player does within one game. Each change is saved whole, and only on its own version. */
export class Turns extends Service<{ games: Games; computer: Computer; hints: Hints }> {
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
      const notice = await this.uses.computer.reply(visitor, match, stored);
      if (match.moves.length > MOST_MOVES) {
        throw new Refusal(load(stored), { code: 'line.too-long', most: MOST_MOVES });
      }
      return this.save(visitor, game, null, notice);
    });
  }

  /** Takes back a result that the board did not give, or else the player's last move and any reply to it. */
  undo(visitor: Visitor, id: string, version: number): Promise<SavedGame> {
    return this.inTurn(visitor, id, version, (game) => {
      const { stored, match } = game;
      requireChangeable(game);
      const kept = undoTo(game);
      if (typeof kept !== 'number') throw new Refusal(game, kept);
      const result =
        stored.resigned === null ? 'notice.result-undone' : 'notice.resignation-undone';
      const code = kept < match.moves.length ? 'notice.undone' : result;
      match.rewind(kept);
      return this.save(visitor, { match, stored: { ...stored, undone: true } }, null, [{ code }]);
    });
  }

  resign(visitor: Visitor, id: string, version?: number): Promise<SavedGame> {
    return this.inTurn(visitor, id, version, (game) => {
      requirePlaying(game);
      return this.save(visitor, game, game.match.position.turn, []);
    });
  }

  agree(visitor: Visitor, id: string, how: Agreement, version?: number): Promise<SavedGame> {
    return this.inTurn(visitor, id, version, (game) => {
      if (game.stored.opponent !== 'human') throw new InputError({ code: 'agree.two-players' });
      requirePlaying(game);
      return this.save(visitor, game, null, [], agreedResult(game.match, how));
    });
  }

  /**
   * Each press tells more of one answer: with `gently`, first only what to look at, then the best pit and
   * why, and then every pit's value.
   */
  hint(visitor: Visitor, id: string, version?: number, gently = false): Promise<SavedGame> {
    return this.inTurn(visitor, id, version, async (game) => {
      const { stored, match } = game;
      requirePlaying(game);
      const last = stored.hint;
      const found = last && !last.hurried ? last : await this.uses.hints.hint(visitor, match);
      const hint: Hint = {
        ...found,
        full: Boolean(last && !last.veiled),
        veiled: !last && gently && Boolean(found.reason?.idea),
      };
      const saved = this.store.games.saveHint(stored, hint);
      return { stored: saved ?? this.refuseAsStale(visitor, stored), match };
    });
  }

  /** Requests for one game wait for each other, so a second tab is shown the finished reply. */
  private inTurn(
    visitor: Visitor,
    id: string,
    version: number | undefined,
    act: (game: SavedGame) => Promise<SavedGame>,
  ): Promise<SavedGame> {
    const { games } = this.uses;
    return games.changes.run(id, async () => act(load(games.find(visitor, id, version))));
  }

  private refuseAsStale(visitor: Visitor, { id }: StoredGame): never {
    this.players.confirm(visitor);
    throw new StaleRefusal(this.uses.games.open(visitor, id));
  }

  private save(
    visitor: Visitor,
    { stored: read, match }: SavedGame,
    resigned: Side | null,
    notice: readonly Fact[],
    written?: WrittenResult,
  ): Promise<SavedGame> {
    const now = stateOf(read, match, resigned, written?.status);
    // Resetting the record takes a game out of it for good, and an undo does not bring it back.
    const wasReset = !read.counts && lastOwnMove(read, match) >= 0;
    return this.store.commits.save(() => {
      // A merge, an edit or the engine may have touched the game since it was read.
      const found = this.store.games.bySerial(read.serial) ?? this.refuseAsStale(visitor, read);
      const stored = { ...found, version: read.version, undone: read.undone };
      const { climbed, notice: step } = climb(this.store.rungs, stored, now.outcome);
      const next = {
        ...now,
        agreed: written?.agreed ?? null,
        undone: stored.undone,
        counts: !wasReset && counts(stored, match, now),
        notice: [...notice, ...step],
      };
      const saved = this.store.games.advance(stored, next) ?? this.refuseAsStale(visitor, stored);
      if (stored.hasNotes || written) this.fitNotes(stored, saved, written);
      this.store.games.makeCurrent(saved);
      // A first visit's game was started before the browser could tell its zone.
      if (stored.version === 0 && stored.origin !== 'import')
        this.store.games.setDay(stored.serial, today(visitor.zone));
      if (visitor.player) this.players.keep(visitor.player);
      return { stored: { ...saved, climbed }, match };
    });
  }

  /** A change must leave a study that can be exported and read back, and replaces a written result. */
  private fitNotes(before: StoredGame, after: StoredGame, written?: WrittenResult): void {
    const notes = this.store.notes.of(after);
    const next = { ...notes, tags: withResult(notes.tags, written) };
    const fault = pastLimit(sizeAsRecord(next, after.moves), sizeAsRecord(notes, before.moves));
    if (fault) throw new Refusal(load(before), { code: 'refusal.study-full', cause: fault });
    if (written || next.tags.length < notes.tags.length) this.store.notes.save(after, next);
  }
}
