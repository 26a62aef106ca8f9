import { foldName } from '../../records/names.ts';
import type { Tag } from '../../records/record.ts';
import { InputError, within } from '../../rules/errors.ts';
import { gameName } from '../../rules/facts.ts';
import { allSeeds } from '../../rules/position.ts';
import { allRules, makeSetup } from '../../rules/setup.ts';
import { EMPTY_TREE } from '../../rules/tree.ts';
import type { Store } from '../../store/store.ts';
import type { StoredGame } from '../../store/tables/stored-game.ts';
import type { StoredTable, StoredTournament } from '../../store/tables/tournaments.ts';
import { type Contest, type Result, roundsPaired } from '../../tournaments/tournament.ts';
import type { Games } from '../games/games.ts';
import { idOf, type Visitor } from '../players/visitor.ts';
import { OneAtATime } from '../scheduling/one-at-a-time.ts';
import { Service } from '../service.ts';
import type { Tournaments } from './tournaments.ts';

export interface TableAddress {
  /** The tournament's. */
  readonly id: string;
  readonly round: number;
  readonly table: number;
  /** As `pairOf` gave it to the form. A script may name none. */
  readonly pair?: string;
}

export interface Outcome {
  /** Left out, it follows from the seeds. Null clears it. */
  readonly result: Result | null | undefined;
  /** The result that the page showed. A script may name none. */
  readonly was: Result | null | undefined;
  readonly forfeit: boolean;
  readonly seeds: readonly (number | undefined)[];
}

/** Tells a table from the one that took its number when the round was paired again. */
export const pairOf = ({ south, north }: StoredTable): string => `${south}-${north}`;

export function tableAt(tournament: StoredTournament, at: Omit<TableAddress, 'id'>): StoredTable {
  if (roundsPaired(tournament) === 0) throw new InputError({ code: 'cup.not-next', round: 1 });
  const round = within('round', at.round, 1, roundsPaired(tournament));
  const tables = tournament.tables.filter((each) => each.round === round);
  const table = tables[within('table', at.table, 1, tables.length) - 1];
  if (at.pair && at.pair !== pairOf(table)) throw new InputError({ code: 'cup.paired-again' });
  return table;
}

function checkedSeeds({ game }: StoredTournament, { seeds }: Outcome): number[] | null {
  if (seeds.every((each) => each === undefined)) return null;
  const [south, north] = seeds;
  if (south === undefined || north === undefined) throw new InputError({ code: 'cup.both-seeds' });
  const most = allSeeds(makeSetup(game).start);
  if (south + north > most)
    throw new InputError({ code: 'cup.too-many-seeds', most, game: gameName(game) });
  return [south, north];
}

const resultOf = ([south, north]: readonly number[]): Result =>
  south === north ? 'draw' : south > north ? 'south' : 'north';

/** What happens at a tournament's tables: results, and the games that give them. */
export class TournamentTables extends Service<{ tournaments: Tournaments; games: Games }> {
  private readonly starts = new OneAtATime();

  setResult(visitor: Visitor, at: TableAddress, outcome: Outcome): void {
    this.uses.tournaments.change(visitor, at.id, (tournament) => {
      const table = tableAt(tournament, at);
      const seeds = checkedSeeds(tournament, outcome);
      const { result = seeds ? resultOf(seeds) : undefined } = outcome;
      if (result === undefined) throw new InputError({ code: 'field.missing', field: 'result' });
      if (outcome.was !== undefined && ![outcome.was, result].includes(table.result))
        throw new InputError({ code: 'cup.changed' });
      const forfeit = result === 'neither' || (outcome.forfeit && result !== null);
      if (forfeit && result === 'draw') throw new InputError({ code: 'cup.drawn-forfeit' });
      if (seeds && (forfeit || result !== resultOf(seeds)))
        throw new InputError({ code: 'cup.seeds-disagree' });
      this.store.tournaments.setTable(tournament, { ...table, result, forfeit, seeds });
    });
  }

  gameAt({ game }: StoredTable): StoredGame | undefined {
    return game === null ? undefined : this.store.games.bySerial(game);
  }

  /** The id of the table's game, which is started if it has none. */
  play(visitor: Visitor, at: TableAddress): Promise<string> {
    const { tournaments, games } = this.uses;
    return this.starts.run(at.id, async () => {
      const tournament = tournaments.find(visitor, at.id);
      const table = tableAt(tournament, at);
      const begun = this.gameAt(table);
      if (begun) {
        this.store.games.makeCurrent(begun);
        return begun.id;
      }
      const { game, names, title } = tournament;
      const tags: Tag[] = [
        ['Event', title],
        ['Round', String(at.round)],
        ['South', names[table.south]],
        ['North', names[table.north]],
      ];
      const usual = { ...allRules(game, {}), seeds: game.defaultSeeds, first: 'south' } as const;
      const form = { ...usual, game: game.id, opponent: 'human', remember: false } as const;
      const started = await games.start(visitor, form, (serial) => {
        const now = tableAt(tournaments.find(visitor, at.id), { ...at, pair: pairOf(table) });
        this.store.notes.save({ serial, moves: '' }, { tags, tree: EMPTY_TREE });
        this.store.tournaments.setTable(tournament, { ...now, game: serial });
      });
      return started.stored.id;
    });
  }

  /** Makes a typed game the table's. If the two sat the other way round, the table follows the game. */
  attach(visitor: Visitor, at: TableAddress, stored: StoredGame): void {
    this.uses.tournaments.change(visitor, at.id, (tournament) => {
      const table = tableAt(tournament, at);
      if (stored.setup.game.id !== tournament.game.id)
        throw new InputError({ code: 'cup.other-game', game: gameName(tournament.game) });
      const turned =
        foldName(stored.heading.south ?? '') === foldName(tournament.names[table.north]);
      const { south, north, result, seeds } = table;
      const seats =
        turned &&
        ({
          south: north,
          north: south,
          result: result === 'south' ? 'north' : result === 'north' ? 'south' : result,
          seeds: seeds?.toReversed() ?? null,
        } as const);
      const { status, serial: game } = stored;
      const decided = status !== 'playing' && { result: status, forfeit: false, seeds: null };
      this.store.tournaments.setTable(tournament, { ...table, ...seats, ...decided, game });
    });
  }

  /** The tournament that a game belongs to, if any. */
  around({ serial }: StoredGame): ReturnType<Store['tournaments']['ofGame']> {
    return this.store.tournaments.ofGame(serial);
  }

  /** An import's games that have names and results, as if they were all-play-all. */
  ofImport(visitor: Visitor, id: number): Contest {
    const [names, entrants] = [[] as string[], new Map<string, number>()];
    const entrantOf = (name: string): number => {
      const key = foldName(name);
      if (!entrants.has(key)) entrants.set(key, names.push(name) - 1);
      return entrants.get(key) as number;
    };
    const tables = this.store.tournaments
      .resultsOfImport(idOf(visitor), id)
      .map(({ south, north, result }, index) => ({
        ...{ round: 1, number: index + 1, result, forfeit: false, seeds: null },
        ...{ south: entrantOf(south), north: entrantOf(north) },
      }));
    return { system: 'all', names, tables, byes: [] };
  }
}
