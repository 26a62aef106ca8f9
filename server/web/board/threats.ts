/** Points at what advice means: an arrow from the attacking pit to where it lands, and rings round the seeds at stake. */
import { origin, targetsOf } from '../../coach/ideas/idea.ts';
import { lineOf } from '../../coach/lines.ts';
import type { Reason } from '../../coach/reasons.ts';
import { highest } from '../../lists.ts';
import { goesAgain } from '../../rules/line.ts';
import type { Match, Move } from '../../rules/match.ts';
import { isStore, pitOf, type Side, sideOf } from '../../rules/position.ts';
import { allMarks, type Mark, type Marks } from './board.ts';
import { type Naming, who } from './naming.ts';

/** Rings the pits that are spoken of. */
export const spokenMarks = ({ words }: Naming, slots: readonly number[]): Marks =>
  new Map(slots.map((slot) => [slot, { ring: 'source', label: words.t('coach.matters') }]));

/** A move as an arrow. `advised` is the side that the advice is for. */
export function arrowMark(naming: Naming, move: Move, advised: Side, later = false): Marks {
  const { t } = naming.words;
  const { before, side, pit, last } = move;
  const text = t('board.arrow', {
    ...{ pit, later, ...who(naming, side) },
    place: isStore(before, last) ? 'store' : sideOf(before, last) === side ? 'same' : 'other',
    to: pitOf(before, last),
  });
  const tone = side === advised ? 'plan' : 'threat';
  return new Map([[origin(move), { arrow: { to: last, tone, later, text } }]]);
}

/** A move that is still to come: its arrow, and what it would capture. */
export function moveMarks(naming: Naming, move: Move, advised: Side, later = false): Marks {
  const stake: Mark = { stake: true, label: naming.words.t('coach.at-stake') };
  return allMarks(
    targetsOf([move]).map((slot) => [slot, stake]),
    arrowMark(naming, move, advised, later),
  );
}

/** The move by which an idea pays, if it is one that captures or goes again. `match` stands before the reason's lines. */
export function payingMove(match: Match, reason: Reason): Move | undefined {
  const { idea, whose, turns, pits, better, played } = reason;
  if (!idea) return undefined;
  const line = lineOf(match, whose === 'own' && idea !== 'early-tuzdyk' ? better : played);
  const turn = line[whose]
    .slice(0, turns)
    .findLast(({ moves }) => `${moves.map(({ pit }) => pit)}` === `${pits}`);
  const telling = (turn?.moves ?? []).filter((move) => move.captured > 0 || goesAgain(move));
  return highest(telling, ({ captured }) => captured);
}

export function reasonMarks(naming: Naming, match: Match, reason: Reason): Marks {
  const move = payingMove(match, reason);
  if (!move) return spokenMarks(naming, reason.slots);
  const { pits, turn } = match.position;
  return moveMarks(naming, move, turn, move.before.pits[origin(move)] !== pits[origin(move)]);
}
