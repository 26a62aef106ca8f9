/** The top of a paper scoresheet, typed with no colons: `South Ann`, `North Bo`, `Result Bo won`. */
import { SIDE_NAMES } from '../../rules/position.ts';
import type { Draft, Item, Token } from '../dialect.ts';
import { given } from '../tags.ts';
import { headingOf, verdictIn } from './phrases.ts';
import { tagNamed } from './tag-or-remark.ts';

const BLANKS = [...SIDE_NAMES, 'Event', 'Date', 'Result'];

/** `South played well` and `South won` name nobody, but `South ann` and `south ann lee` do. */
const isSentence = (line: string): boolean =>
  /^\p{Lu}\S* \p{Ll}\S* /u.test(line) || verdictIn(line) !== undefined;

/** Makes tags of those lines, if both players have one. */
export function readBlanks(draft: Draft): Draft {
  const filled = new Map<string, { words: Token<'words'>; text: string }>();
  for (const words of headingOf(draft)) {
    const [, label = '', text] = /^(\p{L}+) (.+)$/u.exec(words.text) ?? [];
    const name = tagNamed(label) ?? '';
    if (BLANKS.includes(name) && !filled.has(name) && !given(draft, name))
      filled.set(name, { words, text });
  }
  const lines = SIDE_NAMES.map((side) => filled.get(side)?.words.text);
  if (!lines.every((line) => line && !isSentence(line))) return draft;
  for (const [name, { words, text }] of filled) {
    const place = { line: words.line, at: words.at, apart: false };
    draft.tags.set(name.toLowerCase(), { kind: 'tag', name, text, typed: true, ...place });
  }
  const taken = new Set<Item>([...filled.values()].map(({ words }) => words));
  return { ...draft, body: draft.body.filter((item) => !taken.has(item)) };
}
