import { measureNotes, tagOf, tidy } from '../../records/record.ts';
import { InputError, shorten } from '../../rules/errors.ts';
import type { Status } from '../../rules/match.ts';
import { TREE_LIMITS } from '../../rules/tree.ts';
import { HEADING_TAGS } from '../../store/tables/notes.ts';
import type { Heading, StoredGame } from '../../store/tables/stored-game.ts';
import type { Visitor } from '../players/visitor.ts';
import { Service } from '../service.ts';
import { isRecord, matchOf, stateOf } from './saved-game.ts';
import { plainResult, withResult } from './written-result.ts';

export const LONGEST_DETAIL = 200;

export type Details = { readonly [F in keyof Heading]?: string } & { readonly result?: Status };

/** The game as it was when the form was drawn. */
type Seen = Partial<Pick<StoredGame, 'edits' | 'version'>>;

/** Corrects the names, the event, the date and the result of a game between two people. */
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

  /** A detail that is left out stays, and an empty one is cleared. */
  save(visitor: Visitor, game: StoredGame, details: Details, seen: Seen): void {
    if (game.opponent !== 'human') throw new InputError({ code: 'details.two-players' });
    const { edits = game.edits, version = game.version } = seen;
    const result = details.result === game.status ? undefined : details.result;
    if (edits !== game.edits || (result && version !== game.version)) {
      throw new InputError({ code: 'details.changed' });
    }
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

    const tags = result ? withResult([...values], plainResult(result)) : [...values];
    const { text } = measureNotes({ tags, tree });
    const growth = text - measureNotes({ tags: before, tree }).text;
    if (growth > 0 && text > TREE_LIMITS.text) {
      throw new InputError({ code: 'record.too-much-text', most: TREE_LIMITS.text });
    }
    this.store.transaction(() => {
      this.quota.require(game.player, { games: 0, bytes: growth });
      visitor.mayStore({ games: 0, bytes: growth });
      this.store.notes.save(game, { tags, tree });
      if (result) this.setResult(game, result);
      this.players.enrolForGood(visitor);
    });
  }

  private setResult(game: StoredGame, status: Status): void {
    const match = matchOf(game);
    if (match.over) throw new InputError({ code: 'details.played-out' });
    const next = stateOf(game, match, null, status);
    // A new version would make a record a game that has been played in.
    if (isRecord(game)) this.store.games.setResult(game, next, game.counts);
    else this.store.games.advance(game, { ...game, ...next, notice: [] });
  }
}
