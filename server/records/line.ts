import { quote } from '../rules/errors.ts';
import type { Fact } from '../rules/facts.ts';
import type { Match } from '../rules/match.ts';
import { formatPosition } from '../rules/notation.ts';
import { SOUTH } from '../rules/position.ts';
import {
  type Aside,
  type Item,
  movesOf,
  type Notation,
  type Place,
  type Token,
} from './dialect.ts';
import { playWritten, styleOf } from './moves.ts';
import { strayWord } from './notebook/stray-word.ts';
import { LinesOfWords } from './notebook/words-or-moves.ts';
import { Numbering } from './numbering.ts';
import { recordError } from './record.ts';

/** What stands beside the moves of a line, after `ply` of the game's. */
export interface Note {
  readonly ply: number;
  readonly item: Token<'comment' | 'words' | 'diagram'> | Aside;
  /** For brackets that stand where a variation can, the ply from which it would be played. */
  readonly fork?: number;
}

/** Plays one written line, the game's or a variation's, and gathers what is said along it. */
export class Line {
  readonly notes: Note[] = [];
  /** Moves written after a store had passed half. */
  movesLeftOut = 0;
  readonly words: LinesOfWords;
  private readonly body: readonly Item[];
  private readonly match: Match;
  private readonly from: number;
  private readonly numbering: Numbering;
  /** The ply at which each move number was first written. */
  private readonly numbered = new Map<string, number>();
  private readonly style: Notation['style'] | undefined;
  private readonly inPairs: boolean;
  private readonly source: string;
  private current: Item | undefined;

  /** `source` is the record's text, from which a refusal may quote. */
  constructor(match: Match, body: readonly Item[], startsAtOne: boolean, source = '') {
    const moves = movesOf(body);
    this.match = match;
    this.body = body;
    this.source = source;
    this.from = match.moves.length;
    this.numbering = new Numbering(startsAtOne);
    this.style = styleOf(moves);
    this.inPairs =
      moves[0]?.names === 'pairs' ||
      (!!match.game.twoDigitMoves && moves.some(({ text }) => text.length === 2));
    this.words = new LinesOfWords(match, moves);
  }

  /** Throws an InputError that names the line, the move and the reason. */
  play(): void {
    for (const item of this.body) this.take(item);
    this.words.atEnd(this.numbering.due);
  }

  /** Once `play` has thrown, the place in the body of what it refused. */
  get refused(): number {
    return this.body.indexOf(this.words.doubted ?? (this.current as Item));
  }

  /** Makes a comment of what is written after the game was decided. `AaBb` stays one word. */
  keepAsText({ text, line, at, apart }: Place & { text: string }): void {
    const last = this.notes.at(-1)?.item;
    const joins = last?.kind === 'comment' && last.at + last.text.length === at;
    const item = joins
      ? { ...last, text: last.text + text }
      : { kind: 'comment' as const, text, line, at, apart };
    this.notes.splice(joins ? -1 : this.notes.length, 1, { ply: this.ply, item });
  }

  private get ply(): number {
    return this.match.moves.length;
  }

  private get decided(): boolean {
    return this.match.lastMove?.end?.reason === 'majority';
  }

  private take(item: Item): void {
    const { ply } = this;
    this.current = item;
    if (item.kind === 'move') this.move(item);
    else if (item.kind === 'number') this.number(item);
    else if (item.kind === 'aside') this.notes.push({ ply, item, fork: this.forkOf(item) });
    else if (item.kind === 'diagram') this.diagram(item);
    else if (item.kind === 'comment' || item.kind === 'words') {
      this.notes.push({ ply, item });
      if (item.kind === 'words') this.words.add(item);
    } else if (item.kind === 'word') this.refuse(item, strayWord(item, this.source));
    else if ('text' in item) this.refuse(item, { code: 'move.unknown', move: quote(item.text) });
  }

  private move(token: Token<'move'>): void {
    const { match, numbering, style } = this;
    if (this.decided) {
      if (token.notation.style === style) this.movesLeftOut++;
      const plus = token.mark && token.notation.style === 'letters' ? '+' : '';
      this.keepAsText({ ...token, text: token.text + plus + (token.mark ?? '') });
      return;
    }
    if (token.notation.style === 'digits' && this.isBareNumber(token)) return;
    if (style === 'digits' && token.notation.style !== style) {
      this.refuse(token, { code: 'move.unknown', move: quote(token.text) });
    }
    this.words.beforeMove(token);
    const fault = playWritten(match, token);
    if (fault) this.refuse(token, fault);
    numbering.played(match.moves[this.ply - 1], match);
  }

  /**
   * Numbers among other moves must be move numbers without their dot. Where one could be either, it
   * is an error, since guessing might skip a move or invent one.
   */
  private isBareNumber(token: Token<'move'>): boolean {
    if (this.style === 'digits') {
      if (!this.inPairs || token.text.length > 1) return false;
    } else if (!token.joined && !this.numbering.written(Number(token.text))) return true;
    return this.refuse(token, { code: 'record.odd-number', text: quote(token.text) });
  }

  private number(token: Token<'number'>): void {
    const { line, text, resumes } = token;
    if (this.decided) {
      this.keepAsText({ ...token, text: text + (resumes ? '...' : '.') });
      return;
    }
    // The full stop after `3 6 2.` does not make a number of a move.
    const first = this.style === 'digits' && !this.inPairs && !this.numbered.size;
    if (first && this.ply > this.from && !this.headsRow(token)) {
      this.refuse(token, { code: 'record.odd-number', text: quote(`${text}.`) });
    }
    this.words.beforeNumber(this.ply === 0 || this.numbering.due);
    const fault = this.numbering.written(Number(text));
    if (fault) throw recordError(line, fault);
    if (resumes && this.ply === 0 && this.match.position.turn === SOUTH) {
      throw recordError(line, { code: 'record.number-place', number: Number(text) });
    }
    if (!this.numbered.has(text)) this.numbered.set(text, this.ply);
  }

  /** A list that is copied from its first move on has no `1.`, and then a row that begins `2.`. */
  private headsRow(token: Token<'number'>): boolean {
    const at = this.body.indexOf(token);
    const next = this.body[at + 1];
    return this.body[at - 1].line < token.line && next?.kind === 'move' && next.line === token.line;
  }

  private diagram(item: Token<'diagram'>): void {
    if (this.decided || formatPosition(this.match.position).slice(0, -2) === item.text) return;
    this.notes.push({ ply: this.ply, item });
  }

  /** A variation replaces the move before it, or the one that has its number. */
  private forkOf({ body }: Aside): number | undefined {
    if (this.movesLeftOut > 0) return undefined;
    const last = Math.max(this.from, this.ply - 1);
    const [opening] = body;
    if (opening?.kind !== 'number' || opening.resumes) return last;
    return this.numbered.get(opening.text) ?? last;
  }

  private refuse({ line }: Item, fact: Fact): never {
    throw recordError(line, fact, this.numbering.current);
  }
}
