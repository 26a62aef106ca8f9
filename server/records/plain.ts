/**
 * Aualé fails on a comment before the first move, and takes the first `)` for the end of a variation,
 * so that it plays whatever follows a nested one.
 */
import { oware } from '../games/oware.ts';
import type { Setup } from '../rules/setup.ts';
import { branchesOf, type Tree, treeOf, withMainLine, withoutMove } from '../rules/tree.ts';
import type { Notes } from './record.ts';

/** A move past the game's last, so that lines which go on from there count as variations. */
const END = '*';

const branchesAsWritten = (tree: Tree, moves: string): ReturnType<typeof branchesOf> =>
  branchesOf(withMainLine(tree, moves + END));

/** True of a game that Aualé plays, but whose usual export it cannot open. */
export const needsPlainExport = ({ game }: Setup, moves: string, tree: Tree): boolean =>
  game === oware &&
  (tree.comment !== '' ||
    branchesAsWritten(tree, moves).some(
      ({ level, comments }) =>
        level > 1 || (level > 0 && Object.values(comments).some((text) => text.includes(')'))),
    ));

const squared = (comments: Readonly<Record<number, string>>): Record<number, string> =>
  Object.fromEntries(
    Object.entries(comments).map(([ply, text]) => [
      ply,
      text.replaceAll('(', '[').replaceAll(')', ']'),
    ]),
  );

/** Without nested variations. The opening comment follows the first move, or is a tag if there is none. */
export function plainNotes({ tags, tree }: Notes, moves: string): Notes {
  const [main, ...variations] = branchesAsWritten(tree, moves);
  const { 0: opening = '', ...comments } = main.comments as Record<number, string>;
  if (moves && opening) comments[1] = `${comments[1] ?? ''} ${opening}`.trim();
  const kept = variations
    .filter(({ level }) => level === 1)
    .map((branch) => ({ ...branch, comments: squared(branch.comments) }));
  return {
    tags: opening && !moves ? [...tags, ['OpeningComment', opening]] : tags,
    tree: withoutMove(treeOf([{ ...main, comments }, ...kept]), moves + END),
  };
}
