import { PoolBusyError } from '../ai/pool/pool.ts';
import { NoSuchGameError } from '../play/saved-game.ts';
import { InputError, TooLargeError } from '../rules/errors.ts';
import { type StorageFault, storageFault } from '../store/database.ts';
import { ENGLISH } from '../words/words.ts';

/** An answer that is not the page asked for: a status, and a message that a player can read. */
export class HttpProblem extends Error {
  readonly status: number;
  /** Seconds, for `Retry-After`. */
  readonly retryAfter: number | undefined;

  constructor(status: number, message: string, retryAfter?: number) {
    super(message);
    this.status = status;
    this.retryAfter = retryAfter;
  }
}

const STORAGE_FAULTS: Record<StorageFault, string> = {
  locked: 'the database is locked by another program',
  full: 'the disk is full or failing',
  damaged: 'the database is damaged and needs restoring from a backup',
  unwritable: 'the database cannot be written to',
};

export function problemFor(error: unknown, cookieCame: boolean): HttpProblem {
  if (error instanceof HttpProblem) return error;
  if (error instanceof InputError) {
    return new HttpProblem(error instanceof TooLargeError ? 413 : 400, ENGLISH.tell(error.fact));
  }
  if (error instanceof NoSuchGameError) {
    return new HttpProblem(
      404,
      cookieCame
        ? 'There is no such game among yours.'
        : 'Cookies are needed to play: one small cookie tells the server which games are yours, ' +
            'and your browser sent none. Allow cookies for this site.',
    );
  }
  if (error instanceof PoolBusyError) {
    return new HttpProblem(503, 'The computer is very busy. Nothing was changed; try again.', 2);
  }
  const fault = storageFault(error);
  if (fault) {
    const message = `The server cannot save just now: ${STORAGE_FAULTS[fault]}. Nothing was changed; try again soon.`;
    return new HttpProblem(503, message, fault === 'locked' ? 2 : 30);
  }
  const { statusCode = 500, message } = error as { statusCode?: number; message: string };
  if (statusCode === 413) {
    return new HttpProblem(
      413,
      'That is too large. A record may be up to 1 MB, and any other form 16 KB.',
    );
  }
  if (statusCode === 415) return new HttpProblem(400, 'The body must be an ordinary form.');
  if (statusCode < 500) {
    return new HttpProblem(statusCode, `The request cannot be read: ${message}.`);
  }
  return new HttpProblem(500, 'Something went wrong on the server. Nothing was changed.');
}
