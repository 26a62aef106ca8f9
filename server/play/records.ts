import { type ReadGame, readRecord } from '../records/read.ts';
import { type Notes, RECORD_LIMITS } from '../records/record.ts';
import { writeRecord } from '../records/write.ts';
import type { Fact } from '../rules/facts.ts';
import type { Game } from '../rules/game.ts';
import { SIDE_NAMES, SIDES, SOUTH } from '../rules/position.ts';
import type { GameSize } from '../store/history.ts';
import { bytesOf } from '../store/notes.ts';
import type { Store } from '../store/store.ts';
import type { NewGame, Opponent, StoredGame } from '../store/stored-game.ts';
import { pacer } from './pace.ts';
import type { Players } from './players.ts';
import type { Quota } from './quota.ts';
import { dayOf, load, matchOf, newGameId, type SavedGame, standing } from './saved-game.ts';
import { idOf, type Visitor } from './visitor.ts';

declare module '../rules/facts.ts' {
  interface Facts {
    'notice.imported': Bare;
    'notice.moves-left-out': { moves: number };
    'notice.variations-left-out': { variations: number };
    'notice.first-of': { games: number };
    'notice.first-of-less': { games: number; moves: number };
  }
}

/** A run of the player's games, newest first, that fits the import limits as one file. */
export interface Part {
  readonly skip: number;
  readonly serials: readonly number[];
}

/** More than a game's tags take, and more than a move takes with its number. */
const BYTES_A_GAME = 500;
const BYTES_A_MOVE = 12;

/** Tags are the same in every language. */
const TAG_NAMES: Record<Exclude<Opponent, 'human'>, string> = {
  ladder: 'Rung',
  easy: 'Easy',
  medium: 'Medium',
  hard: 'Hard',
  expert: 'Expert',
};

function ownTags(game: StoredGame): Notes['tags'] {
  const { opponent, seat, rung } = game;
  const names = SIDES.map((side) => {
    if (opponent === 'human') return `Player ${side + 1}`;
    return side === seat ? 'Player' : `${TAG_NAMES[opponent]} ${rung ?? ''}`.trim();
  });
  return [
    ['Date', dayOf(game).replaceAll('-', '.')],
    ...SIDES.map((side) => [SIDE_NAMES[side], names[side]] as const),
  ];
}

/** A game that was not played here, between two people. */
export function importedGame(
  { match, resigned }: Pick<ReadGame, 'match' | 'resigned'>,
  notice: readonly Fact[],
): NewGame {
  const seating = { opponent: 'human', seat: SOUTH, rung: null } as const;
  return {
    ...seating,
    ...standing(seating, match, resigned),
    id: newGameId(),
    setup: match.setup,
    origin: 'import',
    counts: false,
    flipped: false,
    started: Date.now(),
    notice,
  };
}

/** Game records, in and out. */
export class Records {
  private readonly store: Store;
  private readonly players: Players;
  private readonly quota: Quota;

  constructor(store: Store, players: Players, quota: Quota) {
    this.store = store;
    this.players = players;
    this.quota = quota;
  }

  /** Saves every game of a record or none, and opens the first. */
  async import(visitor: Visitor, text: string, fallback?: Game): Promise<SavedGame> {
    const games: { game: NewGame; notes: Notes }[] = [];
    const pace = pacer();
    let cut = 0;
    let bytes = 0;
    for (const read of readRecord(text, fallback)) {
      const notice: Fact[] = [{ code: 'notice.imported' }, ...read.notices];
      if (read.movesLeftOut)
        notice.push({ code: 'notice.moves-left-out', moves: read.movesLeftOut });
      if (games.length > 0) cut += read.movesLeftOut;
      const game = importedGame(read, notice);
      games.push({ game, notes: read.notes });
      bytes += game.moves.length + bytesOf(read.notes, game.moves);
      await pace();
    }
    if (games.length > 1) {
      const { game } = games[0];
      const rest: Fact = cut
        ? { code: 'notice.first-of-less', games: games.length, moves: cut }
        : { code: 'notice.first-of', games: games.length };
      games[0].game = { ...game, notice: [...game.notice, rest] };
    }

    return this.store.transaction(() => {
      this.quota.require(idOf(visitor), { games: games.length, bytes });
      const player = this.players.enrol(visitor);
      this.players.keep(player);
      let serial = 0;
      // The list is newest first, so this keeps the order of the file.
      for (const { game, notes } of games.reverse()) {
        serial = this.store.games.add(player.id, game);
        this.store.notes.save({ serial, moves: game.moves }, notes);
      }
      this.store.games.makeCurrent({ player: player.id, serial });
      return load(this.store.games.bySerial(serial) as StoredGame);
    });
  }

  export(game: StoredGame): string {
    const { tags, tree } = this.store.notes.of(game);
    const notes = { tags: game.origin === 'import' ? tags : ownTags(game), tree };
    return writeRecord({ match: matchOf(game), resigned: game.resigned, notes });
  }

  parts(visitor: Visitor): Part[] {
    const parts: { skip: number; serials: number[]; bytes: number }[] = [];
    this.store.history.sizes(idOf(visitor)).forEach(({ serial, moves, notes }: GameSize, skip) => {
      const bytes = BYTES_A_GAME + BYTES_A_MOVE * moves + notes;
      const last = parts.at(-1);
      const fits =
        last &&
        last.serials.length < RECORD_LIMITS.games &&
        last.bytes + bytes <= 0.95 * RECORD_LIMITS.bytes;
      if (fits) {
        last.serials.push(serial);
        last.bytes += bytes;
      } else {
        parts.push({ skip, serials: [serial], bytes });
      }
    });
    return parts;
  }

  async *exportPart({ serials }: Part): AsyncGenerator<string> {
    const pace = pacer();
    let gap = '';
    for (const serial of serials) {
      const game = this.store.games.bySerial(serial);
      if (game) yield gap + this.export(game);
      gap = '\n';
      await pace();
    }
  }
}
