import { LRUCache } from 'lru-cache';
import type { GameId } from '../../rules/game.ts';
import { moveNumbers } from '../../rules/line.ts';
import type { Snapshot, Status } from '../../rules/match.ts';
import type { Filter } from '../../store/tables/history.ts';
import type { StoredGame } from '../../store/tables/stored-game.ts';
import type { Tally, TallyLine } from '../../store/tables/tallies.ts';
import { idOf, type Visitor } from '../players/visitor.ts';
import { timeSlicer } from '../scheduling/time-slices.ts';
import { Service } from '../service.ts';
import { isBetweenFriends, matchOf } from './saved-game.ts';
import { searchFor } from './search.ts';

const PAGE_SIZE = 20;

/** What a list shows of a game. */
export interface Summary {
  readonly stored: StoredGame;
  readonly match: Snapshot;
  /** The number of its last move, or 0. */
  readonly lastNumber: number;
}

/** A summary takes under a kilobyte, however long its game. */
const MOST_KEPT = 2000;

export interface GamesPage<T> {
  readonly entries: readonly T[];
  readonly more: boolean;
}

/** The games that each side has won since two friends began to play again, and the draws. */
export type Series = Readonly<Record<Exclude<Status, 'playing'>, number>> & {
  /** Where a game is played in matches, the counts are those of this match, and this is its set. */
  readonly set?: number;
};

function countOf(results: readonly { readonly status: Status }[]): Series {
  const count = (status: Status): number => results.filter((each) => each.status === status).length;
  return { south: count('south'), north: count('north'), draw: count('draw') };
}

/** Two friends have a name or a score that their next game could keep. */
export const hasToKeep = (game: StoredGame, series: Series | undefined): boolean =>
  isBetweenFriends(game) && Boolean(series || game.heading.south || game.heading.north);

/** A player's past games and results. A visitor who is not a player has none. */
export class History extends Service {
  /** Where the games that were last listed stand, so that a list does not replay them on each visit. */
  private readonly summaries = new LRUCache<string, Omit<Summary, 'stored'>>({ max: MOST_KEPT });

  async page<T>(
    visitor: Visitor,
    filter: Filter,
    page: number,
    describe: (game: Summary) => T,
  ): Promise<GamesPage<T>> {
    const found = await this.find(visitor, filter, page);
    const entries: T[] = [];
    const pause = timeSlicer();
    for (const serial of found.slice(0, PAGE_SIZE)) {
      const stored = this.store.games.bySerial(serial);
      if (stored?.player === idOf(visitor)) entries.push(describe(this.summaryOf(stored)));
      await pause();
    }
    return { entries, more: found.length > PAGE_SIZE };
  }

  summaryOf(stored: StoredGame): Summary {
    const key = `${stored.id} ${stored.version}`;
    let known = this.summaries.get(key);
    if (!known) {
      const { game, setup, position, over, moves } = matchOf(stored);
      const lastNumber = moveNumbers(moves).at(-1) ?? 0;
      known = { match: { game, setup, position, over }, lastNumber };
      this.summaries.set(key, known);
    }
    return { ...known, stored };
  }

  /** The serials of up to `most` games, from the top of a page. */
  private async find(visitor: Visitor, filter: Filter, page: number): Promise<number[]> {
    const { history } = this.store;
    const most = PAGE_SIZE + 1;
    const [player, skip] = [idOf(visitor), (page - 1) * PAGE_SIZE];
    if (!filter.search) return history.list(player, filter, skip, most);
    const matches = searchFor(filter.search, filter.namesOf);
    const found: number[] = [];
    for (const serial of history.list(player, filter)) {
      const game = history.searchable(player, serial);
      if (game && (await matches(game)) && found.push(serial) === skip + most) break;
    }
    return found.slice(skip);
  }

  /** The player's tally for this game's kind, rules and level. */
  tally(game: StoredGame): Tally {
    return game.opponent === 'human'
      ? { wins: 0, losses: 0, draws: 0 }
      : this.store.tallies.for(game);
  }

  /** Its player has yet to finish a game of this kind. */
  isNewTo(game: StoredGame): boolean {
    return !this.store.tallies.hasFinished(game.player, game.setup.game.id);
  }

  /** For two friends who have finished a game here. */
  series(game: StoredGame): Series | undefined {
    const begun = game.series !== null || game.status !== 'playing';
    const results = begun && isBetweenFriends(game) ? this.store.history.seriesResults(game) : [];
    if (results.length === 0) return undefined;
    const { id, matchLength } = game.setup.game;
    if (!matchLength) return countOf(results);
    const sets = results.filter((each) => each.game === id && each.serial <= game.serial);
    const earlier = sets.length - Number(game.status !== 'playing');
    const set = (earlier % matchLength) + 1;
    return { ...countOf(sets.slice(earlier + 1 - set)), set };
  }

  tallies(visitor: Visitor): TallyLine[] {
    return this.store.tallies.all(idOf(visitor));
  }

  resetTallies({ player }: Visitor): void {
    if (player) this.store.transaction(() => this.store.tallies.reset(player.id));
  }

  rung(visitor: Visitor, game: GameId): number {
    return this.store.rungs.of(idOf(visitor), game);
  }
}
