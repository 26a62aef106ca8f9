import { DEFAULT_GAME, gameById } from '../../games/games.ts';
import { type Game, type GameId, usualGame } from '../../rules/game.ts';
import { Match } from '../../rules/match.ts';
import { type SideId, sideFromId } from '../../rules/position.ts';
import type { Random } from '../../rules/random.ts';
import { makeSetup } from '../../rules/setup.ts';
import { EMPTY_TREE } from '../../rules/tree.ts';
import { saveIfPossible } from '../../store/database.ts';
import { encodeNotes } from '../../store/tables/notes.ts';
import type { GameChoices } from '../../store/tables/preferences.ts';
import type { StoredGame } from '../../store/tables/stored-game.ts';
import { today } from '../days.ts';
import { idOf, preferencesOf, stopIfProbe, type Visitor } from '../players/visitor.ts';
import { OneAtATime } from '../scheduling/one-at-a-time.ts';
import { Service } from '../service.ts';
import type { Computer } from './computer.ts';
import {
  counts,
  load,
  NoSuchGameError,
  newGameId,
  requireVersion,
  type SavedGame,
  stateOf,
} from './saved-game.ts';

export interface NewGameForm extends GameChoices {
  readonly game?: GameId;
  readonly seat?: SideId;
  readonly position?: string;
  /** False leaves the player's settings as they are. So does a position. */
  readonly remember?: boolean;
  /** The id of two friends' last game. This one keeps its names and its board's way up, and joins its series. */
  readonly after?: string;
}

type AlsoSave = (serial: number) => void;

/** Starting, finding and removing a player's games. */
export class Games extends Service<{ computer: Computer; random: Random }> {
  /** Changes wait in line by their game's id, and starts by their player's. */
  readonly changes = new OneAtATime();

  /** With `version`, it refuses a game that has changed since. */
  find(visitor: Visitor, id: string, version?: number): StoredGame {
    const stored = this.store.games.find(idOf(visitor), id);
    if (!stored) throw new NoSuchGameError();
    requireVersion(stored, version);
    return stored;
  }

  kindOf(visitor: Visitor | undefined, id: string): GameId | undefined {
    return visitor?.player && this.store.games.kindOf(visitor.player.id, id);
  }

  open(visitor: Visitor, id: string): SavedGame {
    return load(this.find(visitor, id));
  }

  /** The current game, or the unfinished one of a kind. */
  latest(visitor: Visitor, kind?: GameId): StoredGame | undefined {
    if (!kind) return this.store.games.current(idOf(visitor));
    const stored = this.store.games.lastOfKind(idOf(visitor), kind);
    return stored?.status === 'playing' ? stored : undefined;
  }

  /** The kind of game that the visitor is playing, or else the default. */
  usualKind(visitor: Visitor): Game {
    return usualGame(this.latest(visitor)?.setup.game ?? DEFAULT_GAME);
  }

  /** A game once any move that is under way has its reply, so that a reload never shows the board from before. */
  async settled(visitor: Visitor, id: string): Promise<SavedGame> {
    await this.changes.finished(id);
    return this.open(visitor, id);
  }

  /** Turns to the `latest` game, or starts one if there is none. */
  async current(visitor: Visitor, kind?: GameId): Promise<SavedGame> {
    await this.changes.finished(idOf(visitor));
    const asked = this.latest(visitor, kind);
    if (asked) await this.changes.finished(asked.id);
    const stored = asked && this.store.games.find(idOf(visitor), asked.id);
    if (!stored) return this.start(visitor, { game: kind, remember: false });
    // If this cannot be saved, the game's next move makes it current.
    if (kind && !visitor.isProbe) saveIfPossible(() => this.store.games.makeCurrent(stored));
    return load(stored);
  }

  /** `alsoSave` is given the new game's serial, in the commit that adds it. */
  start(visitor: Visitor, form: NewGameForm, alsoSave?: AlsoSave): Promise<SavedGame> {
    const begin = (): Promise<SavedGame> => this.begin(visitor, form, alsoSave);
    return visitor.player ? this.changes.run(visitor.player.id, begin) : begin();
  }

  private async begin(
    visitor: Visitor,
    form: NewGameForm,
    alsoSave?: AlsoSave,
  ): Promise<SavedGame> {
    stopIfProbe(visitor);
    const { game: kind, seat = 'south', position, remember = true, after, ...asked } = form;
    const game: Game = kind ? gameById(kind) : this.usualKind(visitor);
    const given = Object.entries(asked).filter(([, value]) => value !== undefined);
    const choices: GameChoices = {
      ...preferencesOf(visitor).games[game.id],
      ...Object.fromEntries(given),
    };
    const { opponent = 'medium', first = 'south' } = choices;
    const board = position && choices.board === 'random' ? 'classic' : choices.board;
    const match = new Match(
      makeSetup(game, { ...choices, board, first: sideFromId(first), position }, this.uses.random),
    );
    const rung = opponent === 'ladder' ? this.store.rungs.of(idOf(visitor), game.id) : null;
    const seating = { opponent, seat: sideFromId(seat), rung };
    const origin = position ? 'position' : 'opening';
    const notice = await this.uses.computer.reply(visitor, match, seating);

    return this.store.commits.save(() => {
      const player = this.players.enrol(visitor).id;
      if (remember && !position) this.players.prefer(visitor, { games: { [game.id]: choices } });
      this.quota.requireRoomToPlay(player);
      const now = stateOf(seating, match, null);
      const last = after && opponent === 'human' ? this.store.games.find(player, after) : undefined;
      const serial = this.store.games.add(player, {
        ...seating,
        ...now,
        id: newGameId(),
        setup: match.setup,
        origin,
        counts: counts({ ...seating, origin }, match, now),
        series: last ? (last.series ?? last.serial) : null,
        flipped: last?.flipped ?? false,
        started: Date.now(),
        notice,
      });
      this.store.games.setDay(serial, today(visitor.zone));
      if (last) this.keepNames(last, serial);
      alsoSave?.(serial);
      this.store.games.makeCurrent({ player, serial });
      return { stored: this.store.games.bySerial(serial) as StoredGame, match };
    });
  }

  private keepNames(from: StoredGame, serial: number): void {
    const { notes } = this.store;
    const tags = notes.of(from).tags.filter(([name]) => name === 'South' || name === 'North');
    if (tags.length > 0) notes.saveRow(serial, encodeNotes({ tags, tree: EMPTY_TREE }, ''));
  }

  resume(visitor: Visitor, id: string, version?: number): void {
    this.store.games.makeCurrent(this.find(visitor, id, version));
  }

  flip(visitor: Visitor, id: string, version?: number): void {
    this.store.games.flip(this.find(visitor, id, version));
  }

  remove(visitor: Visitor, id: string, version?: number): void {
    this.store.games.remove(this.find(visitor, id, version));
  }
}
