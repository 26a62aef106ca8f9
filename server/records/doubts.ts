/** Where a record could mean two things, the rules decide. If both are legal, it is refused. */
import { quote } from '../rules/errors.ts';
import { Match } from '../rules/match.ts';
import { type Item, movesOf, type Notation, type Token, type WrittenMove } from './dialect.ts';
import { arePlayable, playWritten } from './moves.ts';
import { recordError } from './record.ts';

/** Fewer moves before or after a blank line are not taken for a game of their own. */
const SHORTEST_GAME = 4;

function refuse({ line, text, suspects }: Token<'words'>, suspect: { text: string }): never {
  const word = suspects.find((part) => part.kind === 'word');
  throw recordError(line, {
    code: 'record.words-or-moves',
    word: quote(word && 'text' in word ? word.text : text),
    text: quote(suspect.text),
  });
}

/** Refuses lines of words if what looks like moves in them could be played, and then `next`. */
export function checkWords(
  lines: readonly Token<'words'>[],
  match: Match,
  style: Notation['style'] | undefined,
  next?: WrittenMove,
): void {
  const ply = match.moves.length;
  let doubt: [Token<'words'>, WrittenMove] | undefined;
  for (const words of lines) {
    for (const part of words.suspects) {
      const fits = part.kind === 'move' && part.notation.style === (style ?? part.notation.style);
      if (fits && !playWritten(match, part)) doubt ??= [words, part];
    }
  }
  if (doubt && (!next || arePlayable(match, [next]))) refuse(...doubt);
  match.rewind(ply);
}

/** Refuses the closing lines of a game that has no result, if they have one among their words. */
export function checkClosingWords(lines: readonly Token<'words'>[]): void {
  for (const words of lines) {
    const result = words.suspects.find((part) => part.kind === 'result');
    if (result && result.text !== '*') refuse(words, result);
  }
}

/** Refuses moves without numbers if those after a blank line are also a game from the start. */
export function checkParagraphs(body: readonly Item[], { setup }: Match): void {
  if (body.some(({ kind }) => kind === 'number')) return;
  const moves = movesOf(body);
  const starts = moves.flatMap(({ apart }, index) =>
    apart && index >= SHORTEST_GAME ? index : [],
  );
  starts.forEach((start, index) => {
    const paragraph = moves.slice(start, starts[index + 1]);
    if (paragraph.length >= SHORTEST_GAME && arePlayable(new Match(setup), paragraph)) {
      throw recordError(paragraph[0].line, { code: 'record.one-game-or-two' });
    }
  });
}
