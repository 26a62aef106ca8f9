import { goesAgain, turnsOf } from '../../rules/line.ts';
import type { Move } from '../../rules/match.ts';
import { storeSlot } from '../../rules/position.ts';
import type { ReplayStep } from '../../rules/step.ts';
import type { Mark, Marks } from './board.ts';
import type { Naming } from './naming.ts';
import { type Colours, follow } from './seeds.ts';

/** One side's turn is sown up to this many seeds. An avalanche that goes on is then cut to its end. */
const MOST_SEEDS_SOWN = 100;

function stepsOfMove({ words: { t }, names }: Naming, move: Move): ReplayStep[] {
  const { side, pit, steps, captured, remarks, last } = move;
  const store = storeSlot(move.after, side);
  const shown: ReplayStep[] = [['say', t('board.sowing', { name: names[side], pit })], ...steps];
  if (captured > 0) {
    const taken = shown.findIndex(([kind]) => kind === 'take');
    shown.splice(taken + 1, 0, ['flash', store, `+${captured}`]);
  }
  if (remarks.includes('tuzdyk')) shown.push(['flash', last, t('board.tuzdyk')]);
  if (goesAgain(move)) shown.push(['flash', store, t('board.again')]);
  return shown;
}

/** What the client replays of some moves. It leaves `colours` as they are after them. */
export function replayOf(naming: Naming, colours: Colours, moves: readonly Move[]): ReplayStep[] {
  if (moves.length === 0) return [];
  const replay: ReplayStep[] = [['set', colours.join()]];
  for (const run of turnsOf(moves)) {
    let room = MOST_SEEDS_SOWN;
    let cut = false;
    for (const move of run) {
      follow(colours, move);
      for (const step of stepsOfMove(naming, move)) {
        cut ||= room <= 0 && step[0] === 'sow';
        if (!cut) replay.push(step);
        if (step[0] === 'sow') room -= step[2].length;
      }
    }
    if (cut) replay.push(['set', colours.join()]);
  }
  return replay;
}

/** What stays on the stores after these moves, for anyone who did not see them sown. */
export function eventMarks({ words: { t } }: Naming, moves: readonly Move[]): Marks {
  const marks = new Map<number, Mark>();
  for (const run of turnsOf(moves)) {
    const last = run[run.length - 1];
    const captured = run.reduce((sum, move) => sum + move.captured, 0);
    const badge = goesAgain(last) ? t('board.again') : captured > 0 && `+${captured}`;
    if (badge) marks.set(storeSlot(last.after, last.side), { badge });
  }
  return marks;
}
