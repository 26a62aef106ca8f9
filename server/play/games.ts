import type { Game, GameId } from '../rules/game.ts';
import { DEFAULT_GAME, gameById } from '../rules/games.ts';
import { Match } from '../rules/match.ts';
import { type SideId, sideFromId } from '../rules/position.ts';
import type { Random } from '../rules/random.ts';
import { makeSetup } from '../rules/setup.ts';
import { storageFault } from '../store/database.ts';
import type { GameChoices } from '../store/preferences.ts';
import type { Store } from '../store/store.ts';
import type { StoredGame } from '../store/stored-game.ts';
import type { Computer } from './computer.ts';
import type { Players } from './players.ts';
import type { Quota } from './quota.ts';
import {
  load,
  NoSuchGameError,
  newGameId,
  requireVersion,
  type SavedGame,
  standing,
} from './saved-game.ts';
import { idOf, preferencesOf, stopIfLooking, type Visitor } from './visitor.ts';

export interface NewGameForm extends GameChoices {
  readonly game?: GameId;
  readonly seat?: SideId;
  readonly position?: string;
  /** False leaves the player's settings as they are. So does a position. */
  readonly remember?: boolean;
}

/** Starting, finding and removing a player's games. */
export class Games {
  private readonly store: Store;
  private readonly players: Players;
  private readonly computer: Computer;
  private readonly quota: Quota;
  private readonly random: Random;

  constructor(store: Store, players: Players, computer: Computer, quota: Quota, random: Random) {
    this.store = store;
    this.players = players;
    this.computer = computer;
    this.quota = quota;
    this.random = random;
  }

  /** With `version`, it refuses a game that has changed since. */
  find(visitor: Visitor, id: string, version?: number): StoredGame {
    const stored = this.store.games.find(idOf(visitor), id);
    if (!stored) throw new NoSuchGameError();
    requireVersion(stored, version);
    return stored;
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

  /** Turns to the `latest` game, or starts one if there is none. */
  async current(visitor: Visitor, kind?: GameId): Promise<SavedGame> {
    const stored = this.latest(visitor, kind);
    if (!stored) return this.start(visitor, { game: kind, remember: false });
    try {
      if (kind && !visitor.looking) this.store.games.makeCurrent(stored);
    } catch (error) {
      // The game can be shown while nothing can be saved, and its next move makes it current.
      if (!storageFault(error)) throw error;
    }
    return load(stored);
  }

  async start(visitor: Visitor, form: NewGameForm): Promise<SavedGame> {
    stopIfLooking(visitor);
    const { game: kind, seat = 'south', position, remember = true, ...asked } = form;
    const previous = this.latest(visitor);
    const game: Game = kind ? gameById(kind) : (previous?.setup.game ?? DEFAULT_GAME);
    const given = Object.entries(asked).filter(([, value]) => value !== undefined);
    const choices: GameChoices = {
      ...preferencesOf(visitor).games[game.id],
      ...Object.fromEntries(given),
    };
    const { opponent = 'medium', first = 'south' } = choices;
    const board = position && choices.board === 'random' ? 'classic' : choices.board;
    const match = new Match(
      makeSetup(game, { ...choices, board, first: sideFromId(first), position }, this.random),
    );
    const rung = opponent === 'ladder' ? this.store.rungs.of(idOf(visitor), game.id) : null;
    const seating = { opponent, seat: sideFromId(seat), rung };
    const notice = await this.computer.reply(visitor, match, seating);

    return this.store.commits.save(() => {
      const player = this.players.enrol(visitor).id;
      if (remember && !position) this.players.prefer(visitor, { games: { [game.id]: choices } });
      this.quota.makeRoom(player);
      const serial = this.store.games.add(player, {
        ...seating,
        ...standing(seating, match, null),
        id: newGameId(),
        setup: match.setup,
        origin: position ? 'position' : 'opening',
        counts: !position && opponent !== 'human',
        flipped: previous?.flipped ?? false,
        started: Date.now(),
        notice,
      });
      this.store.games.makeCurrent({ player, serial });
      return { stored: this.store.games.bySerial(serial) as StoredGame, match };
    });
  }

  resume(visitor: Visitor, id: string): void {
    this.store.games.makeCurrent(this.find(visitor, id));
  }

  flip(visitor: Visitor, id: string, version?: number): void {
    this.store.games.flip(this.find(visitor, id, version));
  }

  remove(visitor: Visitor, id: string, version?: number): void {
    this.store.games.remove(this.find(visitor, id, version));
  }
}
