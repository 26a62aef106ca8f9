import { Match } from '../rules/match.ts';
import { letterOf } from '../rules/notation.ts';
import type { Tree } from '../rules/tree.ts';
import { type Aside, movesOf } from './dialect.ts';
import { Line, type Note } from './line.ts';
import { asComment, orRefusal } from './record.ts';

interface Node {
  readonly letter: string;
  comment: string;
  readonly children: Node[];
}

function childOf(node: Node, letter: string): Node {
  const known = node.children.find((child) => child.letter === letter);
  return known ?? node.children[node.children.push({ letter, comment: '', children: [] }) - 1];
}

function say(node: Node, written: string): void {
  const text = asComment(written);
  if (text) node.comment += node.comment ? ` ${text}` : text;
}

/** True of moves, and not of words, even those like "a bad face" that are spelled with moves. */
const holdsMoves = ({ body, text }: Aside): boolean =>
  movesOf(body).length > 0 &&
  body.every(({ kind }) => kind !== 'word') &&
  !/^ ?[A-I]?(?=[a-i ]{0,40}[a-i]{3})[a-i ]{1,40}[!?.]{0,3}$/.test(text);

/** Builds a game's tree. Brackets that cannot be played as moves are kept as a comment. */
export function growTree(
  game: Match,
  written: readonly Note[],
): { tree: Tree; variationsAsText: number } {
  const forks = written.some(({ fork }) => fork !== undefined);
  const match = forks ? new Match(game.setup, game.letters) : game;
  let variationsAsText = 0;

  /**
   * Hangs the moves played since `from` on `root`, and then takes them back one fork at a time, so
   * that no variation costs more than its own moves.
   */
  function grow(root: Node, from: number, notes: readonly Note[]): void {
    const nodes = [root];
    for (const { side, pit } of match.moves.slice(from)) {
      nodes.push(childOf(nodes[nodes.length - 1], letterOf(side, pit)));
    }
    const played = new Set<Note>();
    for (const note of notes.toSorted((a, b) => (b.fork ?? 0) - (a.fork ?? 0))) {
      const { item, fork } = note;
      if (item.kind !== 'aside' || fork === undefined || !holdsMoves(item)) continue;
      match.rewind(fork);
      if (vary(nodes[fork - from], item)) played.add(note);
    }
    for (const note of notes) {
      if (played.has(note)) continue;
      if (note.item.kind === 'aside' && holdsMoves(note.item)) variationsAsText++;
      say(nodes[note.ply - from], note.item.text);
    }
  }

  function vary(root: Node, aside: Aside): boolean {
    const from = match.moves.length;
    const line = new Line(match, aside.body, false);
    if (orRefusal(() => line.play())) return false;
    if (line.movesLeftOut > 0 || match.moves.length === from) return false;
    // What is said before a variation's first move is about that move, not about the game's.
    const notes = line.notes.map((note) => ({ ...note, ply: Math.max(note.ply, from + 1) }));
    grow(root, from, notes);
    return true;
  }

  const tree: Node = { letter: '', comment: '', children: [] };
  grow(tree, 0, written);
  return { tree, variationsAsText };
}
