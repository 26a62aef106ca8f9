import { LEVELS, playLevelTurn } from '../ai/levels/levels.ts';
import { type Pool, PoolBusyError } from '../ai/pool/pool.ts';
import type { Match } from '../rules/match.ts';
import type { Random } from '../rules/random.ts';
import type { Visitor } from './players.ts';
import type { Seating } from './saved-game.ts';

/** The computer's side of a game, at any level. */
export class Computer {
  private readonly pool: Pool;
  private readonly random: Random;
  private readonly warn: (error: unknown) => void;

  constructor(pool: Pool, random: Random, warn: (error: unknown) => void) {
    this.pool = pool;
    this.random = random;
    this.warn = warn;
  }

  /** Plays the computer's whole turn, if it is to move. */
  async reply(visitor: Visitor, match: Match, { opponent, seat }: Seating): Promise<void> {
    if (opponent === 'human' || match.over || match.position.turn === seat) return;
    if (opponent !== 'expert') {
      playLevelTurn(match, LEVELS[opponent], this.random);
      return;
    }
    await visitor.mayUseEngine();
    try {
      for (const pit of await this.pool.live('reply', match)) match.play(pit);
    } catch (error) {
      if (error instanceof PoolBusyError) throw error;
      // Worker after worker has failed. A weaker reply is better than a game that cannot go on.
      this.warn(error);
      playLevelTurn(match, LEVELS.hard, this.random);
    }
  }
}
