/** Which lines of words are a game's title. */
import type { Draft, Token } from '../dialect.ts';
import { given, imply } from '../tags.ts';
import { verdictIn } from './phrases.ts';

export function titleOf({ body: [first] }: Draft): Token<'words'> | undefined {
  return first?.kind === 'words' ? first : undefined;
}

/**
 * Of the `lines` between a game and the `next` one's first token, takes those that head the second:
 * all after a blank line, or else the last if games have titles here.
 */
export function takeTitle(lines: Token<'words'>[], above: Draft, next: Token): Token<'words'>[] {
  // `Ann won` with a blank line under it closes a game, even if it has one above it too.
  const closing = lines[0] && (lines[1] ?? next).apart && verdictIn(lines[0].text);
  const apart = lines.findIndex((words, index) => words.apart && !(closing && index === 0));
  if (apart >= 0) return lines.splice(apart);
  return titleOf(above) && !next.apart ? lines.splice(-1) : [];
}

/** Makes a game's title the name of its event, and says whether it did. */
export function nameEvent(draft: Draft): boolean {
  const title = titleOf(draft);
  if (!title || given(draft, 'Event')) return false;
  imply(draft, 'Event', title.text);
  return true;
}
