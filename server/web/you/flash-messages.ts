import { randomBytes } from 'node:crypto';
import type { Recovery } from '../../services/players/ownership.ts';
import type { Visitor } from '../../services/players/visitor.ts';

const FLASH_MINUTES = 10;
const MOST_FLASHES = 10_000;

/** What a browser's last action on its data did. */
export interface Flash extends Partial<Recovery> {
  /** The recovery code that it made. */
  readonly code?: string;
  /** The mark of the code that this one took the place of. */
  readonly replaces?: string;
}

/**
 * Carries a flash across a redirect, so that a page reports only what happened, and reloading it
 * does nothing again. FlashMessages live in memory, and only the browser that earned one can read it.
 */
export class FlashMessages {
  /** By token, or for a browser that has just given its token up, by id. The oldest comes first. */
  private readonly kept = new Map<string, { id: string; flash: Flash; until: number }>();

  /** Returns the path that shows it. */
  issue({ token }: Visitor, flash: Flash): string {
    const id = randomBytes(6).toString('base64url');
    this.kept.delete(token ?? id);
    this.kept.set(token ?? id, { id, flash, until: Date.now() + FLASH_MINUTES * 60_000 });
    return `/you?done=${id}`;
  }

  latest({ token }: Visitor, id = ''): { id: string; flash: Flash } | undefined {
    for (const [key, { until }] of this.kept) {
      if (until > Date.now() && this.kept.size <= MOST_FLASHES) break;
      this.kept.delete(key);
    }
    return this.kept.get(token ?? id);
  }

  find(visitor: Visitor, id: string | undefined): Flash | undefined {
    const found = this.latest(visitor, id);
    return found?.id === id ? found?.flash : undefined;
  }
}
