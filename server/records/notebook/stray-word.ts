/** Why a word among moves is refused, in terms that show how to mend it. */
import { quote, shorten } from '../../rules/errors.ts';
import type { Fact } from '../../rules/facts.ts';

/** Cyrillic and Greek letters, and under each what it looks like. */
const FOREIGN = 'АВСЕНІКасеһіЗΑΒΕΗΙΚ';
const LOOKS = 'ABCEHIKacehi3ABEHIK';
const LIKE_MOVES = new RegExp(`^[A-La-i\\d${FOREIGN}]+(?![\\p{L}\\d])`, 'u');
const FOREIGN_LETTER = new RegExp(`[${FOREIGN}]`);

const NEAR = 60;
/** Moves that are also words, in one of the site's languages. */
const ALSO_A_WORD = /(?<=^| )[AaEeI]$/;

/** `source` is the whole record, in which the word stands `at`. */
export function strayWord({ text, at }: { text: string; at: number }, source: string): Fact {
  const word = quote(text);
  // A row of a spreadsheet has one place for all of its cells.
  const placed = source.startsWith(text, at);
  const [remark] = placed ? source.slice(at, at + NEAR).split(/\n| \d+[.)]|[({]/, 1) : [text];
  const lookalike = FOREIGN_LETTER.exec(LIKE_MOVES.exec(text)?.[0] ?? '')?.[0];
  if (lookalike && !/\p{Script=Cyrillic}{3}/u.test(remark)) {
    const script = /\p{Script=Greek}/u.test(lookalike) ? 'greek' : 'cyrillic';
    const meant = LOOKS[FOREIGN.indexOf(lookalike)];
    return { code: 'record.lookalike', word, script, letter: lookalike, meant };
  }
  if (!placed || !/\p{L}{3}|\p{L} \p{L}{3}/u.test(remark))
    return { code: 'move.unknown', move: word };

  const above = source.slice(Math.max(0, at - NEAR), at);
  const moves = /(?:\d+\. ?)?(?:[^\s.]+ +){0,2}$/.exec(above)?.[0].trim() ?? '';
  const words = shorten(remark.trim(), 40);
  const example = `${moves} (${words})`.trim();
  if (!ALSO_A_WORD.test(moves)) return { code: 'record.stray-word', word, example };
  const other = `${moves.slice(0, -1)}(${moves.at(-1)} ${words})`;
  return { code: 'record.word-or-move', word, move: quote(moves.slice(-1)), example, other };
}
