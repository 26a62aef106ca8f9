import { expectedLine, whyBest } from '../../coach/reasons.ts';
import { goesAgain } from '../../rules/line.ts';
import type { Match } from '../../rules/match.ts';
import { slotOf } from '../../rules/position.ts';
import type { Hint } from '../../store/stored-game.ts';
import type { Naming } from '../board/naming.ts';
import { paragraph, pitsOf, tellLine, tellLongTurn } from '../board/note.ts';
import type { ScreenOptions } from '../board/screen.ts';
import { bestMark, tellBest, tellValues, valueMarks } from '../board/values.ts';

const TURNS_SHOWN = 3;

/** The best pit, and why, with no word of who is winning. */
function tellReason(naming: Naming, match: Match, hint: Hint): string {
  const { t } = naming.words;
  const [pit] = hint.line;
  const long = tellLongTurn(naming.words, expectedLine(match, hint));
  if (long) return paragraph(t('hint.long-turn', { pits: hint.line.join(' ') }), long);
  const reason = whyBest(match, hint);
  if (reason.kind === 'only') return t('hint.only', { pit });
  if (reason.kind === 'avoids') return t('hint.avoids', { pit, seeds: reason.seeds });
  if (reason.kind === 'line') {
    const line = tellLine(naming, reason.line, TURNS_SHOWN);
    return t(goesAgain(reason.line[0]) ? 'hint.line-again' : 'hint.line', { pit, line });
  }
  const { moves, tuzdyk, captured, gain } = reason.turn;
  if (tuzdyk) return t('hint.tuzdyk', { pit });
  if (moves.length === 1) return t('hint.captures', { pit, captured });
  return t('hint.chain', { pit, ...pitsOf(moves.slice(1)), gain });
}

export function hintView(
  naming: Naming,
  match: Match,
  hint: Hint,
  /** What the first press costs, if anything. */
  cost: string | false,
): Pick<ScreenOptions, 'note' | 'unseen' | 'marks'> {
  const { words } = naming;
  const { position } = match;
  if (!hint.full) {
    const marks = new Map([[slotOf(position, position.turn, hint.line[0]), bestMark(words)]]);
    return { note: paragraph(tellReason(naming, match, hint), cost), marks };
  }
  return {
    note: paragraph(
      tellBest(words, hint),
      words.t('value.key'),
      hint.values.some((value) => value && !value.exact) && words.t('value.estimates'),
    ),
    unseen: tellValues(words, hint),
    marks: valueMarks(words, position, hint),
  };
}
