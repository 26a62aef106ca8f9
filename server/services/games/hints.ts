import { LRUCache } from 'lru-cache';
import { explain, type Reason } from '../../coach/reasons.ts';
import type { Outcome } from '../../engine/jobs.ts';
import type { Owner, Pool } from '../../engine/pool/pool.ts';
import type { Analysis } from '../../engine/search/analysis.ts';
import type { Match } from '../../rules/match.ts';
import { positionKey } from '../../rules/position.ts';
import { formatSetup } from '../../rules/setup.ts';
import { searchingAs, type Visitor } from '../players/visitor.ts';

const REMEMBERED = 2_000;

/** Where a position can repeat, its value depends on what has been seen since the stores last changed. */
function keyOf({ setup, position, moves, game }: Match): string {
  const { rules } = formatSetup(setup);
  const settled = moves.findLastIndex(({ before }) => `${before.stores}` !== `${position.stores}`);
  const since = game.repetition === undefined ? [] : moves.slice(settled + 1);
  const from = positionKey(since[0]?.before ?? position);
  return `${game.id} ${rules} ${from} ${since.map(({ pit }) => pit).join('')}`;
}

/**
 * The engine's view of a position, for hints and the study board. One position gets one answer, once
 * a search has had its whole time. A hurried answer serves only those who were waiting for it.
 */
export class Hints {
  private readonly answers: LRUCache<string, Outcome<'advise'>, { owner: Owner; match: Match }>;
  private readonly reasons = new LRUCache<string, Reason>({ max: REMEMBERED });
  private readonly pool: Pool;

  constructor(pool: Pool) {
    this.pool = pool;
    this.answers = new LRUCache({
      max: REMEMBERED,
      ignoreFetchAbort: true,
      fetchMethod: (_key, _stale, { context }) => pool.live(context.owner, 'advise', context.match),
    });
  }

  /** The answer, if it costs no search. */
  known(match: Match): Analysis | undefined {
    return this.answers.get(keyOf(match))?.analysis;
  }

  async analyse(visitor: Visitor, match: Match): Promise<Analysis> {
    const known = this.known(match);
    if (known) return known;
    const key = keyOf(match);
    const context = { owner: await searchingAs(visitor), match };
    const { analysis, hurried } = await this.answers.forceFetch(key, { context });
    if (hurried) this.answers.delete(key);
    return analysis;
  }

  /** Why the first of two pits is worse than the second, by `cost` seeds. */
  async explain(visitor: Visitor, match: Match, pits: number[], cost: number): Promise<Reason> {
    const key = `${keyOf(match)} ${pits}`;
    const known = this.reasons.get(key);
    if (known) return known;
    const owner = await searchingAs(visitor);
    const { playouts, hurried } = await this.pool.live(owner, 'playOut', match, { pits });
    const reason = explain(match, playouts, cost);
    if (!hurried) this.reasons.set(key, reason);
    return reason;
  }
}
