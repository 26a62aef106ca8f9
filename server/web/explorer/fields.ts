import Type from 'typebox';
import { InputError, quote } from '../../rules/errors.ts';
import { type SideId, sideFromId } from '../../rules/position.ts';
import type { Selection } from '../../services/explorer/entry.ts';
import { dayIn } from '../../services/games/dates.ts';
import { sideField, switchField, text } from '../http/fields.ts';

export const nameField = Type.String({ maxLength: 200 });

/** The explorer's switch and its filters, as a study board's address carries them. */
export const exploreFields = {
  explore: switchField,
  player: nameField,
  side: sideField,
  /** `mine`, or the id of an import. */
  among: Type.String({ pattern: '^(mine|[0-9]{1,9})$' }),
  since: text,
  until: text,
};

export type Filters = Partial<Record<Exclude<keyof typeof exploreFields, 'explore'>, string>>;

function day(field: string, given: string | undefined): string | undefined {
  if (given === undefined || dayIn(given) === given) return given;
  throw new InputError({ code: 'field.not-day', field, given: quote(given) });
}

export const filtersOf = ({ player, side, among, since, until }: Filters): Filters => ({
  player,
  side,
  among,
  since: day('since', since),
  until: day('until', until),
});

export const selectionOf = ({ player, side, among, since, until }: Filters): Selection => ({
  ...{ player, since, until },
  side: side ? sideFromId(side as SideId) : undefined,
  among: among === 'mine' || among === undefined ? among : Number(among),
});
