import type { Mark } from '../../coach/findings.ts';
import { withoutCommands } from '../../records/dialects/pgn.ts';
import { shorten } from '../../rules/errors.ts';
import { moveNumbers, opensNumber, playOn } from '../../rules/line.ts';
import { parseLetter } from '../../rules/notation.ts';
import { SOUTH } from '../../rules/position.ts';
import { nodeAt, shared, type Tree } from '../../rules/tree.ts';
import { listHeading, moveText } from '../board/moves.ts';
import { writePath } from './cursor.ts';
import type { StudyBoard } from './study-board.ts';

/** These bound the page, however large the study: moves either side of the cursor, and in all. */
const REACH = 150;
const MOST_MOVES = 1_200;
const MOST_PATH_LETTERS = 100_000;
const COMMENT_SHOWN = 80;
const NAME_SPOKEN = 24;

const GRADE_SIGNS: Partial<Record<Mark, string>> = {
  great: ' ★',
  inaccuracy: ' ?',
  mistake: ' ✗',
  blunder: ' ✗✗',
};

export type ListItem =
  | { readonly kind: 'open' | 'close' | 'gap' }
  /** What is `unseen` makes a copy of the list a record that can be imported. */
  | { readonly kind: 'comment' | 'unseen'; readonly text: string }
  | {
      readonly kind: 'move';
      readonly at: string;
      /** Such as "3." or "3…", where a number is due. */
      readonly number: string;
      readonly text: string;
      /** Who played it, which the eye has from its colour. */
      readonly name: string;
      readonly classes: string;
      readonly current: boolean;
    };

/** The moves round the cursor, with each variation after the move that it stands in for. */
export function moveList(
  { study, cursor, naming, match }: StudyBoard,
  grades: readonly (Mark | undefined)[],
): ListItem[] {
  const { setup, line, tree } = study;
  const anchor = shared(line, cursor.path);
  const from = Math.max(0, anchor - REACH);
  // The cursor's match is borrowed and put back, since a long game is slow to replay.
  match.rewind(from);
  const items: ListItem[] = [{ kind: 'unseen', text: listHeading(match, from) }];
  if (from > 0) items.push({ kind: 'gap' });
  const left = { moves: MOST_MOVES, letters: MOST_PATH_LETTERS };

  /** Plays a move and lists it. `number` is that of the move before. */
  function list(node: Tree, path: string, number: number, inGame: boolean): number {
    const previous = match.lastMove;
    const move = match.play(parseLetter(node.letter).pit);
    const opens = opensNumber(move.side, previous);
    const now = number + Number(opens);
    const begins = opens || (!previous && move.side === SOUTH);
    const grade = inGame ? grades[path.length - 1] : undefined;
    const sign = (grade && GRADE_SIGNS[grade]) ?? '';
    const at = inGame ? String(path.length) : writePath(line, path);
    left.letters -= at.length;
    items.push({
      kind: 'move',
      at,
      number: opens || items.at(-1)?.kind !== 'move' ? `${now}${begins ? '.' : '…'}` : '',
      text: moveText(setup.game, move) + sign,
      name: shorten(naming.names[move.side], NAME_SPOKEN),
      classes: `${move.side === SOUTH ? 'south' : 'north'}${sign ? ` ${grade}` : ''}`,
      current: path === cursor.path,
    });
    const comment = withoutCommands(node.comment);
    if (comment) items.push({ kind: 'comment', text: shorten(comment, COMMENT_SHOWN) });
    return now;
  }

  /** Lists what follows `parent`, starting with `first`. It recurses only as deep as variations nest. */
  function walk(
    start: Tree,
    first: Tree | undefined,
    startPath: string,
    startNumber: number,
    main: boolean,
  ): void {
    let [parent, node, path, number] = [start, first, startPath, startNumber];
    let sides = main ? parent.children.slice(Number(node !== undefined)) : [];
    while (node || sides.length > 0) {
      const spent = main ? path.length >= anchor + REACH : left.moves-- <= 0 || left.letters <= 0;
      if (spent) {
        items.push({ kind: 'gap' });
        break;
      }
      const next = node ? list(node, path + node.letter, number, main) : number;
      if (node) match.undo();
      for (const side of sides) {
        // A written variation replaces a move, so one that goes on from the end repeats the last.
        const last = node ? undefined : match.lastMove;
        const repeated = last ? ` ${number}… ${moveText(setup.game, last)}` : '';
        items.push({ kind: 'open' }, { kind: 'unseen', text: `(${repeated}` });
        walk(parent, side, path, number, false);
        items.push({ kind: 'unseen', text: ')' }, { kind: 'close' });
      }
      if (!node) break;
      match.play(parseLetter(node.letter).pit);
      [parent, path, number] = [node, path + node.letter, next];
      node = main && path.length >= line.length ? undefined : parent.children[0];
      sides = left.moves > 0 ? parent.children.slice(Number(node !== undefined)) : [];
    }
    match.rewind(startPath.length);
  }

  const root = nodeAt(tree, line.slice(0, from)) as Tree;
  walk(
    root,
    from < line.length ? root.children[0] : undefined,
    line.slice(0, from),
    moveNumbers(match.moves).at(-1) ?? 1,
    true,
  );
  playOn(match, cursor.path.slice(from));
  return items;
}
