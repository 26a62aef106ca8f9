import type { Game } from '../../rules/game.ts';
import { landing, ownPlaces, ringSize } from '../../rules/landing.ts';
import type { Words } from '../../words/words.ts';
import { signed, unbroken } from '../board/sums.ts';

/** One line of a working: a sum, and what its new number is. */
export interface Step {
  /** The part of the ring that it speaks of, and the figure that the ring has there. */
  readonly part: 'start' | 'skip' | 'lap' | 'own';
  readonly figure: number | '✕';
  readonly sum: string;
  readonly why: string;
}

/** `steps` from the place `from`, round a clock of `size` places. They are negative to count back. */
export interface Count {
  readonly size: number;
  readonly from: number;
  readonly steps: number;
}

/** A clock's places count from 1, so a remainder of 0 is the top. */
export const stopOf = ({ size, from, steps }: Count): number =>
  ((((from + steps - 1) % size) + size) % size) + 1;

export const lapsOf = (steps: number, lap: number): { laps: number; over: number } => ({
  laps: Math.floor(Math.abs(steps) / lap),
  over: Math.abs(steps) % lap,
});

export function lapSum(steps: number, lap: number): string {
  const { laps, over } = lapsOf(steps, lap);
  return unbroken(`${Math.abs(steps)} = ${laps} × ${lap} + ${over}`);
}

function added(to: number, change: number, times = 1): string {
  const term = `${times > 1 ? `${times} × ` : ''}${Math.abs(change)}`;
  return unbroken(
    `${signed(to)} ${change < 0 ? '−' : '+'} ${term} = ${signed(to + times * change)}`,
  );
}

/** Brings a sum that has left the ring back to its `place`. */
function wrapped({ t }: Words, sum: number, place: number, size: number): Step[] {
  const laps = Math.abs(sum - place) / size;
  if (laps === 0) return [];
  const why = t('working.laps', { laps, size });
  return [{ part: 'lap', figure: size, sum: added(sum, sum > place ? -size : size, laps), why }];
}

/** Whole laps are set aside first, so that only the remainder is counted. */
export function clockWorking(words: Words, count: Count): Step[] {
  const { t } = words;
  const { size, from, steps } = count;
  const { laps, over } = lapsOf(steps, size);
  const back = steps < 0;
  const start = from === size && !back && over > 0 ? 0 : from;
  const rest = back ? -over : over;
  const divided = t('working.divide', { laps, size, over });
  const moved = start ? t('working.start', { from, over, back }) : t('working.top', { size, over });
  return [
    ...(laps > 0
      ? [{ part: 'lap', figure: size, sum: lapSum(steps, size), why: divided } as const]
      : []),
    { part: 'start', figure: from, sum: added(start, rest), why: moved },
    ...wrapped(words, start + rest, stopOf(count), size),
  ];
}

/** The sum as a player would do it, from the pit's number to a number on the board. */
export function gameWorking(words: Words, game: Game, pit: number, seeds: number): Step[] {
  const { t } = words;
  const { place, direction, adjustment, sum } = landing(game, pit, seeds);
  const [own, pits] = [ownPlaces(game), game.rowLength];
  const counted = pit + direction * seeds;
  const steps: Step[] = [];
  const add = (part: Step['part'], figure: Step['figure'], sum: string, why: string): number =>
    steps.push({ part, figure, sum, why });

  const sown = t(direction > 0 ? 'working.sow' : 'working.sow-back', { pit, seeds });
  add('start', pit, added(pit, direction * seeds), sown);
  const adjusted = added(counted, sum - counted);
  if (adjustment > 0) add('skip', '✕', adjusted, t('working.skips', { pit, skips: adjustment }));
  if (adjustment < 0) add('start', pit, adjusted, t('working.stays'));
  steps.push(...wrapped(words, sum, place, ringSize(game)));
  if (place > own) {
    const why = own > pits ? t('working.side-store', { own, pits }) : t('working.side', { own });
    add('own', own, added(place, -own), why);
  } else if (place > pits) {
    add('own', own, unbroken(`${place} = ${pits} + 1`), t('working.store', { pits }));
  }
  return steps;
}

/** A working as plain text, a step to a line, under any sentences that lead up to it. */
export const tellWorking = (steps: readonly Step[], ...above: string[]): string =>
  [...above, ...steps.map(({ sum, why }) => `${sum} (${why})`)].join('\n');
