import type { GameId } from '../../rules/game.ts';
import type { Status } from '../../rules/match.ts';
import type { Filter } from '../../store/history.ts';
import type { StoredGame } from '../../store/stored-game.ts';
import type { Tally, TallyLine } from '../../store/tallies.ts';
import { idOf, type Visitor } from '../players/visitor.ts';
import { timeSlicer } from '../scheduling/time-slices.ts';
import { Service } from '../service.ts';
import { load, type SavedGame } from './saved-game.ts';

const PAGE_SIZE = 20;

export interface GamesPage<T> {
  readonly entries: readonly T[];
  readonly more: boolean;
}

/** The games that each side has won since two friends began to play again, and the draws. */
export type Series = Readonly<Record<Exclude<Status, 'playing'>, number>>;

/** A player's past games and results. A visitor who is not a player has none. */
export class History extends Service {
  /** `describe` sees one match at a time, since twenty of the longest would fill the heap. */
  async page<T>(
    visitor: Visitor,
    filter: Filter,
    page: number,
    describe: (game: SavedGame) => T,
  ): Promise<GamesPage<T>> {
    const skip = (page - 1) * PAGE_SIZE;
    const found = this.store.history.list(idOf(visitor), filter, skip, PAGE_SIZE + 1);
    const entries: T[] = [];
    const pause = timeSlicer();
    for (const stored of found.slice(0, PAGE_SIZE)) {
      entries.push(describe(load(stored)));
      await pause();
    }
    return { entries, more: found.length > PAGE_SIZE };
  }

  hasPage(visitor: Visitor, filter: Filter, page: number): boolean {
    return this.store.history.list(idOf(visitor), filter, (page - 1) * PAGE_SIZE, 1).length > 0;
  }

  count(visitor: Visitor): number {
    return this.store.history.count(idOf(visitor));
  }

  /** For the game, rules and level of this one. */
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
    if (game.opponent !== 'human' || game.origin === 'import' || !begun) return undefined;
    const results = this.store.history.seriesResults(game);
    const count = (status: Status): number => results.filter((each) => each === status).length;
    return { south: count('south'), north: count('north'), draw: count('draw') };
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
