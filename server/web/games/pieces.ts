/** The pieces of a typed game's words that are offered for its fields. Only a tap makes one a name. */
import { tidy } from '../../records/record.ts';
import { keyOf } from '../../records/vocabulary.ts';
import { datesIn } from '../../services/games/dates.ts';
import { LONGEST_SHOWN } from '../../store/tables/notes.ts';
import { VOCABULARY } from '../../words/vocabulary.ts';

const MOST = { names: 8, others: 2, words: 4 };
const PUNCTUATION =
  /[,:;()[\]{}|/&!?"«»“”]|\s[-–—]+\s|[–—]|\d+[-–./:]\d[\d./-]*|(?<=\p{Ll}{2})\.(?!\S)/u;
/** A line of just two words, as the names that stood before the moves are kept. */
const PAIR = /^(\p{L}+), (\p{L}+)$/u;
const CAPITALISED = /\p{Lu}[^\s]*(?:(?: \p{Ll}{2,3})? \p{Lu}[^\s]*)*/gu;

const fitting = (pieces: readonly string[], most: number): string[] =>
  [...new Set(pieces.map(tidy))]
    .filter((piece) => piece.length > 1 && piece.length <= LONGEST_SHOWN)
    .slice(0, most);

/** A line, cut at its punctuation and at each word that the reader knows. */
const phrasesOf = (line: string): string[] =>
  line
    .split(PUNCTUATION)
    .flatMap((clause) =>
      clause.replace(/\S+/g, (word) => (isKnown(word) ? '\n' : word)).split('\n'),
    )
    .map(tidy)
    .filter((phrase) => /\p{L}/u.test(phrase));

/** An initial such as `E.` is no word. */
const isKnown = (word: string): boolean => VOCABULARY.has(keyOf(word)) && !/^\p{Lu}\.$/u.test(word);

/** Short phrases that end with a capital, and capitals within longer ones. Failing two of those, the rest too. */
export function namesIn(lines: readonly string[]): string[] {
  const dates = lines.flatMap(datesIn);
  const phrases = lines
    .map((line) => dates.reduce((rest, date) => rest.replace(date, ','), line))
    .flatMap(phrasesOf);
  const short = phrases.filter((phrase) => phrase.split(' ').length <= MOST.words);
  const named = short.filter((phrase) => /\p{Lu}\S*$/u.test(phrase));
  const within = phrases.flatMap((phrase) => phrase.match(CAPITALISED) ?? []);
  const words = phrases.flatMap((phrase) =>
    phrase === phrase.toLowerCase() ? phrase.split(' ') : [],
  );
  const opensSentence = (word: string): boolean =>
    phrases.some((phrase) => phrase.startsWith(`${word} `));
  const later = within.filter((word) => !opensSentence(word));
  const hyphenated = named.flatMap((name) => name.split('-'));
  const pairs = lines.flatMap((line) => PAIR.exec(line)?.slice(1) ?? []);
  const likely = fitting(
    [...pairs.filter((word) => !isKnown(word)), ...named, ...later],
    MOST.names,
  );
  return likely.length > 1
    ? likely
    : fitting([...likely, ...short, ...within, ...hyphenated, ...words], MOST.names);
}

export const daysIn = (lines: readonly string[]): string[] =>
  fitting(lines.flatMap(datesIn), MOST.others);

/** The first lines and their parts, other than the event that was read and what is only a date. */
export function eventsIn(lines: readonly string[], read: string | undefined): string[] {
  const parts = lines.slice(0, 2).flatMap((line) => [...line.split(/[,:;]\s/), line]);
  const isEvent = (part: string): boolean =>
    part !== read && /\p{L}/u.test(part) && datesIn(part)[0] !== part;
  return fitting(parts.filter(isEvent), MOST.others);
}
