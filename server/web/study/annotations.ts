import type { Findings, Mark } from '../../coach/findings.ts';
import { type Tree, withLines, withMainLine } from '../../rules/tree.ts';
import type { Naming } from '../board/naming.ts';
import { paragraph } from '../board/note.ts';
import { tellFault } from '../board/reasons.ts';
import { tellStory } from './story.ts';

/** A record's writer moves these from the start of a comment to the end of its move. */
const GLYPHS: Partial<Record<Mark, string>> = { inaccuracy: '?!', mistake: '?', blunder: '??' };

/** A game's notes with its review added: the story, each fault's grade, and the key moments' words and better lines. */
export function annotated(naming: Naming, findings: Findings, notes: Tree): Tree {
  const { match, sides, grades, moments } = findings;
  const { letters, moves } = match;
  const better = moments.map(({ ply, reason }) => letters.slice(0, ply) + reason.better);
  const nodes = [withMainLine(withLines(notes, better), letters)];
  for (const ply of moves.keys()) nodes.push(nodes[ply].children[0]);

  function remarkOn(ply: number): string {
    if (ply < 0) return tellStory(naming, findings);
    const [grade, moment] = [grades[ply], moments.find((each) => each.ply === ply)];
    const glyph = grade && sides.includes(moves[ply].side) && GLYPHS[grade];
    return paragraph(glyph, moment && tellFault(naming, match.game, moment));
  }

  return nodes.reduceRight<Tree | undefined>(
    (next, { letter, comment, children }, at) => ({
      letter,
      comment: paragraph(remarkOn(at - 1), comment),
      children: next ? [next, ...children.slice(1)] : children,
    }),
    undefined,
  ) as Tree;
}
