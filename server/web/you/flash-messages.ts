import { randomBytes } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { Recovery } from '../../services/players/ownership.ts';
import type { Visitor } from '../../services/players/visitor.ts';

const KEPT_MS = 10 * 60_000;

/** What a browser's last action on its data did. */
export interface Flash extends Partial<Recovery> {
  /** The recovery code that it made. */
  readonly code?: string;
  /** The mark of the code that this one took the place of. */
  readonly replaces?: string;
}

/**
 * Carries a message across a redirect, so that a page reports only what happened, and reloading it
 * does nothing again. They live in memory, and only the browser that earned one can read it.
 */
export class FlashMessages {
  /** By token, or for a browser that has just given its token up, by id. */
  private readonly kept = new LRUCache<string, { id: string; flash: Flash }>({
    max: 10_000,
    ttl: KEPT_MS,
  });

  /** Returns the path that shows it. */
  issue({ token }: Visitor, flash: Flash): string {
    const id = randomBytes(6).toString('base64url');
    this.kept.set(token ?? id, { id, flash });
    return `/you?done=${id}`;
  }

  latest({ token }: Visitor, id = ''): { id: string; flash: Flash } | undefined {
    return this.kept.get(token ?? id);
  }

  find(visitor: Visitor, id: string | undefined): Flash | undefined {
    const found = this.latest(visitor, id);
    return found?.id === id ? found?.flash : undefined;
  }
}
