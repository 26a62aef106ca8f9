import { PoolBusyError } from '../../engine/pool/pool.ts';
import { EngineDownError } from '../../engine/pool/workers.ts';
import { MEGABYTE, RECORD_LIMITS } from '../../records/record.ts';
import { InputError, TooLargeError } from '../../rules/errors.ts';
import type { Fact } from '../../rules/facts.ts';
import { NoSuchGameError } from '../../services/games/saved-game.ts';
import { PlayerChangedError } from '../../services/players/players.ts';
import { NoSuchTournamentError } from '../../services/tournaments/tournaments.ts';
import { storageFault } from '../../store/database.ts';

/** The size limit of any form but an import's. */
export const FORM_BYTES = 16 * 1024;

/** An answer that is not the page asked for: a status, and what the player is to be told. */
export class HttpProblem extends Error {
  readonly status: number;
  readonly fact: Fact;
  /** Seconds, for `Retry-After`. */
  readonly retryAfter: number | undefined;

  constructor(status: number, fact: Fact, retryAfter?: number) {
    super(fact.code);
    this.status = status;
    this.fact = fact;
    this.retryAfter = retryAfter;
  }
}

export function problemFor(
  error: unknown,
  noGame: Fact = { code: 'problem.no-game' },
): HttpProblem {
  if (error instanceof HttpProblem) return error;
  if (error instanceof InputError) {
    return new HttpProblem(error instanceof TooLargeError ? 413 : 400, error.fact);
  }
  if (error instanceof NoSuchGameError) return new HttpProblem(404, noGame);
  if (error instanceof NoSuchTournamentError) return new HttpProblem(404, { code: 'cup.none' });
  if (error instanceof PlayerChangedError)
    return new HttpProblem(409, { code: 'problem.player-changed' });
  if (error instanceof PoolBusyError) return new HttpProblem(503, { code: 'problem.busy' }, 2);
  if (error instanceof EngineDownError)
    return new HttpProblem(503, { code: 'problem.engine-down' }, 30);
  const fault = storageFault(error);
  if (fault) return new HttpProblem(503, { code: `problem.${fault}` }, fault === 'locked' ? 2 : 30);
  const { statusCode: status = 500 } = error as { statusCode?: number };
  if (status === 413) {
    const sizes = { megabytes: RECORD_LIMITS.bytes / MEGABYTE, kilobytes: FORM_BYTES / 1024 };
    return new HttpProblem(413, { code: 'problem.too-large', ...sizes });
  }
  if (status === 415) return new HttpProblem(400, { code: 'problem.not-a-form' });
  if (status < 500) return new HttpProblem(status, { code: 'problem.unreadable', status });
  return new HttpProblem(500, { code: 'problem.server' });
}
