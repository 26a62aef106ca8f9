import { measureNotes, tagOf, tidy } from '../../records/record.ts';
import { InputError, shorten } from '../../rules/errors.ts';
import { TREE_LIMITS } from '../../rules/tree.ts';
import { HEADING_TAGS } from '../../store/notes.ts';
import type { Heading, StoredGame } from '../../store/stored-game.ts';
import type { Visitor } from '../players/visitor.ts';
import { Service } from '../service.ts';

declare module '../../rules/facts.ts' {
  interface Facts {
    'details.too-long': { field: string; most: number };
    'details.shortened': { field: string };
    'details.two-players': Bare;
    'details.changed': Bare;
  }
}

export const LONGEST_DETAIL = 200;

export type Details = { readonly [F in keyof Heading]?: string };

/** Corrects the names, the event and the date of a game between two people. */
export class Corrections extends Service {
  /** What the form shows. A value that is too long for it is shortened. */
  of(game: StoredGame): Details {
    const notes = this.store.notes.of(game);
    const shown = HEADING_TAGS.map(([field, name]) => [
      field,
      shorten(tagOf(notes, name) ?? '', LONGEST_DETAIL),
    ]);
    return Object.fromEntries(shown);
  }

  /** One that is left out stays, and an empty one is cleared. `seen` is the game's `edits` when the form was drawn. */
  save(visitor: Visitor, game: StoredGame, details: Details, seen = game.edits): void {
    if (game.opponent !== 'human') throw new InputError({ code: 'details.two-players' });
    if (seen !== game.edits) throw new InputError({ code: 'details.changed' });
    const { tags: before, tree } = this.store.notes.of(game);
    const values = new Map(before);
    const shown = this.of(game);
    for (const [field, name] of HEADING_TAGS) {
      const given = details[field];
      if (given === undefined || given === shown[field]) continue;
      const value = tidy(given);
      if (value.includes('…') && (values.get(name)?.length ?? 0) > LONGEST_DETAIL) {
        throw new InputError({ code: 'details.shortened', field });
      }
      if (value.length > LONGEST_DETAIL) {
        throw new InputError({ code: 'details.too-long', field, most: LONGEST_DETAIL });
      }
      if (value) values.set(name, value);
      else values.delete(name);
    }

    const tags = [...values];
    const { text } = measureNotes({ tags, tree });
    const growth = text - measureNotes({ tags: before, tree }).text;
    if (growth > 0 && text > TREE_LIMITS.text) {
      throw new InputError({ code: 'record.too-much-text', most: TREE_LIMITS.text });
    }
    this.store.transaction(() => {
      this.quota.require(game.player, { games: 0, bytes: growth });
      visitor.mayStore({ games: 0, bytes: growth });
      this.store.notes.save(game, { tags, tree });
      this.players.enrolForGood(visitor);
    });
  }
}
