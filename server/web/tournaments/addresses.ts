import { InputError } from '../../rules/errors.ts';
import { pairOf, type TableAddress } from '../../services/tournaments/tables.ts';
import type { Listed, StoredTable } from '../../store/tables/tournaments.ts';
import { type Fields, pathWith } from '../http/forms.ts';

export const TOURNAMENTS = '/tournaments';

export const tournamentPath = (
  { id }: Pick<Listed, 'id'>,
  part = '',
  fields: Fields = {},
): string => pathWith(`${TOURNAMENTS}/${id}${part}`, fields);

/** A table in one field, for the import's forms to carry. */
export const tableKey = ({ id }: Listed, table: StoredTable): string =>
  [id, table.round, table.number, pairOf(table)].join('.');

export function readTableKey(key: string): TableAddress {
  const [, id, round, table, pair] = /^([\w-]+)\.(\d+)\.(\d+)\.(\d+-\d+)$/.exec(key) ?? [];
  if (!id) throw new InputError({ code: 'field.malformed', field: 'table' });
  return { id, round: Number(round), table: Number(table), pair };
}
