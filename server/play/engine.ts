import type { Pool } from '../ai/pool/pool.ts';
import type { Analysis } from '../ai/search/analysis.ts';
import type { Match } from '../rules/match.ts';
import { formatPosition } from '../rules/notation.ts';
import { formatSetup } from '../rules/setup.ts';
import { searchingAs, type Visitor } from './visitor.ts';

const REMEMBERED = 2_000;

/** Where a position can repeat, its value depends on what has been seen since the stores last changed. */
function keyOf({ setup, position, moves, game }: Match): string {
  const { rules } = formatSetup(setup);
  const settled = moves.findLastIndex(({ before }) => `${before.stores}` !== `${position.stores}`);
  const since = game.repetition === undefined ? [] : moves.slice(settled + 1);
  const from = formatPosition(since[0]?.before ?? position);
  return `${game.id} ${rules} ${from} ${since.map(({ pit }) => pit).join('')}`;
}

/** The engine's view of a position, for hints and the study board. One position gets one answer. */
export class Engine {
  private readonly pool: Pool;
  /** The oldest comes first. */
  private readonly answers = new Map<string, Analysis>();

  constructor(pool: Pool) {
    this.pool = pool;
  }

  /** The answer, if it costs no search. */
  known(match: Match): Analysis | undefined {
    return this.answers.get(keyOf(match));
  }

  async analyse(visitor: Visitor, match: Match): Promise<Analysis> {
    const key = keyOf(match);
    const found =
      this.answers.get(key) ?? (await this.pool.live(await searchingAs(visitor), 'analyse', match));
    const answer = this.answers.get(key) ?? found;
    this.answers.set(key, answer);
    const [oldest] = this.answers.keys();
    if (this.answers.size > REMEMBERED) this.answers.delete(oldest);
    return answer;
  }
}
