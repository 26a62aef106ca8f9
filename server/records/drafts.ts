import { quote } from '../rules/errors.ts';
import type { Fact } from '../rules/facts.ts';
import { MOST_MOVES } from '../rules/line.ts';
import { TREE_LIMITS } from '../rules/tree.ts';
import type { Aside, Draft, Place, Token } from './dialect.ts';
import { DIALECTS } from './dialects/index.ts';
import { tagOrRemark } from './notebook/tag-or-remark.ts';
import { takeTitle } from './notebook/titles.ts';
import { LONGEST_PART, RECORD_LIMITS, recordError, TOO_MUCH_TEXT } from './record.ts';
import { Scanner } from './tokens.ts';

/** Bounds the memory that one game takes. The largest tree is written in a third of this. */
const MOST_TOKENS = 250_000;
/** An export puts one more pair of brackets round whatever follows a game's last move. */
const MOST_BRACKETS = TREE_LIMITS.nesting + 1;

const isFirstNumber = (token: Token): boolean =>
  token.kind === 'number' && token.text === '1' && !token.resumes;

const isPlayed = (draft: Draft): boolean => draft.moves > 0 || draft.result !== undefined;

function beginsGame(token: Token, draft: Draft): boolean {
  if (token.kind === 'heading') return isPlayed(draft) || draft.headed === true;
  if (token.kind === 'position') return isPlayed(draft) || draft.position !== undefined;
  if (token.kind === 'tag') {
    return isPlayed(draft) || (token.apart && draft.tags.has(token.name.toLowerCase()));
  }
  // Where every game has a heading, a second move 1 is a second column of print.
  return isFirstNumber(token) && (draft.headed ? draft.result !== undefined : isPlayed(draft));
}

/** Sorts the tokens of a record into games. A fault spoils only its game, but a limit ends the reading. */
class Drafter {
  draft: Draft | undefined;
  /** The brackets that are open, each with the place of its text. */
  readonly open: { aside: Aside; at: number }[] = [];
  /** Lines of words that may close this game or head the next. */
  private loose: Token<'words'>[] = [];
  private tokens = 0;
  private games = 0;
  private moves = 0;
  private readonly text: string;

  constructor(text: string) {
    this.text = text;
  }

  add(read: Token): void {
    if (read.kind === 'filler') return;
    const amongMoves = this.open.length > 0 || (this.draft !== undefined && isPlayed(this.draft));
    const token = tagOrRemark(read, amongMoves);
    const starts = token.kind === 'tag' || (token.apart && isFirstNumber(token));
    if (starts) this.closeBrackets();
    const bracketed = this.open.length > 0;
    const draft =
      this.draft && (bracketed || !beginsGame(token, this.draft)) ? this.draft : this.begin(token);
    if (++this.tokens > MOST_TOKENS) {
      throw recordError(token.line, { code: 'record.too-many-parts', most: MOST_TOKENS });
    }
    if (token.kind === 'move' && ++this.moves > RECORD_LIMITS.moves) {
      const most = RECORD_LIMITS.moves;
      throw recordError(token.line, { code: 'record.too-many-moves-in-all', most });
    }
    if (token.kind === 'words' && isPlayed(draft)) {
      this.loose.push(token);
    } else {
      this.keepLoose();
      this.place(token, draft);
    }
  }

  end(): void {
    this.closeBrackets();
    this.keepLoose();
  }

  private place(token: Token, draft: Draft): void {
    const inner = this.open.at(-1);
    const body = inner?.aside.body ?? draft.body;
    if (token.kind === 'fault') this.fail(token, token.fact);
    else if (token.kind === 'open') {
      const aside: Aside = { kind: 'aside', line: token.line, body: [], text: '' };
      body.push(aside);
      if (this.open.push({ aside, at: token.at + 1 }) > MOST_BRACKETS) {
        throw recordError(token.line, { code: 'record.too-deep', most: TREE_LIMITS.nesting });
      }
    } else if (token.kind === 'close' && inner) {
      inner.aside.text = this.text.slice(inner.at, token.at);
      if (inner.aside.text.length > LONGEST_PART) this.fail(token, TOO_MUCH_TEXT);
      this.open.pop();
    } else if (inner || token.kind === 'comment' || token.kind === 'diagram') body.push(token);
    else this.placeInGame(token, draft);
  }

  private placeInGame(token: Token, draft: Draft): void {
    const { result } = draft;
    if (token.kind === 'heading') draft.headed = true;
    else if (token.kind === 'position') draft.position = token;
    else if (token.kind === 'tag') {
      const earlier = draft.tags.get(token.name.toLowerCase());
      if (earlier && earlier.text !== token.text) {
        this.fail(token, { code: 'record.tag-twice', tag: quote(token.name) });
      }
      draft.tags.set(token.name.toLowerCase(), token);
    } else if (result && 'text' in token) {
      const text = quote(token.text);
      this.fail(token, { code: 'record.after-result', text, result: result.text });
    } else if (token.kind === 'result') draft.result = token;
    else if (isFirstNumber(token) && draft.moves > 0) this.fail(token, { code: 'record.columns' });
    else {
      draft.body.push(token);
      const tried = token.kind === 'move' || token.kind === 'word';
      if (tried && ++draft.moves > MOST_MOVES) {
        throw recordError(token.line, { code: 'line.too-long', most: MOST_MOVES });
      }
    }
  }

  private keepLoose(): void {
    if (this.loose.length === 0) return;
    for (const words of this.loose) {
      this.draft?.body.push(this.draft.result ? { ...words, suspects: [] } : words);
    }
    this.loose = [];
  }

  private begin(token: Token): Draft {
    if (++this.games > RECORD_LIMITS.games) {
      throw recordError(token.line, { code: 'record.too-many-games', most: RECORD_LIMITS.games });
    }
    const body = this.draft ? takeTitle(this.loose, this.draft, token) : [];
    this.end();
    this.tokens = body.length;
    this.draft = { line: body[0]?.line ?? token.line, tags: new Map(), body, moves: 0 };
    return this.draft;
  }

  private closeBrackets(): void {
    if (this.open.length === 0) return;
    this.fail(this.open[0].aside, { code: 'record.open-variation' });
    this.open.length = 0;
  }

  private fail({ line }: Pick<Place, 'line'>, fact: Fact): void {
    if (this.draft) this.draft.fault ??= { line, fact };
  }
}

/** One game at a time, since a megabyte of tokens would take a hundred times that to hold. */
export function* readDrafts(text: string): Generator<Draft> {
  const scanner = new Scanner(text, DIALECTS);
  const drafter = new Drafter(scanner.text);
  while (scanner.more()) {
    const { draft } = drafter;
    for (const token of scanner.next(draft, drafter.open.length > 0)) drafter.add(token);
    if (draft && draft !== drafter.draft) yield draft;
  }
  drafter.end();
  if (!drafter.draft) throw recordError(1, { code: 'record.empty' });
  yield drafter.draft;
}
