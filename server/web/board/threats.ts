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

/** A move as an arrow, with what it captures. `advised` is the side that the advice is for. */
export function moveMarks(naming: Naming, move: Move, advised: Side, later = false): Marks {
  const { t } = naming.words;
  const { before, side, pit, last } = move;
  const text = t('board.arrow', {
    ...{ pit, later, ...who(naming, side) },
    place: isStore(before, last) ? 'store' : sideOf(before, last) === side ? 'same' : 'other',
    to: pitOf(before, last),
  });
  const stake: Mark = { ring: 'stake', label: t('coach.at-stake') };
  return allMarks(
    targetsOf([move]).map((slot) => [slot, stake]),
    [
      [
        origin(move),
        { arrow: { to: last, tone: side === advised ? 'plan' : 'threat', later, text } },
      ],
    ],
  );
}

/** The move by which an idea pays. `match` stands before the two lines of the reason. */
export function reasonMarks(naming: Naming, match: Match, reason: Reason): Marks {
  const { idea, whose, turns, pits, slots } = reason;
  if (!idea) return new Map();
  const line = lineOf(
    match,
    whose === 'own' && idea !== 'early-tuzdyk' ? reason.better : reason.played,
  );
  const turn = line[whose]
    .slice(0, turns)
    .findLast(({ moves }) => `${moves.map(({ pit }) => pit)}` === `${pits}`);
  const telling = (turn?.moves ?? []).filter((move) => move.captured > 0 || goesAgain(move));
  const move = highest(telling, ({ captured }) => captured);
  if (!move) return spokenMarks(naming, slots);
  const from = origin(move);
  const later = move.before.pits[from] !== match.position.pits[from];
  return moveMarks(naming, move, line.side, later);
}
