import { needsPool, playRungTurn, TOP_RUNG } from '../../engine/levels/ladder.ts';
import { LEVELS, playLevelTurn } from '../../engine/levels/levels.ts';
import type { Pool } from '../../engine/pool/pool.ts';
import { EngineDownError } from '../../engine/pool/workers.ts';
import type { Fact } from '../../rules/facts.ts';
import type { Match } from '../../rules/match.ts';
import type { Random } from '../../rules/random.ts';
import type { Seating } from '../../store/tables/stored-game.ts';
import { searchingAs, type Visitor } from '../players/visitor.ts';
import { Service } from '../service.ts';

/** The computer's side of a game, at any level. */
export class Computer extends Service<{ pool: Pool; random: Random }> {
  /** Plays the computer's whole turn, if it is to move, and returns what the player must be told. */
  async reply(visitor: Visitor, match: Match, seating: Seating): Promise<Fact[]> {
    const { opponent, seat } = seating;
    const rung = seating.rung ?? TOP_RUNG;
    if (opponent === 'human' || match.over || match.position.turn === seat) return [];
    if (opponent !== 'expert' && opponent !== 'ladder') {
      playLevelTurn(match, LEVELS[opponent], this.uses.random);
    } else if (needsPool(match.setup, rung)) {
      return this.replyFromPool(visitor, match, rung);
    } else {
      playRungTurn(match, rung, this.uses.random);
    }
    return [];
  }

  private async replyFromPool(visitor: Visitor, match: Match, rung: number): Promise<Fact[]> {
    try {
      const answer = await this.uses.pool.live(await searchingAs(visitor), 'reply', match, {
        rung,
      });
      for (const pit of answer.outcome) match.play(pit);
      return [];
    } catch (error) {
      if (!(error instanceof EngineDownError)) throw error;
      // A weaker reply is better than a game that cannot go on.
      playLevelTurn(match, LEVELS.hard, this.uses.random);
      return [{ code: 'notice.stand-in' }];
    }
  }
}
