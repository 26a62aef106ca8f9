import { quote } from '../rules/errors.ts';
import { MOST_MOVES } from '../rules/line.ts';
import { RECORD_LIMITS, recordError } from './record.ts';
import { Scanner, type Token, tidy } from './tokens.ts';

/** One game as it is written, before any move has been checked against the rules. */
export interface Draft {
  readonly line: number;
  title?: string;
  /** By lower-case name. */
  readonly tags: Map<string, Token>;
  position?: Token;
  /** Moves and comments, in order. */
  readonly body: Token[];
  moves: number;
  variations: number;
  result?: Token;
}

/** Normalising costs the square of a run of accents, so only this much of a word is weighed. */
const LONGEST_WORD = 64;
const WORD = /^(?:\p{Lu}?\p{Ll}{2,}|\p{Lu}{3,}|\p{Lo}+)$/u;

/** Tells a title from a line of moves, by weighing its words against what looks like moves. */
function weighLine(line: string): { words: number; moves: number; others: number } {
  const weight = { words: 0, moves: 0, others: 0 };
  const [beforeComment] = line.split(/[{([]/, 1);
  if (/^\d+\s?[.…]+\s*(?:[A-Ia-i]|\d\d?)\b/.test(line)) return { ...weight, moves: Infinity };
  for (const part of beforeComment.split(/[^\p{L}\p{M}\d-]+/u).filter(Boolean)) {
    const letters = /^[A-Ia-i]+$/.test(part);
    if (WORD.test(part.slice(0, LONGEST_WORD).normalize()) && part.length > 2)
      weight[letters ? 'others' : 'words']++;
    else if (letters) weight.moves += part.length;
    else if (/^\d\d?[xх]?$|-[SN]$/i.test(part)) weight.moves++;
    else weight.others++;
  }
  return weight;
}

function isTitle(line: string, beforeTag: boolean, betweenGames: boolean): boolean {
  const { words, moves, others } = weighLine(line);
  if (words > 0 && words >= moves) return beforeTag || betweenGames;
  const isRule = /^[-=_#~]+\s*$/.test(line);
  return betweenGames && (isRule || (beforeTag && words + others > 0 && words + others >= moves));
}

/** Sorts the tokens of a record into games, and holds them to the limits. */
class Drafter {
  /** The game being read. */
  draft: Draft | undefined;
  title: string | undefined;
  private games = 0;

  get betweenGames(): boolean {
    const { draft } = this;
    return !draft || draft.moves === 0 || draft.result !== undefined;
  }

  add(token: Token): void {
    const draft = this.draftFor(token);
    if (token.kind === 'tag') {
      const earlier = draft.tags.get(token.text.toLowerCase());
      if (earlier && earlier.mark !== token.mark) {
        throw recordError(token.line, { code: 'record.tag-twice', tag: quote(token.text) });
      }
      draft.tags.set(token.text.toLowerCase(), token);
    } else if (token.kind === 'position') draft.position = token;
    else if (token.kind === 'result') draft.result = token;
    else if (token.kind === 'variation') draft.variations++;
    else if (token.kind === 'comment') draft.body.push(token);
    else if (token.kind !== 'number') {
      draft.body.push(token);
      if (++draft.moves > MOST_MOVES) {
        throw recordError(token.line, { code: 'line.too-long', most: MOST_MOVES });
      }
    }
  }

  private draftFor(token: Token): Draft {
    const { draft } = this;
    if (!draft) return this.begin(token);
    const { kind, text } = token;
    if (kind === 'comment' || kind === 'variation') return draft;
    const heads = kind === 'tag' || kind === 'position';
    if (heads && (draft.moves > 0 || draft.position)) return this.begin(token);
    if (!draft.result) return draft;
    if (heads || (kind === 'number' && text === '1')) return this.begin(token);
    throw recordError(token.line, {
      code: 'record.after-result',
      text: quote(text),
      result: draft.result.text,
    });
  }

  private begin({ line }: Token): Draft {
    if (++this.games > RECORD_LIMITS.games) {
      throw recordError(line, { code: 'record.too-many-games', most: RECORD_LIMITS.games });
    }
    this.draft = { line, title: this.title, tags: new Map(), body: [], moves: 0, variations: 0 };
    this.title = undefined;
    return this.draft;
  }
}

/** One game at a time, since a megabyte of tokens would take a hundred times that to hold. */
export function* readDrafts(text: string): Generator<Draft> {
  const scanner = new Scanner(text);
  const drafter = new Drafter();
  while (scanner.more()) {
    const line = scanner.freshLine();
    if (line && isTitle(line.text, line.beforeTag, drafter.betweenGames)) {
      if (/\p{L}/u.test(line.text)) drafter.title ??= tidy(line.text);
      scanner.skipLine();
      continue;
    }
    const token = scanner.next();
    const { draft } = drafter;
    if (token) drafter.add(token);
    if (draft && draft !== drafter.draft) yield draft;
  }
  if (!drafter.draft) throw recordError(1, { code: 'record.empty' });
  yield drafter.draft;
}
