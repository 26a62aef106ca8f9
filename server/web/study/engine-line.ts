import { lineOf } from '../../coach/lines.ts';
import { SOUTH } from '../../rules/position.ts';
import { moveText } from '../board/moves.ts';
import { paragraph, tellLongTurn } from '../board/note.ts';
import { tellBest, tellValues } from '../board/values.ts';
import type { Action } from '../http/forms.ts';
import { MOST_LINES } from './cursor.ts';
import { linkTo, type StudyBoard } from './study-board.ts';

export interface EngineView {
  readonly text: string;
  readonly unseen: string;
  readonly line: readonly Action[];
}

/** What the engine says of the cursor, and its line, which can be stepped into. Nothing while it is off. */
export function engineView(board: StudyBoard): EngineView | undefined {
  const { naming, cursor, match, analysis } = board;
  const { words } = naming;
  if (!cursor.engine) return undefined;
  if (!analysis)
    return {
      text: words.t(match.over ? 'play.over' : 'study.engine-thinking'),
      unseen: '',
      line: [],
    };
  const moves = lineOf(match, analysis.expected).moves;
  const letters = analysis.expected;
  // With no room for it, only the part that is stepped into is shown.
  const lines = [...cursor.lines, cursor.path + letters].slice(0, MOST_LINES);
  return {
    text: paragraph(
      `${naming.names[match.position.turn]} · ${tellBest(words, analysis)}`,
      tellLongTurn(words, moves),
    ),
    unseen: tellValues(words, analysis),
    line: moves.map((move, index) => ({
      id: `best-${index + 1}`,
      label: `${naming.names[move.side]}: ${moveText(match.game, move)}`,
      glyph: moveText(match.game, move),
      path: linkTo(
        board,
        { path: cursor.path + letters.slice(0, index + 1), lines },
        { sow: index + 1 },
      ),
      classes: move.side === SOUTH ? 'south' : 'north',
      swaps: true,
    })),
  };
}
