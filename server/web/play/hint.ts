import { lineOf } from '../../coach/lines.ts';
import { type Reason, sound } from '../../coach/reasons.ts';
import { goesAgain } from '../../rules/line.ts';
import type { Match } from '../../rules/match.ts';
import { parseLetter } from '../../rules/notation.ts';
import { slotOf } from '../../rules/position.ts';
import type { Hint } from '../../store/tables/stored-game.ts';
import { allMarks } from '../board/board.ts';
import type { Naming } from '../board/naming.ts';
import { paragraph, tellLine, tellLongTurn } from '../board/note.ts';
import { tellMerit } from '../board/reasons.ts';
import type { ScreenOptions } from '../board/screen.ts';
import { reasonMarks } from '../board/threats.ts';
import { bestMark, tellBest, tellValues, valueMarks } from '../board/values.ts';
import { lessonLink } from '../course/addresses.ts';

const TURNS_SHOWN = 3;

/** The best pit, and why, with no word of who is winning. */
function tellReason(naming: Naming, match: Match, hint: Hint, reason?: Reason): string {
  const { t } = naming.words;
  const [pit] = hint.line;
  const line = lineOf(match, hint.expected).moves;
  const long = tellLongTurn(naming.words, line);
  if (long) return paragraph(t('hint.long-turn', { pits: hint.line.join(' ') }), long);
  if (match.legalPits().length === 1) return t('hint.only', { pit });
  const merit = reason && tellMerit(naming, reason);
  if (merit) {
    // A defence speaks of another pit, which the player has not chosen.
    const other = parseLetter(reason.played[0]).pit;
    return paragraph(
      t(reason.whose === 'own' ? 'hint.pit' : 'hint.pit-not', { pit, other }),
      merit,
    );
  }
  const told = tellLine(naming, line, TURNS_SHOWN);
  return t(goesAgain(line[0]) ? 'hint.line-again' : 'hint.line', { pit, line: told });
}

export function hintView(
  naming: Naming,
  match: Match,
  hint: Hint,
  /** What the first press costs, if anything. */
  cost: string | false,
): Pick<ScreenOptions, 'note' | 'unseen' | 'marks' | 'lesson'> {
  const { words } = naming;
  const { position } = match;
  const reason = hint.reason && sound(hint.reason, () => match);
  const lesson = lessonLink(words, match.game, reason?.idea);
  if (hint.veiled && reason?.idea) {
    const advice = words.t(`coach.${reason.idea}.advice`);
    return { note: paragraph(words.t('hint.look', { advice }), cost), lesson };
  }
  if (!hint.full) {
    const marks = allMarks(reason && reasonMarks(naming, match, reason), [
      [slotOf(position, position.turn, hint.line[0]), bestMark(words)],
    ]);
    return { note: paragraph(tellReason(naming, match, hint, reason), cost), marks, lesson };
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
