import type { Game } from '../rules/game.ts';
import { DEFAULT_GAME, gameById } from '../rules/games.ts';
import { Match } from '../rules/match.ts';
import { type SideId, sideFromId } from '../rules/position.ts';
import { formatSetup, makeSetup } from '../rules/setup.ts';
import type { GameRow } from '../store/games.ts';
import type { Store } from '../store/store.ts';
import type { Computer } from './computer.ts';
import type { Players, Visitor } from './players.ts';
import { type GameChoices, preferencesOf } from './preferences.ts';
import { load, NoSuchGameError, newGameId, type SavedGame, standing } from './saved-game.ts';

export interface NewGameForm extends GameChoices {
  readonly game?: string;
  readonly seat?: SideId;
  readonly position?: string;
}

/** Starting, finding and removing a player's games. */
export class Games {
  private readonly store: Store;
  private readonly players: Players;
  private readonly computer: Computer;
  private readonly most: number;

  /** `most` is the number of games kept for each player. */
  constructor(store: Store, players: Players, computer: Computer, most: number) {
    this.store = store;
    this.players = players;
    this.computer = computer;
    this.most = most;
  }

  row({ player }: Visitor, id: string): GameRow {
    const row = player && this.store.games.find(player.id, id);
    if (!row) throw new NoSuchGameError();
    return row;
  }

  open(visitor: Visitor, id: string): SavedGame {
    return load(this.row(visitor, id));
  }

  /** The current game, or the unfinished one of a kind. A new one if there is none. */
  async current(visitor: Visitor, kind?: string): Promise<SavedGame> {
    const { games } = this.store;
    const player = visitor.player?.id ?? 0;
    const row = kind ? games.lastOfKind(player, kind) : games.current(player);
    if (!row || (kind && row.status !== 'playing')) return this.start(visitor, { game: kind });
    if (kind) games.makeCurrent(row);
    return load(row);
  }

  async start(visitor: Visitor, form: NewGameForm): Promise<SavedGame> {
    const { game: kind, seat: seatId = 'south', position, ...asked } = form;
    const game = kind ? gameById(kind) : this.currentKind(visitor);
    const saved = preferencesOf(visitor.player).games;
    const before = saved[game.id] ?? {};
    const given = Object.fromEntries(
      Object.entries(asked).filter(([, value]) => value !== undefined),
    );
    const choices: GameChoices = { ...before, ...given };
    const { opponent = 'medium', first = 'south' } = choices;
    const match = new Match(makeSetup(game, { ...choices, first: sideFromId(first), position }));
    const seat = sideFromId(seatId);
    await this.computer.reply(visitor, match, { opponent, seat });

    const arrived = { ...visitor };
    return this.store.commits.save(() => {
      // A run that was rolled back may have enrolled the visitor.
      Object.assign(visitor, arrived);
      const player = this.players.enrol(visitor).id;
      const kept = position ? { ...choices, seeds: before.seeds, first: before.first } : choices;
      this.players.prefer(visitor, { games: { ...saved, [game.id]: kept } });
      this.makeRoom(player);
      const row = this.store.games.add(player, {
        ...formatSetup(match.setup),
        ...standing({ opponent, seat }, match, null),
        id: newGameId(),
        opponent,
        seat,
        origin: position ? 'position' : 'opening',
        counts: position || opponent === 'human' ? 0 : 1,
        started: Date.now(),
        undone: 0,
        notice: null,
        notes: null,
      });
      this.store.games.makeCurrent(row);
      return { row, match };
    });
  }

  resume(visitor: Visitor, id: string): void {
    this.store.games.makeCurrent(this.row(visitor, id));
  }

  flip(visitor: Visitor, id: string): void {
    this.store.games.flip(this.row(visitor, id));
  }

  remove(visitor: Visitor, id: string): void {
    this.store.games.remove(this.row(visitor, id));
  }

  private currentKind({ player }: Visitor): Game {
    const row = player && this.store.games.current(player.id);
    return row ? gameById(row.game) : DEFAULT_GAME;
  }

  /** At the limit, a new game takes the place of one old game, whose result stays in the record. */
  private makeRoom(player: number): void {
    const old =
      this.store.games.count(player) >= this.most && this.store.games.mostExpendable(player);
    if (!old) return;
    this.store.results.outlive(old);
    this.store.games.remove(old);
  }
}
