/**
 * A game with its variations and comments. A node is named by its *path*: the letters of the moves
 * that lead to it. Nothing here changes a tree in place or recurses, since a game can be thousands
 * of moves deep, and nothing checks that a move is legal.
 */
export interface Tree {
  /** The move that leads here; empty at the root. */
  readonly letter: string;
  /** What is said after that move, or at the root before the first; empty for nothing. */
  readonly comment: string;
  /** The first continues this line, and the rest are its variations. */
  readonly children: readonly Tree[];
}

/** What one game's tree may hold. Comments are counted in characters, with the game's tags. */
export const TREE_LIMITS = { moves: 20_000, nesting: 50, text: 1024 * 1024 } as const;

/** A run of first children. In a list of branches, each leaves the line that the last one ended. */
export interface Branch {
  /** The number of moves played before its first. */
  readonly from: number;
  readonly moves: string;
  /** Keyed by the number of moves played before the comment. */
  readonly comments: Readonly<Record<number, string>>;
}

export const EMPTY_TREE: Tree = { letter: '', comment: '', children: [] };

export const childOf = (node: Tree, letter: string): Tree | undefined =>
  node.children.find((child) => child.letter === letter);

/** The root and each node of a path, as far as the tree has them. */
function nodesAlong(tree: Tree, path: string): Tree[] {
  const nodes = [tree];
  for (const letter of path) {
    const child = childOf(nodes[nodes.length - 1], letter);
    if (!child) break;
    nodes.push(child);
  }
  return nodes;
}

export const nodeAt = (tree: Tree, path: string): Tree | undefined =>
  nodesAlong(tree, path)[path.length];

/** The letters that follow a node, taking the first child each time. */
export function continuation(node: Tree): string {
  let letters = '';
  for (let next = node.children[0]; next; next = next.children[0]) letters += next.letter;
  return letters;
}

type Placing = (siblings: readonly Tree[], child: Tree, ply: number) => readonly Tree[];

const others = (siblings: readonly Tree[], { letter }: Tree): Tree[] =>
  siblings.filter((sibling) => sibling.letter !== letter);

const inPlace: Placing = (siblings, child) =>
  others(siblings, child).length === siblings.length
    ? [...siblings, child]
    : siblings.map((sibling) => (sibling.letter === child.letter ? child : sibling));

const first: Placing = (siblings, child) => [child, ...others(siblings, child)];

/** Copies the nodes of a path, making any that are missing, from its changed end back to the root. */
function rebuild(tree: Tree, path: string, place: Placing, comment?: string): Tree {
  const nodes = nodesAlong(tree, path);
  const at = (ply: number): Tree => nodes[ply] ?? { ...EMPTY_TREE, letter: path[ply - 1] };
  let node = comment === undefined ? at(path.length) : { ...at(path.length), comment };
  for (let ply = path.length - 1; ply >= 0; ply--) {
    node = { ...at(ply), children: place(at(ply).children, node, ply) };
  }
  return node;
}

export const withLine = (tree: Tree, path: string): Tree => rebuild(tree, path, inPlace);

/** How many moves a path shares with a line. */
export function shared(line: string, path: string): number {
  // By halves, as a page compares thousands of letters some hundreds of times.
  let [least, most] = [0, Math.min(line.length, path.length)];
  while (least < most) {
    const middle = Math.ceil((least + most) / 2);
    if (line.slice(least, middle) === path.slice(least, middle)) least = middle;
    else most = middle - 1;
  }
  return least;
}

/** Adds several lines, and copies each node on their way only once. */
export function withLines(tree: Tree, paths: readonly string[]): Tree {
  const copyOf = (node: Tree): Tree & { children: Tree[] } => ({
    ...node,
    children: [...node.children],
  });
  const trail = [copyOf(tree)];
  paths.forEach((path, index) => {
    const sharing = paths.slice(0, index).map((earlier) => shared(earlier, path));
    const copied = Math.max(0, ...sharing);
    // The trail is the last path's nodes, which serve this one for as far as the two agree.
    trail.length = (sharing.at(-1) ?? 0) + 1;
    for (let ply = trail.length - 1; ply < path.length; ply++) {
      const { children } = trail[ply];
      const found = children.findIndex(({ letter }) => letter === path[ply]);
      const child = children[found] ?? { ...EMPTY_TREE, letter: path[ply] };
      trail.push(ply < copied ? (child as (typeof trail)[0]) : copyOf(child));
      children[found < 0 ? children.length : found] = trail[ply + 1];
    }
  });
  return trail[0];
}

