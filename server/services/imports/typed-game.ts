/** A typed game is shown before it is saved, and what the player says of it there stands. */
import type { ReadGame } from '../../records/read.ts';
import { asComment, tagOf, tidy } from '../../records/record.ts';
import { InputError } from '../../rules/errors.ts';
import { HEADING_TAGS } from '../../store/tables/notes.ts';
import { type Details, LONGEST_DETAIL } from '../games/details.ts';
import { plainResult, withResult } from '../games/written-result.ts';

/** A longer record is not shown to be checked or mended. The longest game is typed in less. */
export const LONGEST_TYPED = 100_000;

/** A field that is left out keeps what was read, and an empty one is cleared. */
export function withDetails(read: ReadGame, details: Details): ReadGame {
  const values = new Map(read.notes.tags);
  for (const [field, name] of HEADING_TAGS) {
    const value = tidy(details[field] ?? values.get(name) ?? '');
    if (value.length > LONGEST_DETAIL && value !== values.get(name)) {
      throw new InputError({ code: 'details.too-long', field, most: LONGEST_DETAIL });
    }
    if (value) values.set(name, value);
    else values.delete(name);
  }
  // A title that is not the event after all is still the player's text.
  const [title, { tree }] = [tagOf(read.notes, 'Event') ?? '', read.notes];
  const dropped = title !== values.get('Event') && read.typed?.includes(title);
  const comment = dropped ? asComment(`${title} ${tree.comment}`) : tree.comment;
  const notes = { tags: [...values], tree: { ...tree, comment } };

  const { result: status = read.status } = details;
  if (status === read.status || read.match.over) return { ...read, notes };
  const tags = withResult(notes.tags, plainResult(status));
  return { ...read, status, resigned: null, notes: { ...notes, tags } };
}
