import { RULE_FIELDS, type RuleField } from '../rules/house-rules.ts';
import type { Draft, Token } from './dialect.ts';
import { ROSTER } from './record.ts';

/** A house rule's tag is its field, with a capital. */
export const ruleTag = (field: RuleField): string => field[0].toUpperCase() + field.slice(1);

const NAMES = [...ROSTER, ...RULE_FIELDS.map(ruleTag)].concat([
  'Variant',
  'Result',
  'Termination',
  'Seeds',
  'FEN',
  'White',
  'Black',
]);

/** The usual spelling of the tags that mean something here, by lower-case name. */
export const KNOWN_TAGS = new Map(NAMES.map((name) => [name.toLowerCase(), name]));

/** A tag that says something. Aualé writes "?" for what it does not know. */
export function given(draft: Draft, name: string): Token<'tag'> | undefined {
  const tag = draft.tags.get(name.toLowerCase());
  return tag && /[^?.]/.test(tag.text) ? tag : undefined;
}

/** Adds a tag that a dialect leaves unsaid. */
export function imply(draft: Draft, name: string, text: string): void {
  if (given(draft, name)) return;
  const place = { line: draft.line, at: 0, apart: false };
  draft.tags.set(name.toLowerCase(), { kind: 'tag', name, text, ...place });
}

/** Gives tags their names in OGN. One stays as it is if the record has both. */
export function rename(draft: Draft, names: Readonly<Record<string, string>>): void {
  for (const [theirs, ours] of Object.entries(names)) {
    const tag = given(draft, theirs);
    if (!tag || given(draft, ours)) continue;
    draft.tags.delete(theirs.toLowerCase());
    imply(draft, ours, tag.text);
  }
}
