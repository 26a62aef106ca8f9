import { RULE_FIELDS } from '../rules/house-rules.ts';
import { formatMove, opensNumber } from '../rules/line.ts';
import { Match } from '../rules/match.ts';
import { formatPosition, parseLetter } from '../rules/notation.ts';
import { SIDE_NAMES, SOUTH } from '../rules/position.ts';
import { openingSeeds, type Setup } from '../rules/setup.ts';
import { type Tree, withMainLine } from '../rules/tree.ts';
import { asComment, type GameRecord, ROSTER, tagOf, tidy } from './record.ts';
import { isResult, OUTCOMES, standardResult } from './result.ts';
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

/** The tags that moves need above them to be read as a game, on one line. */
export const setupLine = (setup: Setup): string =>
  [['Variant', setup.game.variant], ...setupTags(setup)]
    .flatMap(([name, value]) => (value === undefined ? [] : `[${name} "${value}"]`))
    .join(' ');

function* commentWords(text: string): Generator<string> {
  if (text) for (const [word] of `{ ${text} }`.matchAll(/[^ ]+/g)) yield word;
}

/** Walks a tree on one board, and gives the words of its moves, comments and variations. */
class MoveText {
  private readonly match: Match;
  /** The number of the move at each ply of the line being written. */
  private readonly numbers: number[] = [];
  private numberDue = true;

  constructor(setup: Setup) {
    this.match = new Match(setup);
  }

  *game(tree: Tree, length: number, result: string): Generator<string> {
    yield* commentWords(asComment(tree.comment));
    const last = yield* this.line(tree, length);
    // A variation replaces a move, so one that goes on from the end repeats the last.
    for (const child of last.children) {
      const repeated = { ...last, comment: '', children: [child] };
      this.match.rewind(Math.max(0, length - 1));
      yield* this.variation(length > 0 ? repeated : child);
    }
    yield result;
  }

  /** Follows the first children of a node, and returns the node where it stops. */
  private *line(start: Tree, length = Infinity): Generator<string, Tree> {
    let node = start;
    while (node.children.length > 0 && this.match.moves.length < length) {
      const [next, ...others] = node.children;
      yield* this.move(next);
      if (others.length > 0) {
        this.match.undo();
        for (const other of others) yield* this.variation(other);
        this.match.play(parseLetter(next.letter).pit);
      }
      node = next;
    }
    return node;
  }

  private *variation(first: Tree): Generator<string> {
    const ply = this.match.moves.length;
    yield '(';
    this.numberDue = true;
    yield* this.line({ letter: '', comment: '', children: [first] });
    yield ')';
    this.numberDue = true;
    this.match.rewind(ply);
  }

  private *move({ letter, comment }: Tree): Generator<string> {
    const { match, numbers } = this;
    const [ply, before] = [match.moves.length, match.lastMove];
    const move = match.play(parseLetter(letter).pit);
    const opens = before ? opensNumber(move.side, before) : move.side === SOUTH;
    numbers[ply] = before ? numbers[ply - 1] + Number(opens) : 1;
    if (opens || this.numberDue) yield `${numbers[ply]}${opens ? '.' : '...'}`;
    this.numberDue = false;
    const text = comment && asComment(comment);
    const [glyph = ''] = /^[!?]{1,2}(?= |$)/.exec(text) ?? [];
    yield formatMove(match.game, move) + glyph;
    if (text) yield* commentWords(text.slice(glyph.length).trimStart());
  }
}

function* wrap(words: Iterable<string>): Generator<string> {
  let line = '';
  for (const word of words) {
    if (line && line.length + 1 + word.length > LINE_WIDTH) {
      yield `${line}\n`;
      line = '';
    }
    line += line ? ` ${word}` : word;
  }
  yield `${line}\n`;
}

function resultOf({ match, notes, resigned }: GameRecord): string {
  if (resigned !== null) return OUTCOMES[match.status(resigned)];
  return match.over
    ? match.position.stores.join('-')
    : standardResult(tagOf(notes, 'Result') ?? '*');
}

/** One game as OGN, laid out as Aualé does it. Every move of its tree must be legal. */
export function* recordLines(record: GameRecord): Generator<string> {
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
  for (const [name, value] of [...written, ...rest]) {
    const text = name === 'WrittenResult' ? standardResult(value) : tidy(value);
    // Aualé ends a tag at a quote before a bracket, even if the quote is escaped.
    yield `[${name} "${text.replace(/["\\]|(?<=" ?)\]/g, '\\$&')}"]\n`;
  }
  yield '\n';
  const tree = withMainLine(notes.tree, match.letters);
  yield* wrap(
    new MoveText(match.setup).game(tree, match.moves.length, isResult(result) ? result : '*'),
  );
}
