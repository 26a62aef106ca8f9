import { setImmediate as breathe } from 'node:timers/promises';
import { type ReadGame, readRecord } from '../records/read.ts';
import { RECORD_LIMITS, recordTooLarge } from '../records/record.ts';
import { writeRecord } from '../records/write.ts';
import { InputError } from '../rules/errors.ts';
import type { Game } from '../rules/game.ts';
import { SOUTH } from '../rules/position.ts';
import { formatSetup } from '../rules/setup.ts';
import { branchesOf, treeOf } from '../rules/tree.ts';
import type { GameRow, NewGame } from '../store/games.ts';
import type { Store } from '../store/store.ts';
import { count, namesOf } from './names.ts';
import type { Players, Visitor } from './players.ts';
import {
  dayOf,
  load,
  matchOf,
  newGameId,
  notesOf,
  type SavedGame,
  standing,
} from './saved-game.ts';

/** A run of the player's games, newest first, that fits the import limits as one file. */
export interface Part {
  readonly skip: number;
  readonly games: number;
}

/** More than a game's tags take, and more than a move takes with its number. */
const BYTES_A_GAME = 500;
const BYTES_A_MOVE = 12;

export function exportGame(row: GameRow): string {
  const [south, north] = namesOf(row, 'Player');
  const date = dayOf(row).replaceAll('-', '.');
  const own: NonNullable<ReturnType<typeof notesOf>> = {
    tags: [
      ['Date', date],
      ['South', south],
      ['North', north],
    ],
    comments: {},
  };
  const { tags, comments } = notesOf(row) ?? own;
  const tree = treeOf([{ from: 0, moves: row.moves, comments }]);
  return writeRecord({ match: matchOf(row), resigned: row.resigned, notes: { tags, tree } });
}

function leftOut({ movesLeftOut, variationsLeftOut }: ReadGame): string {
  const were = (amount: number): string => (amount === 1 ? 'was' : 'were');
  return [
    movesLeftOut &&
      ` ${count(movesLeftOut, 'later move')} ${were(movesLeftOut)} left out, as the game was already decided.`,
    variationsLeftOut &&
      ` ${count(variationsLeftOut, 'variation')} ${were(variationsLeftOut)} not kept.`,
  ]
    .filter(Boolean)
    .join('');
}

function rowFor(read: ReadGame): NewGame {
  const seating = { opponent: 'human', seat: SOUTH } as const;
  const notes = JSON.stringify({
    tags: read.notes.tags,
    comments: branchesOf(read.notes.tree)[0].comments,
  });
  // Text can grow as UTF-8, and whatever is imported has to be exportable within the same limit.
  if (
    notes.length > RECORD_LIMITS.bytes / 4 &&
    Buffer.byteLength(writeRecord(read)) > RECORD_LIMITS.bytes
  ) {
    throw recordTooLarge();
  }
  return {
    ...formatSetup(read.match.setup),
    ...standing(seating, read.match, read.resigned),
    ...seating,
    id: newGameId(),
    origin: 'import',
    counts: 0,
    started: Date.now(),
    undone: 0,
    notice: `Imported.${leftOut(read)}`,
    notes,
  };
}

/** Game records, in and out. */
export class Records {
  private readonly store: Store;
  private readonly players: Players;
  private readonly mostGames: number;

  constructor(store: Store, players: Players, mostGames: number) {
    this.store = store;
    this.players = players;
    this.mostGames = mostGames;
  }

  /** Saves every game of a record or none, and opens the first. */
  async import(visitor: Visitor, text: string, fallback?: Game): Promise<SavedGame> {
    const games: NewGame[] = [];
    let cut = 0;
    for (const read of readRecord(text, fallback)) {
      if (games.length > 0) cut += read.movesLeftOut;
      games.push(rowFor(read));
      await breathe();
    }
    if (games.length > 1) {
      const others = cut ? `, less ${count(cut, 'move')} played after they were decided` : '';
      const notice = `${games[0].notice} This is the first of ${games.length} games; the rest are under Games${others}.`;
      games[0] = { ...games[0], notice };
    }

    return this.store.transaction(() => {
      const over = this.store.games.count(visitor.player?.id ?? 0) + games.length - this.mostGames;
      if (over > 0) {
        throw new InputError({ code: 'quota.games', most: this.mostGames, over });
      }
      const player = this.players.enrol(visitor);
      this.players.keep(player);
      // The list is newest first, so this keeps the order of the file.
      const rows = games.reverse().map((game) => this.store.games.add(player.id, game));
      const first = rows[rows.length - 1];
      this.store.games.makeCurrent(first);
      return load(first);
    });
  }

  parts({ player }: Visitor): Part[] {
    const parts: { skip: number; games: number; bytes: number }[] = [];
    this.store.games.sizes(player?.id ?? 0).forEach(({ moves, notes }, skip) => {
      const bytes = BYTES_A_GAME + BYTES_A_MOVE * moves + notes;
      const last = parts.at(-1);
      if (last && last.games < RECORD_LIMITS.games && last.bytes + bytes <= 1_000_000) {
        last.games++;
        last.bytes += bytes;
      } else {
        parts.push({ skip, games: 1, bytes });
      }
    });
    return parts;
  }

  exportPart({ player }: Visitor, { skip, games }: Part): string {
    return this.store.games
      .list(player?.id ?? 0, {}, skip, games)
      .map(exportGame)
      .join('\n');
  }
}
