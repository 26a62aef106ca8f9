import { quote } from '../../rules/errors.ts';
import type { Fact } from '../../rules/facts.ts';

/** Cyrillic and Greek letters, and under each what it looks like. */
const FOREIGN = 'АВСЕНІКасеһіЗΑΒΕΗΙΚ';
const LOOKS = 'ABCEHIKacehi3ABEHIK';
const MOVE = `[A-La-i\\d${FOREIGN}]{0,99}`;
const LIKE_MOVES = new RegExp(`^${MOVE}?([${FOREIGN}])${MOVE}(?![\\p{L}\\d])`, 'u');

/** Why a line of words is refused, if `text` in it could be a move or the result. */
export const wordsOrMoves = (line: string, text: string): Fact => ({
  code: 'record.words-or-moves',
  word: quote(/\p{L}{3,}/u.exec(line)?.[0] ?? line),
  text: quote(text),
});

/** Why a word among moves is refused. */
export function strayWord(text: string): Fact {
  const [word, letter] = [quote(text), LIKE_MOVES.exec(text)?.[1]];
  if (!letter && /\p{L}{2}/u.test(text)) return { code: 'record.stray-word', word };
  if (!letter) return { code: 'move.unknown', move: word };
  const script = /\p{Script=Greek}/u.test(letter) ? 'greek' : 'cyrillic';
  return { code: 'record.lookalike', word, script, letter, meant: LOOKS[FOREIGN.indexOf(letter)] };
}
