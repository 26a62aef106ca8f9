import { RULE_FIELDS } from '../rules/house-rules.ts';
import { formatMove } from '../rules/line.ts';
import { Match } from '../rules/match.ts';
import { formatPosition, parseLetter } from '../rules/notation.ts';
import { SIDE_NAMES, SOUTH } from '../rules/position.ts';
import { openingSeeds, type Setup } from '../rules/setup.ts';
import { type Tree, withMainLine } from '../rules/tree.ts';
import { rewind } from './moves.ts';
import { asComment, type GameRecord, ROSTER, tagOf, tidy } from './record.ts';
import { isResult, OUTCOMES } from './result.ts';
import { isSetupTag } from './setup.ts';
import { ruleTag } from './tags.ts';

const LINE_WIDTH = 80;

type Tag = readonly [name: string, value: string | undefined];

function setupTags(setup: Setup): Tag[] {
  const seeds = openingSeeds(setup);
  const usual = seeds !== undefined && setup.start.turn === SOUTH && !setup.rules.board;
  return [
    ['Seeds', seeds === setup.game.defaultSeeds ? undefined : seeds?.toString()],
    ...RULE_FIELDS.map((field): Tag => [ruleTag(field), setup.rules[field]]),
    ['FEN', usual ? undefined : formatPosition(setup.start)],
  ];
}

/** Walks a tree on one board, and lists the words of its moves, comments and variations. */
class MoveText {
  readonly words: string[] = [];
  private readonly match: Match;
  /** The number of the move at each ply of the line being written. */
  private readonly numbers: number[] = [];
  private numberDue = true;

  constructor(setup: Setup) {
    this.match = new Match(setup);
  }

  game(tree: Tree, length: number): void {
    this.comment(asComment(tree.comment));
    const last = this.line(tree, length);
    // A variation replaces a move, so one that goes on from the end repeats the last.
    for (const child of last.children) {
      const repeated = { ...last, comment: '', children: [child] };
      rewind(this.match, Math.max(0, length - 1));
      this.variation(length > 0 ? repeated : child);
    }
  }

  /** Follows the first children of a node, and gives the node where it stops. */
  private line(start: Tree, length = Infinity): Tree {
    let node = start;
    while (node.children.length > 0 && this.match.moves.length < length) {
      const [next, ...others] = node.children;
      this.move(next);
      if (others.length > 0) {
        this.match.undo();
        for (const other of others) this.variation(other);
        this.match.play(parseLetter(next.letter).pit);
      }
      node = next;
    }
    return node;
  }

  private variation(first: Tree): void {
    const ply = this.match.moves.length;
    this.words.push('(');
    this.numberDue = true;
    this.line({ letter: '', comment: '', children: [first] });
    this.words.push(')');
    this.numberDue = true;
    rewind(this.match, ply);
  }

  private move({ letter, comment }: Tree): void {
    const { match, numbers } = this;
    const [ply, before] = [match.moves.length, match.lastMove];
    const move = match.play(parseLetter(letter).pit);
    const opens = move.side === SOUTH && before?.side !== SOUTH;
    numbers[ply] = before ? numbers[ply - 1] + Number(opens) : 1;
    if (opens || this.numberDue) this.words.push(`${numbers[ply]}${opens ? '.' : '...'}`);
    this.numberDue = false;
    const text = asComment(comment);
    const [glyph = ''] = /^[!?]{1,2}(?= |$)/.exec(text) ?? [];
    this.words.push(formatMove(match.game, move) + glyph);
    this.comment(text.slice(glyph.length).trimStart());
  }

  private comment(text: string): void {
    if (text) for (const word of `{ ${text} }`.split(' ')) this.words.push(word);
  }
}

function wrap(words: readonly string[]): string {
  const lines: string[] = [];
  let line = '';
  for (const word of words) {
    if (line && line.length + 1 + word.length > LINE_WIDTH) {
      lines.push(line);
      line = '';
    }
    line += line ? ` ${word}` : word;
  }
  return [...lines, line].join('\n');
}

function resultOf({ match, notes, resigned }: GameRecord): string {
  if (resigned !== null) return OUTCOMES[match.status(resigned)];
  return match.over ? match.position.stores.join('-') : (tagOf(notes, 'Result') ?? '*');
}

/** One game as OGN, laid out as Aualé does it. Every move of its tree must be legal. */
export function writeRecord(record: GameRecord): string {
  const { match, notes, resigned } = record;
  const result = resultOf(record);
  const tags: Tag[] = [
    ['Variant', match.game.variant],
    ...ROSTER.map((name): Tag => [name, tagOf(notes, name) ?? '?']),
    ['Result', result],
    ...setupTags(match.setup),
    [
      'Termination',
      resigned === null ? tagOf(notes, 'Termination') : `${SIDE_NAMES[resigned]} resigns`,
    ],
  ];
  const written = tags.filter((tag): tag is [string, string] => tag[1] !== undefined);
  const placed = new Set(written.map(([name]) => name.toLowerCase()));
  const rest = notes.tags.filter(
    ([name, value]) => !placed.has(name.toLowerCase()) && !isSetupTag(name, value),
  );
  const header = [...written, ...rest].map(
    ([name, value]) => `[${name} "${tidy(value).replace(/["\\]/g, '\\$&')}"]\n`,
  );

  const text = new MoveText(match.setup);
  text.game(withMainLine(notes.tree, match.letters), match.moves.length);
  return `${header.join('')}\n${wrap([...text.words, isResult(result) ? result : '*'])}\n`;
}
