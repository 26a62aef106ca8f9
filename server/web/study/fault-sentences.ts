import type { Turn } from '../../coach/exchanges.ts';
import type { Judgement } from '../../coach/grades.ts';
import type { FaultReason } from '../../coach/reasons.ts';
import { goesAgain, turnsOf } from '../../rules/line.ts';
import type { Move } from '../../rules/match.ts';
import { type Naming, who } from '../board/naming.ts';
import { pitsOf } from '../board/note.ts';

const deedOf = (turn: Turn) =>
  ({
    deed: turn.tuzdyk ? 'tuzdyk' : turn.captured > 0 ? 'capture' : 'gain',
    seeds: turn.captured || turn.gain,
    ...pitsOf(turn.moves),
  }) satisfies Record<string, unknown>;

const sameMove = (a: Move, b: Move | undefined): boolean => a.side === b?.side && a.pit === b.pit;

/** Why a pit was a fault. `followed` is what was really played, from that move on. */
export function tellReason(
  naming: Naming,
  pit: number,
  { cost, exact }: Judgement,
  reason: FaultReason,
  followed: readonly Move[] = [],
): string {
  const { t } = naming.words;
  if (reason.kind === 'missed') return t('why.missed', { pit, ...deedOf(reason.turn) });
  if (reason.kind === 'ended') return t('why.ended', { pit });
  if (reason.kind === 'line') {
    return t(exact ? 'why.line' : 'why.line-about', { pit, cost });
  }
  const values = { pit, ...who(naming, reason.turn.moves[0].side), ...deedOf(reason.turn) };
  if (reason.kind === 'later') return t('why.later', { ...values, number: reason.number });
  const [own] = turnsOf(reason.line);
  if (own.length > 1) return t('why.allowed-after', { ...values, own: pitsOf(own).pits });
  const happened = reason.line.every((move, index) => sameMove(move, followed[index]));
  return t(happened ? 'why.happened' : 'why.allowed', values);
}

/** The better pit, with what it does at once, if it does anything. */
export function tellBetter({ words: { t } }: Naming, better: Move): string {
  const { pit, captured } = better;
  if (captured > 0) return t('why.better-captures', { pit, captured });
  return t(goesAgain(better) ? 'why.better-again' : 'why.better', { pit });
}
