/* A study as questions for a class: each is a position, and its answer is what the study says comes next. */
import type { Findings } from '../../coach/findings.ts';
import { isFault } from '../../coach/grades.ts';
import { momentAt } from '../../coach/moments.ts';
import { withoutCommands } from '../../records/dialects/pgn.ts';
import { shorten } from '../../rules/errors.ts';
import { nextMoveNumber } from '../../rules/line.ts';
import type { Match } from '../../rules/match.ts';
import { parseLetter } from '../../rules/notation.ts';
import { slotOf } from '../../rules/position.ts';
import { childOf, EMPTY_TREE, nodeAt, shared, type Tree } from '../../rules/tree.ts';
import { LONGEST_COMMENT, type Study } from '../../services/studies/studies.ts';
import type { Marks } from '../board/board.ts';
import type { Naming } from '../board/naming.ts';
import { paragraph, tellTurn } from '../board/note.ts';
import { tellFault } from '../board/reasons.ts';
import { bestMark, playedMark } from '../board/values.ts';

export interface Material {
  readonly naming: Naming;
  readonly study: Study;
  readonly findings: Findings | undefined;
  /** It was imported up to a slip, so one of its comments is the rest of the scoresheet. */
  readonly mended: boolean;
}

export interface Answer {
  /** The move that came next and its grade, or the best move if that one was a fault. */
  readonly lead: string;
  readonly text: string;
  readonly marks: Marks;
}

/** A move, a move number or a score, in any notation. */
const NOTATION = /^(\p{L}|\p{L}?\P{L}+[xX]?)$/u;

/** An import keeps what it could not play as a comment: a run of moves, and not a remark that names one. */
function isUnplayed(comment: string): boolean {
  const pieces = comment.split(/\s+/).filter((piece) => /[\p{L}\d]/u.test(piece));
  const moves = pieces.filter((piece) => NOTATION.test(piece)).length;
  return /^\d+\.+\s/.test(comment) || 2 * moves > pieces.length;
}

/** What a person wrote about a move. Unplayed moves lie at a slip, or after the game's `last`. */
function remarkOn({ mended }: Material, { comment }: Tree, last = false): string {
  const text = withoutCommands(comment);
  return (mended || last) && isUnplayed(text) ? '' : text;
}

/** The other moves that were studied at a node, but for a slip that was taken back. */
function rivalsAt(material: Material, { children }: Tree): Tree[] {
  return children.slice(1).filter((rival) => {
    let end = rival;
    while (material.mended && end.children[0]) end = end.children[0];
    return !withoutCommands(end.comment) || remarkOn(material, end);
  });
}

/** The main line's key moments, and where its next move has a comment or a rival, as numbers of moves played. */
export function questionsIn(material: Material): number[] {
  const {
    study: { line, tree },
    findings,
  } = material;
  const plies: number[] = [];
  for (let [ply, node] = [0, tree]; ply < line.length; [ply, node] = [ply + 1, node.children[0]]) {
    const isMoment = findings?.moments.some((moment) => moment.ply === ply);
    const remark = remarkOn(material, node.children[0], ply + 1 === line.length);
    if (isMoment || remark || rivalsAt(material, node).length > 0) plies.push(ply);
  }
  return plies;
}

/** The position that a path was tried from: the last on it at which the study has a move to show. */
export function askedAt({ line, tree }: Study, path: string): string {
  const inGame = path.slice(0, shared(line, path));
  let [node, ply] = [nodeAt(tree, inGame) as Tree, inGame.length];
  for (let next = childOf(node, path[ply]); next; next = childOf(node, path[ply]))
    [node, ply] = [next, ply + 1];
  return node.children.length > 0 ? path.slice(0, ply) : inGame;
}

export const tellQuestion = (naming: Naming, match: Match): string =>
  naming.words.t('study.headline', {
    number: nextMoveNumber(match),
    turn: tellTurn(naming, match.position),
  });

/** All that the study and its review say of the move to make in `match`. */
export function answerAt(material: Material, { letters: path, position }: Match): Answer {
  const { naming, study, findings } = material;
  const { words } = naming;
  const { t } = words;
  const node = nodeAt(study.tree, path) ?? EMPTY_TREE;
  const quoted = (each: Tree, to = path + each.letter): string => {
    const remark = remarkOn(material, each, to === study.line);
    return remark && t('study.quoted', { comment: shorten(remark, LONGEST_COMMENT) });
  };
  const [next] = node.children;
  if (!next)
    return { lead: '', text: paragraph(quoted(node, path), t('class.no-more')), marks: new Map() };

  const [ply, { side, pit }] = [path.length, parseLetter(next.letter)];
  const reviewed = study.line.startsWith(path) ? findings : undefined;
  const [judged, grade] = [reviewed?.judged[ply], reviewed?.grades[ply]];
  const fault =
    reviewed &&
    judged &&
    grade !== 'opening' &&
    isFault(judged) &&
    momentAt(reviewed, { ply, judged });
  const slot = (each: number): number => slotOf(position, side, each);
  const played = paragraph(
    t('class.played', { name: naming.names[side], pit }),
    grade && grade !== 'opening' && t(`grade.${grade}`),
  );
  return {
    lead: fault ? t('class.best', { pit: fault.judged.bestPit }) : played,
    text: paragraph(
      fault && played,
      ply === 0 && quoted(node, path),
      fault && tellFault(naming, study.setup.game, fault),
      quoted(next),
      ...rivalsAt(material, node).map((other) =>
        paragraph(t('class.or-pit', parseLetter(other.letter)), quoted(other)),
      ),
    ),
    marks: new Map(
      fault
        ? [
            [slot(pit), playedMark(words)],
            [slot(fault.judged.bestPit), bestMark(words)],
          ]
        : [[slot(pit), { ring: 'source', label: t('board.played') }]],
    ),
  };
}
