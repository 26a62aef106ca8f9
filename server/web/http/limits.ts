import { normalizeIP } from '@fastify/rate-limit';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { LRUCache } from 'lru-cache';
import { MEGABYTE } from '../../records/record.ts';
import { HOUR } from '../../services/days.ts';
import type { Usage } from '../../store/tables/games.ts';
import { HttpProblem } from './problems.ts';

/** Each kind of request gets this share of RATE_LIMIT, counted apart from the others. */
const SHARES = { any: 1, engine: 1 / 4, files: 1 / 20, newCode: 1 / 100, useCode: 1 / 100 };

/** What one address may import and write in a day. A player's quota is no bound, since players are free. */
const STORED = { megabytes: 100, hours: 24 };
/** What a game's rows and their indexes take, beyond its moves and text. */
const BYTES_A_GAME = 400;

type Check = (request: FastifyRequest) => Promise<void>;

/** Each gives a 429 once an address has had its share. */
export interface Limits extends Record<keyof typeof SHARES, Check> {
  storing(request: FastifyRequest, more: Usage): void;
}

function storageLimit(): Limits['storing'] {
  const ttl = STORED.hours * HOUR;
  const stored = new LRUCache<string, number>({ max: 100_000, ttl, noUpdateTTL: true });
  return (request, { games, bytes }) => {
    const [address, more] = [normalizeIP(request.ip), bytes + games * BYTES_A_GAME];
    if (more <= 0) return;
    const total = (stored.get(address) ?? 0) + more;
    if (total <= STORED.megabytes * MEGABYTE) return void stored.set(address, total);
    const wait = stored.getRemainingTTL(address);
    const left = { megabytes: STORED.megabytes, hours: Math.ceil(wait / HOUR) };
    throw new HttpProblem(
      429,
      { code: 'problem.stored-too-much', ...left },
      Math.ceil(wait / 1000),
    );
  };
}

export function makeLimits(app: FastifyInstance, perMinute: number): Limits {
  const limit = (share: number): Check => {
    if (perMinute === 0) return async () => {};
    const check = app.createRateLimit({ max: Math.ceil(perMinute * share), timeWindow: 60_000 });
    return async (request) => {
      const usage = await check(request);
      if (usage.isAllowed || !usage.isExceeded) return;
      const wait = Math.max(1, usage.ttlInSeconds);
      throw new HttpProblem(429, { code: 'problem.too-fast', seconds: wait }, wait);
    };
  };
  const checks = Object.entries(SHARES).map(([kind, share]) => [kind, limit(share)]);
  return { ...Object.fromEntries(checks), storing: perMinute === 0 ? () => {} : storageLimit() };
}
