import type { ListedItem, PracticeItem, Schedule } from '../../store/tables/practice.ts';
import { today, waitFor } from '../days.ts';
import { idOf, type Visitor } from '../players/visitor.ts';
import { RECENT_REVIEWS, type Reviews } from '../reviews/reviews.ts';
import { Service } from '../service.ts';

/** The days until something that was missed comes back, by the right answers since. After these it is learnt. */
const INTERVALS = [1, 3, 7, 21];

/**
 * What an answer changes, if anything. Only the first answer counts, each time that a thing is due.
 * One that was learnt comes back if it is ever missed again.
 */
function afterAnswer(
  before: Schedule | undefined,
  right: boolean,
  today: number,
): Schedule | undefined {
  if (before && (before.due === null ? right : before.due > today)) return undefined;
  const streak = right ? (before?.streak ?? 0) + 1 : 0;
  const learnt = right && (!before || streak === INTERVALS.length);
  return { streak, due: learnt ? null : today + INTERVALS[streak] };
}

/** The schedule on which missed puzzles, exercises, endings and a player's own mistakes come back. */
export class Practice extends Service<{ reviews: Reviews }> {
  due(visitor: Visitor): ListedItem[] {
    return this.store.practice.dueBy(idOf(visitor), today(visitor.zone));
  }

  /** What is due, and then the untried key moments of the latest reviewed games. */
  async *queue(visitor: Visitor): AsyncGenerator<ListedItem> {
    yield* this.due(visitor);
    for await (const { stored: game, moments } of this.uses.reviews.latest(
      visitor,
      RECENT_REVIEWS,
    )) {
      for (const { ply } of moments)
        if (!this.isAnswered(visitor, { game, ply })) yield { id: game.id, ply };
    }
  }

  /** The milliseconds until an item comes back, or with none, until the first does. */
  waitFor(visitor: Visitor, item?: PracticeItem): number | undefined {
    const { practice } = this.store;
    const due = item ? practice.of(idOf(visitor), item)?.due : practice.firstDue(idOf(visitor));
    return due ? waitFor(due, visitor.zone) : undefined;
  }

  isAnswered(visitor: Visitor, item: PracticeItem): boolean {
    return this.store.practice.of(idOf(visitor), item) !== undefined;
  }

  note(visitor: Visitor, item: PracticeItem, right: boolean): void {
    this.store.transaction(() => {
      if (typeof item === 'string') this.players.enrolForGood(visitor);
      const before = this.store.practice.of(idOf(visitor), item);
      const after = afterAnswer(before, right, today(visitor.zone));
      if (after) this.store.practice.save(idOf(visitor), item, after);
    });
  }
}
