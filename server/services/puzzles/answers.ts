import { today, waitFor } from '../days.ts';
import { idOf, type Visitor } from '../players/visitor.ts';
import { Service } from '../service.ts';
import { afterAnswer } from './intervals.ts';

/** Answers to puzzles, exercises and endings, so that those which were failed come back. */
export class Answers extends Service {
  /** The ids of those whose day has come, the longest waiting first. */
  due(visitor: Visitor): string[] {
    const now = today(visitor.zone);
    return this.store.answers
      .coming(idOf(visitor))
      .flatMap(({ exercise, due }) => (due <= now ? exercise : []));
  }

  /** The milliseconds until the next comes back, if any is going to. */
  waitUntilNext(visitor: Visitor): number | undefined {
    const [soonest] = this.store.answers.coming(idOf(visitor));
    return soonest && waitFor(soonest.due, visitor.zone);
  }

  isAnswered(visitor: Visitor, exercise: string): boolean {
    return this.store.answers.of(idOf(visitor), exercise) !== undefined;
  }

  note(visitor: Visitor, exercise: string, right: boolean): void {
    this.store.transaction(() => {
      const { id } = this.players.enrolForGood(visitor);
      const practice = afterAnswer(this.store.answers.of(id, exercise), right, today(visitor.zone));
      if (practice) this.store.answers.save(id, exercise, practice);
    });
  }
}
