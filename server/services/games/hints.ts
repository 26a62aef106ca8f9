import { LRUCache } from 'lru-cache';
import { rivalOf } from '../../coach/hints.ts';
import { inquiry, type Reason } from '../../coach/reasons.ts';
import type { Owner, Pool } from '../../engine/pool/pool.ts';
import type { Answer } from '../../engine/pool/task.ts';
import type { Analysis } from '../../engine/search/analysis.ts';
import { canRepeat } from '../../rules/game.ts';
import type { Match } from '../../rules/match.ts';
import { positionKey } from '../../rules/position.ts';
import { formatSetup } from '../../rules/setup.ts';
import type { Hint } from '../../store/tables/stored-game.ts';
import { searchingAs, type Visitor } from '../players/visitor.ts';
import { Service } from '../service.ts';

const REMEMBERED = 2_000;

/** Where a position can repeat, its value depends on what has been seen since the stores last changed. */
function keyOf({ setup, position, moves, game }: Match): string {
  const { rules } = formatSetup(setup);
  const settled = moves.findLastIndex(({ before }) => `${before.stores}` !== `${position.stores}`);
  const since = canRepeat(game) ? moves.slice(settled + 1) : [];
  const from = positionKey(since[0]?.before ?? position);
  return `${game.id} ${rules} ${from} ${since.map(({ pit }) => pit).join('')}`;
}

/**
 * The engine's view of a position, for hints and the study board. One position gets one answer, once
 * a search has done its whole work. A hurried answer serves only those who were waiting for it.
 */
export class Hints extends Service<{ pool: Pool }> {
  private readonly answers = new LRUCache<string, Answer<'advise'>, { owner: Owner; match: Match }>(
    {
      max: REMEMBERED,
      ignoreFetchAbort: true,
      fetchMethod: (_key, _stale, { context }) =>
        this.uses.pool.live(context.owner, 'advise', context.match),
    },
  );
  private readonly reasons = new LRUCache<string, Reason>({ max: REMEMBERED });

  /** The answer, if it costs no search. */
  known(match: Match): Analysis | undefined {
    return this.answers.get(keyOf(match))?.outcome;
  }

  async analyse(visitor: Visitor, match: Match): Promise<Analysis> {
    return (await this.answer(visitor, match)).outcome;
  }

  /** The best pit, and why it beats the most tempting of the worse ones. */
  async hint(visitor: Visitor, match: Match): Promise<Omit<Hint, 'full'>> {
    const { outcome: analysis, hurried } = await this.answer(visitor, match);
    const rival = rivalOf(match, analysis);
    const why =
      rival && (await this.explain(visitor, match, [rival.pit, analysis.line[0]], rival.cost));
    return { ...analysis, reason: why?.reason, hurried: hurried || why?.hurried || undefined };
  }

  /** Why the first of two pits is worse than the second, by `cost` seeds of final margin. */
  async explain(
    visitor: Visitor,
    match: Match,
    pits: [number, number],
    cost: number,
  ): Promise<{ reason: Reason; hurried: boolean }> {
    const key = `${keyOf(match)} ${pits} ${cost}`;
    const known = this.reasons.get(key);
    if (known) return { reason: known, hurried: false };
    const { job, terms, reason: reasonFrom } = inquiry(pits, cost, () => match);
    const owner = await searchingAs(visitor);
    const { outcome, hurried } = await this.uses.pool.live(owner, job, match, terms);
    const reason = reasonFrom(outcome);
    if (!hurried) this.reasons.set(key, reason);
    return { reason, hurried };
  }

  private async answer(visitor: Visitor, match: Match): Promise<Answer<'advise'>> {
    const key = keyOf(match);
    const known = this.answers.get(key);
    if (known) return known;
    const context = { owner: await searchingAs(visitor), match };
    const answer = await this.answers.forceFetch(key, { context });
    if (answer.hurried) this.answers.delete(key);
    return answer;
  }
}
