import { quote } from '../rules/errors.ts';
import type { Fact } from '../rules/facts.ts';
import { MOST_MOVES } from '../rules/line.ts';
import { TREE_LIMITS } from '../rules/tree.ts';
import type { Aside, Draft, Place, Token } from './dialect.ts';
import { takeResultAsTurn } from './dialects/turns.ts';
import { Tally, tooLong } from './limits.ts';
import { beginsUnderTitle, rulesOf, takeTitle } from './notebook/one-game-or-two.ts';
import { tagOrRemark } from './notebook/tag-or-remark.ts';
import { LONGEST_PART, recordError, TOO_MUCH_TEXT } from './record.ts';
import { Scanner } from './tokens.ts';
import type { Vocabulary } from './vocabulary.ts';

/** An export puts one more pair of brackets round whatever follows a game's last move. */
const MOST_BRACKETS = TREE_LIMITS.nesting + 1;

/** After one of these, `3-6` was no score. */
const GOES_ON = new Set<Token['kind']>(['move', 'number', 'word', 'result']);

const isFirstNumber = (token: Token): boolean =>
  token.kind === 'number' && token.text === '1' && !token.resumes;

const isPlayed = (draft: Draft): boolean => draft.moves > 0 || draft.result !== undefined;

function beginsGame(token: Token, draft: Draft, words: Token<'words'>[]): boolean {
  if (token.kind === 'move') {
    return (token.apart || words.length > 0) && beginsUnderTitle(words, token, draft);
  }
  if (token.kind === 'columns' || token.kind === 'position') return isPlayed(draft);
  if (token.kind === 'heading') return isPlayed(draft) || draft.headed === true;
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
  private readonly loose: Token<'words'>[] = [];
  /** The moves since the last blank line or words, either of which may end a game. */
  private unbroken = 0;
  private readonly tally = new Tally();
  private readonly scanner: Scanner;

  constructor(scanner: Scanner) {
    this.scanner = scanner;
  }

  add(read: Token): void {
    this.tally.add(read, this.open.length > 0);
    if (read.kind === 'filler') return;
    const amongMoves = this.open.length > 0 || (this.draft !== undefined && isPlayed(this.draft));
    const token = tagOrRemark(read, amongMoves);
    const starts = token.kind === 'tag' || (token.apart && isFirstNumber(token));
    if (starts) this.closeBrackets();
    const { draft: current, open, loose } = this;
    const goesOn = current && (open.length > 0 || !beginsGame(token, current, loose));
    const draft = goesOn ? current : this.begin(token);
    if (token.apart || token.kind === 'words') this.unbroken = 0;
    if (token.kind === 'words' && isPlayed(draft)) loose.push(token);
    else {
      for (const words of loose.splice(0)) draft.body.push(words);
      this.place(token, draft);
    }
  }

  end(): void {
    this.closeBrackets();
    for (const words of this.loose.splice(0)) this.draft?.body.push(words);
  }

  private place(token: Token, draft: Draft): void {
    const inner = this.open.at(-1);
    const body = inner?.aside.body ?? draft.body;
    if (token.kind === 'fault') this.fail(token, token.fact);
    else if (token.kind === 'open') {
      const aside: Aside = { kind: 'aside', line: token.line, at: token.at, body: [], text: '' };
      body.push(aside);
      if (this.open.push({ aside, at: token.at + 1 }) > MOST_BRACKETS) {
        throw recordError(token.line, { code: 'record.too-deep', most: TREE_LIMITS.nesting });
      }
    } else if (token.kind === 'close' && inner) {
      inner.aside.text = this.scanner.text.slice(inner.at, token.at);
      if (inner.aside.text.length > LONGEST_PART) this.fail(token, TOO_MUCH_TEXT);
      this.open.pop();
    } else if (inner || token.kind === 'comment' || token.kind === 'diagram') body.push(token);
    else this.placeInGame(token, draft);
  }

  private placeInGame(token: Token, draft: Draft): void {
    if (GOES_ON.has(token.kind) && !draft.fault) takeResultAsTurn(draft);
    const { result } = draft;
    if (token.kind === 'heading') draft.headed = true;
    else if (token.kind === 'columns') draft.columns = token.columns;
    else if (token.kind === 'position' && !draft.position) draft.position = token;
    else if (token.kind === 'tag') {
      const earlier = draft.tags.get(token.name.toLowerCase());
      if (earlier && earlier.text !== token.text) {
        this.fail(token, { code: 'record.tag-twice', tag: quote(token.name) });
      }
      draft.tags.set(token.name.toLowerCase(), token);
      if (!token.typed) draft.tagged = true;
    } else if (token.kind === 'result' && !result) draft.result = token;
    else this.placeAmongMoves(token, draft);
  }

  private placeAmongMoves(token: Token, draft: Draft): void {
    if (draft.result && 'text' in token) {
      const text = quote(token.text);
      this.fail(token, { code: 'record.after-result', text, result: draft.result.text });
    } else if (isFirstNumber(token) && draft.moves > 0)
      this.fail(token, { code: 'record.columns' });
    draft.body.push(token);
    if (token.kind === 'number') draft.numbered = true;
    if (token.kind === 'move' && token.notation.style !== 'digits') draft.lettered = true;
    if (token.kind !== 'move' && token.kind !== 'word') return;
    draft.moves++;
    if (++this.unbroken > MOST_MOVES) throw tooLong(token.line);
  }

  private begin(token: Token): Draft {
    const body = this.draft ? takeTitle(this.loose, this.draft, token) : [];
    this.end();
    if (this.draft) this.draft.end = (body[0] ?? token).at;
    this.tally.begin(token);
    this.unbroken = 0;
    const tags = this.draft && token.kind === 'move' ? rulesOf(this.draft) : new Map();
    const columns = token.kind === 'number' ? this.draft?.columns : undefined;
    const { vocabulary } = this.scanner;
    this.draft = { line: body[0]?.line ?? token.line, tags, body, moves: 0, columns, vocabulary };
    return this.draft;
  }

  private closeBrackets(): void {
    if (this.open.length === 0) return;
    this.fail(this.open[0].aside, { code: 'record.open-variation' });
    this.open.length = 0;
  }

  private fail(place: Pick<Place, 'line' | 'at'>, fact: Fact): void {
    if (this.draft) this.draft.fault ??= { ...place, fact };
    this.tally.spoil();
  }
}

/** One game at a time, since a megabyte of tokens would take a hundred times that to hold. */
export function* readDrafts(text: string, vocabulary: Vocabulary): Generator<Draft> {
  const scanner = new Scanner(text, vocabulary);
  const drafter = new Drafter(scanner);
  while (scanner.more()) {
    const { draft } = drafter;
    for (const token of scanner.next(draft, drafter.open.length > 0)) drafter.add(token);
    if (draft && draft !== drafter.draft) yield draft;
  }
  drafter.end();
  if (!drafter.draft) throw recordError(1, { code: 'record.empty' });
  drafter.draft.last = true;
  yield drafter.draft;
}
