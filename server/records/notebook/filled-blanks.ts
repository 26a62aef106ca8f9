/** The top of a paper scoresheet, typed with no colons: `South Ann`, `North Bo`, `Result Bo won`. */
import { SIDE_NAMES } from '../../rules/position.ts';
import type { Draft, Item } from '../dialect.ts';
import { given } from '../tags.ts';
import { headingOf } from './phrases.ts';
import { tagNamed } from './tag-or-remark.ts';

const BLANKS = [...SIDE_NAMES, 'Event', 'Date', 'Result'];

/** Makes tags of those lines, if both players have one. `South played well` names nobody. */
export function readBlanks(draft: Draft): Draft {
  const filled = new Map<string, { words: Item; text: string }>();
  for (const words of headingOf(draft)) {
    const [, label = '', text] = /^(\p{L}+) (.+)$/u.exec(words.text) ?? [];
    const name = tagNamed(label) ?? '';
    if (BLANKS.includes(name) && !filled.has(name) && !given(draft, name))
      filled.set(name, { words, text });
  }
  if (!SIDE_NAMES.every((side) => /^\P{Ll}/u.test(filled.get(side)?.text ?? ''))) return draft;
  for (const [name, { words, text }] of filled) {
    const place = { line: words.line, at: words.at, apart: false };
    draft.tags.set(name.toLowerCase(), { kind: 'tag', name, text, typed: true, ...place });
  }
  const taken = new Set([...filled.values()].map(({ words }) => words));
  return { ...draft, body: draft.body.filter((item) => !taken.has(item)) };
}
