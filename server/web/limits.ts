import type { FastifyInstance, FastifyRequest } from 'fastify';
import { HttpProblem } from './problems.ts';

/** Each kind of request gets this share of RATE_LIMIT, counted apart from the others. */
const SHARES = { any: 1, engine: 1 / 4, files: 1 / 20, newCode: 1 / 100, useCode: 1 / 100 };

/** Each rejects with a 429 once an address has had its share of a minute. */
export type Limits = Record<keyof typeof SHARES, (request: FastifyRequest) => Promise<void>>;

export function makeLimits(app: FastifyInstance, perMinute: number): Limits {
  const limit = (share: number): Limits['any'] => {
    if (perMinute === 0) return async () => {};
    const check = app.createRateLimit({ max: Math.ceil(perMinute * share), timeWindow: 60_000 });
    return async (request) => {
      const usage = await check(request);
      if (usage.isAllowed || !usage.isExceeded) return;
      const wait = Math.max(1, usage.ttlInSeconds);
      throw new HttpProblem(429, { code: 'problem.too-fast', seconds: wait }, wait);
    };
  };
  return Object.fromEntries(
    Object.entries(SHARES).map(([kind, share]) => [kind, limit(share)]),
  ) as Limits;
}
