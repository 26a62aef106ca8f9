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
import { EMPTY_TREE, nodeAt, type Tree } from '../../rules/tree.ts';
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
}

export interface Answer {
  /** The move that came next and its grade, or the best move if that one was a fault. */
  readonly lead: string;
  readonly text: string;
  readonly marks: Marks;
}

/** The main line's key moments, and where its next move has a comment or a rival, as numbers of moves played. */
export function questionsIn({ study: { line, tree }, findings }: Material): number[] {
  const plies: number[] = [];
  for (let [ply, node] = [0, tree]; ply < line.length; [ply, node] = [ply + 1, node.children[0]]) {
    const isMoment = findings?.moments.some((moment) => moment.ply === ply);
    if (isMoment || node.children.length > 1 || withoutCommands(node.children[0].comment))
      plies.push(ply);
  }
  return plies;
}

export const tellQuestion = (naming: Naming, match: Match): string =>
  naming.words.t('study.headline', {
    number: nextMoveNumber(match),
    turn: tellTurn(naming, match.position),
  });

/** All that the study and its review say of the move to make in `match`. */
export function answerAt(
  { naming, study, findings }: Material,
  { letters: path, position }: Match,
): Answer {
  const { words } = naming;
  const { t } = words;
  const node = nodeAt(study.tree, path) ?? EMPTY_TREE;
  const quoted = ({ comment }: Tree): string =>
    withoutCommands(comment) &&
    t('study.quoted', { comment: shorten(withoutCommands(comment), LONGEST_COMMENT) });
  const [next, ...others] = node.children;
  if (!next)
    return { lead: '', text: paragraph(quoted(node), t('class.no-more')), marks: new Map() };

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
      ply === 0 && quoted(node),
      fault && tellFault(naming, study.setup.game, fault),
      quoted(next),
      ...others.map((other) =>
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
