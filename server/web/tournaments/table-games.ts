/** What other pages need to know of a table, whose game they play or import. */
import type { FastifyRequest } from 'fastify';
import type { Details } from '../../services/games/details.ts';
import type { Services } from '../../services/services.ts';
import { tableAt } from '../../services/tournaments/tables.ts';
import type { StoredGame } from '../../store/tables/stored-game.ts';
import type { Words } from '../../words/words.ts';
import type { Item } from '../http/forms.ts';
import { readTableKey, tournamentPath } from './addresses.ts';
import { seatsOf } from './round.ts';

export function backToTournament(
  words: Words,
  services: Services,
  game: StoredGame,
): Item | undefined {
  const found = services.tables.around(game);
  if (!found) return undefined;
  const path = tournamentPath(found, '', { round: found.round });
  return { id: 'to-cup', icon: 'trophy', label: words.t('cup.back'), detail: found.title, path };
}

/** The table whose scoresheet is being typed in. */
export interface TypedTable {
  readonly key: string;
  readonly about: string;
  readonly details: Details;
  /** Makes a game the table's, and gives the path of its round. */
  attach(game: StoredGame): string;
}

export function typedTable(
  request: FastifyRequest,
  key: string | undefined,
): TypedTable | undefined {
  if (!key) return undefined;
  const { visitor, words, server } = request;
  const at = readTableKey(key);
  const tournament = server.services.tournaments.find(visitor, at.id);
  const { south, north } = seatsOf(tournament, tableAt(tournament, at));
  return {
    key,
    about: words.t('cup.typing', { which: words.t('cup.round-table', at), south, north }),
    details: { south, north, event: tournament.title },
    attach(game) {
      server.services.tables.attach(visitor, at, game);
      return `${tournamentPath(at, '', { round: at.round })}#table-${at.table}`;
    },
  };
}
