import type { Schedule } from '../../store/tables/practice.ts';

/** The days until something that was missed comes back, by the right answers since. After these it is learnt. */
const INTERVALS = [1, 3, 7, 21];

/**
 * What an answer changes, if anything. Only the first answer counts, each time that a thing is due.
 * One that was learnt comes back if it is ever missed again.
 */
export function afterAnswer(
  before: Schedule | undefined,
  right: boolean,
  today: number,
): Schedule | undefined {
  if (before && (before.due === null ? right : before.due > today)) return undefined;
  const streak = right ? (before?.streak ?? 0) + 1 : 0;
  const learnt = right && (!before || streak === INTERVALS.length);
  return { streak, due: learnt ? null : today + INTERVALS[streak] };
}
