import Type from 'typebox';
import { type SideId, sideFromId } from '../../rules/position.ts';
import type { Selection } from '../../services/explorer/entry.ts';
import { sideField, switchField } from '../http/fields.ts';

const day = Type.String({ pattern: '^[0-9]{4}-[0-9]{2}-[0-9]{2}$' });
export const nameField = Type.String({ maxLength: 200 });

/** The explorer's switch and its filters, as a study board's address carries them. */
export const exploreFields = {
  explore: switchField,
  player: nameField,
  side: sideField,
  /** `mine`, or the id of an import. */
  among: Type.String({ pattern: '^(mine|[0-9]{1,9})$' }),
  since: day,
  until: day,
};

export type Filters = Partial<Record<Exclude<keyof typeof exploreFields, 'explore'>, string>>;

export const filtersOf = ({ player, side, among, since, until }: Filters): Filters => ({
  player,
  side,
  among,
  since,
  until,
});

export const selectionOf = ({ player, side, among, since, until }: Filters): Selection => ({
  ...{ player, since, until },
  side: side ? sideFromId(side as SideId) : undefined,
  among: among === 'mine' || among === undefined ? among : Number(among),
});
