import { quote } from '../rules/errors.ts';
import type { Fact } from '../rules/facts.ts';
import type { Match } from '../rules/match.ts';
import { formatPosition } from '../rules/notation.ts';
import { SOUTH } from '../rules/position.ts';
import { type Aside, type Item, movesOf, type Notation, type Token } from './dialect.ts';
import { movesOfTurn } from './dialects/turns.ts';
import { arePlayable, playWritten, styleOf } from './moves.ts';
import { strayWord, wordsOrMoves } from './notebook/stray-word.ts';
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
  /** The place in the body of the item in hand, and so of what `play` refused. */
  at = 0;
  private readonly body: readonly Item[];
  private readonly match: Match;
  private readonly from: number;
  private readonly numbering: Numbering;
  /** The ply at which each move number was first written. */
  private readonly numbered = new Map<string, number>();
  private readonly style: Notation['style'] | undefined;
  private readonly inPairs: boolean;
  /** The place of the first move in the body. */
  private readonly first: number;

  constructor(match: Match, body: readonly Item[], startsAtOne: boolean) {
    const moves = movesOf(body);
    this.match = match;
    this.body = body;
    this.first = body.indexOf(moves[0]);
    this.from = match.moves.length;
    this.numbering = new Numbering(startsAtOne);
    this.style = styleOf(moves);
    this.inPairs =
      moves[0]?.names === 'pairs' ||
      (!!match.game.twoDigitMoves && moves.some(({ text }) => text.length === 2));
  }

  /** Throws an InputError that names the line, the move and the reason. */
  play(): void {
    for (; this.at < this.body.length; this.at++) this.take(this.body[this.at]);
  }

  /** Makes a comment of what is written after the game was decided. `AaBb` stays one word. */
  keepAsText({ text, line, at, apart }: Token<'move' | 'number' | 'result' | 'tag'>): void {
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
    if (item.kind === 'move') this.move(item);
    else if (item.kind === 'number') this.number(item);
    else if (item.kind === 'aside') this.notes.push({ ply, item, fork: this.forkOf(item) });
    else if (item.kind === 'diagram') this.diagram(item);
    else if (item.kind === 'comment' || item.kind === 'words') {
      this.notes.push({ ply, item });
      if (item.kind === 'words') this.checkWords(item);
    } else if (item.kind === 'word') this.refuse(item, strayWord(item.text));
    else if ('text' in item) this.refuse(item, { code: 'move.unknown', move: quote(item.text) });
  }

  /** Refuses words that hold a move which could be played here, unless a move number is due first. */
  private checkWords(words: Token<'words'>): void {
    const { match, style, body, first } = this;
    if (this.ply > 0 ? this.numbering.due : body[first - 1]?.kind === 'number') return;
    const names = (body[first] as Token<'move'> | undefined)?.names;
    for (const part of words.suspects.flatMap((each) => movesOfTurn(each) ?? each)) {
      if (part.kind !== 'move' || part.notation.style !== (style ?? part.notation.style)) continue;
      if (!arePlayable(match, [{ ...part, names, joined: false }])) continue;
      throw recordError(words, wordsOrMoves(words.text, part.text));
    }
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
    const { text, resumes } = token;
    if (this.decided) {
      this.keepAsText({ ...token, text: text + (resumes ? '...' : '.') });
      return;
    }
    // The full stop after `3 6 2.` does not make a number of a move.
    const first = this.style === 'digits' && !this.inPairs && !this.numbered.size;
    if (first && this.ply > this.from && !this.headsRow(token)) {
      this.refuse(token, { code: 'record.odd-number', text: quote(token.typed ?? text) });
    }
    const fault = this.numbering.written(Number(text));
    if (fault) throw recordError(token, fault);
    if (resumes && this.ply === 0 && this.match.position.turn === SOUTH) {
      throw recordError(token, { code: 'record.number-place', number: Number(text) });
    }
    if (!this.numbered.has(text)) this.numbered.set(text, this.ply);
  }

  /** A list that is copied from its first move on has no `1.`, and then a row that begins `2.`. */
  private headsRow(token: Token<'number'>): boolean {
    const [last, next] = [this.body[this.at - 1], this.body[this.at + 1]];
    return last.line < token.line && next?.kind === 'move' && next.line === token.line;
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

  /** A fault has the move number that is written before it on its line, or else the one that is due. */
  private refuse(item: Item, fact: Fact): never {
    const number = this.body.slice(0, this.at).findLast((each) => each.kind === 'number');
    const move = number?.line === item.line ? Number(number.text) : this.numbering.current;
    throw recordError(item, fact, move);
  }
}
