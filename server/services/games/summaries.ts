import { LRUCache } from 'lru-cache';
import { moveNumbers } from '../../rules/line.ts';
import type { Snapshot } from '../../rules/match.ts';
import type { StoredGame } from '../../store/tables/stored-game.ts';
import { matchOf } from './saved-game.ts';

/** What a list shows of a game. */
export interface Summary {
  readonly stored: StoredGame;
  readonly match: Snapshot;
  /** The number of its last move, or 0. */
  readonly lastNumber: number;
}

/** Each takes under a kilobyte, however long its game. */
const MOST_KEPT = 2000;

/** Where the games that were last listed stand, so that a list does not replay them on each visit. */
export class Summaries {
  private readonly kept = new LRUCache<string, Omit<Summary, 'stored'>>({ max: MOST_KEPT });

  of(stored: StoredGame): Summary {
    const key = `${stored.id} ${stored.version}`;
    let known = this.kept.get(key);
    if (!known) {
      const { game, setup, position, over, moves } = matchOf(stored);
      known = {
        match: { game, setup, position, over },
        lastNumber: moveNumbers(moves).at(-1) ?? 0,
      };
      this.kept.set(key, known);
    }
    return { ...known, stored };
  }
}