export const withComment = (tree: Tree, path: string, comment: string): Tree =>
  rebuild(tree, path, inPlace, comment);

/** Makes a path the main line, adding it if need be. */
export const withMainLine = (tree: Tree, path: string): Tree => rebuild(tree, path, first);

/** Removes the last move of a path, and all that follows it. */
export const withoutMove = (tree: Tree, path: string): Tree =>
  nodeAt(tree, path)
    ? rebuild(tree, path, (siblings, child, ply) =>
        (ply === path.length - 1 ? others : inPlace)(siblings, child, ply),
      )
    : tree;

/** Moves a line up one level, where it last leaves another. The moves of `fixed` stay first. */
export function promoted(tree: Tree, path: string, fixed = ''): Tree {
  const nodes = nodesAlong(tree, path);
  const fork = nodes.findLastIndex((node, ply) => ply > 0 && nodes[ply - 1].children[0] !== node);
  if (fork < 0) return tree;
  const held = fork <= fixed.length && fixed.startsWith(path.slice(0, fork - 1));
  const siblings = nodes[fork - 1].children;
  if (held && siblings[1] === nodes[fork]) return tree;
  const order = others(siblings, nodes[fork]).toSpliced(held ? 1 : 0, 0, nodes[fork]);
  return rebuild(tree, path.slice(0, fork), (all, child, ply) =>
    ply === fork - 1 ? order : inPlace(all, child, ply),
  );
}

/** Drops the end of a line that has no comment and no variation, since the game itself holds it. */
export function withoutPlainEnd(tree: Tree, line: string): Tree {
  const nodes = nodesAlong(tree, line);
  const said = nodes.findLastIndex(
    ({ comment, children }, ply) =>
      comment !== '' ||
      children.some(({ letter }) => letter !== line[ply]) ||
      nodes[ply - 1]?.children.length > 1,
  );
  const kept = Math.max(0, said);
  return kept < line.length ? withoutMove(tree, line.slice(0, kept + 1)) : tree;
}

/** The tree as a flat list, for storing and walking. `level` is how deeply a branch is nested. */
export function branchesOf(tree: Tree): (Branch & { readonly level: number })[] {
  const branches: (Branch & { level: number })[] = [];
  const waiting = [{ node: tree, from: 0, level: 0 }];
  for (let start = waiting.pop(); start; start = waiting.pop()) {
    const { from, level } = start;
    const comments: Record<number, string> = {};
    let moves = '';
    for (let node = start.node; node; node = node.children[0]) {
      moves += node.letter;
      const ply = from + moves.length;
      if (node.comment) comments[ply] = node.comment;
      for (const side of node.children.slice(1).reverse()) {
        waiting.push({ node: side, from: ply, level: level + 1 });
      }
    }
    branches.push({ from, moves, comments, level });
  }
  return branches;
}

export function treeOf(branches: readonly Branch[]): Tree {
  type Growing = { letter: string; comment: string; children: Growing[] };
  const line: Growing[] = [{ letter: '', comment: branches[0]?.comments[0] ?? '', children: [] }];
  for (const { from, moves, comments } of branches) {
    line.length = from + 1;
    for (const letter of moves) {
      const node = { letter, comment: comments[line.length] ?? '', children: [] };
      line[line.length - 1].children.push(node);
      line.push(node);
    }
  }
  return line[0];
}

/** True if a tree has every move and comment of another. */
export function includes(tree: Tree, part: Tree): boolean {
  const pairs: [Tree | undefined, Tree][] = [[tree, part]];
  for (const [whole, { comment, children }] of pairs) {
    if (!whole || (comment !== '' && comment !== whole.comment)) return false;
    for (const child of children) pairs.push([childOf(whole, child.letter), child]);
  }
  return true;
}

/** How much of each of `TREE_LIMITS` a tree takes. */
export function measure(tree: Tree): Record<keyof typeof TREE_LIMITS, number> {
  const size = { moves: 0, nesting: 0, text: 0 };
  for (const { moves, comments, level } of branchesOf(tree)) {
    size.moves += moves.length;
    size.nesting = Math.max(size.nesting, level);
    for (const comment of Object.values(comments)) size.text += comment.length;
  }
  return size;
}
