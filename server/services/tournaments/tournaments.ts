import { InputError, within } from '../../rules/errors.ts';
import type { Game } from '../../rules/game.ts';
import type { Random } from '../../rules/random.ts';
import type { StoredGame } from '../../store/tables/stored-game.ts';
import { type Listed, type StoredTournament, TABLE_BYTES } from '../../store/tables/tournaments.ts';
import { checkField, checkName } from '../../tournaments/names.ts';
import { pairNext } from '../../tournaments/pairing.ts';
import {
  hasRoundToCome,
  LIMITS,
  roundsForAll,
  roundsPaired,
  type System,
  suggestionFor,
} from '../../tournaments/tournament.ts';
import { today } from '../days.ts';
import { newGameId } from '../games/saved-game.ts';
import { idOf, type Visitor } from '../players/visitor.ts';
import { Service } from '../service.ts';

export class NoSuchTournamentError extends Error {}

export interface Plan {
  readonly title: string;
  readonly game: Game;
  readonly names: readonly string[];
  /** What is left out is as `suggestionFor` has it. */
  readonly system?: System;
  readonly rounds?: number;
}

export const mostRounds = (entrants: number): number =>
  Math.min(LIMITS.swissRounds, roundsForAll(entrants));

const bytesOf = (texts: readonly string[]): number => Buffer.byteLength(JSON.stringify(texts));

/** A player's tournaments, their entrants and their rounds. Each change reads and writes in one transaction, so two tabs lose nothing. */
export class Tournaments extends Service<{ random: Random }> {
  list(visitor: Visitor): Listed[] {
    return this.store.tournaments.list(idOf(visitor));
  }

  find(visitor: Visitor, id: string): StoredTournament {
    const found = this.store.tournaments.find(idOf(visitor), id);
    if (!found) throw new NoSuchTournamentError();
    return found;
  }

  /** Gives its id. */
  start(visitor: Visitor, { game, names, ...plan }: Plan): string {
    checkField(names);
    const suggested = suggestionFor(names.length);
    const { system = suggested.system, rounds: asked = suggested.rounds } = plan;
    const rounds =
      system === 'swiss'
        ? within('rounds', asked, 1, mostRounds(names.length))
        : roundsForAll(names.length);
    const [id, title] = [newGameId(), checkName(plan.title)];
    this.store.transaction(() => {
      const player = this.players.enrolForGood(visitor).id;
      this.makeRoom(visitor, bytesOf([title, ...names]), 1);
      const tournament = { title, game, names, system, rounds, away: [], tables: [], byes: [] };
      this.store.tournaments.add(player, id, today(visitor.zone), tournament);
    });
    return id;
  }

  /** Adds a late arrival, or with `entrant` corrects that one's name. */
  name(visitor: Visitor, id: string, typed: string, entrant?: number): void {
    this.change(visitor, id, (tournament) => {
      const name = checkName(typed);
      if (!name) throw new InputError({ code: 'field.missing', field: 'name' });
      const names = [...tournament.names];
      names[entrant === undefined ? names.length : this.entrantAt(tournament, entrant)] = name;
      checkField(names);
      this.makeRoom(visitor, bytesOf(names) - bytesOf(tournament.names));
      this.store.tournaments.setNames(tournament, names);
    });
  }

  /** Someone who is away is left out of every round that is paired until they are back. */
  setHere(visitor: Visitor, id: string, entrant: number, isHere: boolean): void {
    this.change(visitor, id, (tournament) => {
      const index = this.entrantAt(tournament, entrant);
      const others = tournament.away.filter((each) => each !== index);
      this.store.tournaments.setAway(tournament, isHere ? others : [...others, index]);
    });
  }

  /** Does nothing if that round has been paired already. */
  pair(visitor: Visitor, id: string, round: number): void {
    this.change(visitor, id, (tournament) => {
      const next = roundsPaired(tournament) + 1;
      if (round >= 1 && round < next) return;
      if (!hasRoundToCome(tournament)) throw new InputError({ code: 'cup.no-more-rounds' });
      if (round !== next) throw new InputError({ code: 'cup.not-next', round: next });
      // A Swiss round is made from the scores.
      const open = tournament.tables.filter(({ result }) => !result);
      if (open.length > 0 && tournament.system === 'swiss')
        throw new InputError({
          code: 'cup.results-first',
          tables: open.length,
          round: open[0].round,
        });
      this.draw(visitor, tournament, round);
    });
  }

  /** Pairs the latest round afresh, unless that has been done since the form saw `draws`. */
  pairAgain(visitor: Visitor, id: string, round: number, draws: number): void {
    this.change(visitor, id, (tournament) => {
      if (draws !== tournament.draws) return;
      if (round !== roundsPaired(tournament) || !this.mayPairAgain(tournament))
        throw new InputError({ code: 'cup.under-way' });
      for (const game of this.gamesOfLatest(tournament)) this.store.games.remove(game);
      const isEarlier = (each: { round: number }): boolean => each.round < round;
      const [tables, byes] = [
        tournament.tables.filter(isEarlier),
        tournament.byes.filter(isEarlier),
      ];
      this.draw(visitor, { ...tournament, tables, byes }, round);
    });
  }

  /** The latest round has no result, and no move has been played in it here. */
  mayPairAgain(tournament: StoredTournament): boolean {
    const latest = roundsPaired(tournament);
    return (
      latest > 0 &&
      tournament.tables.every(({ round, result }) => round < latest || !result) &&
      this.gamesOfLatest(tournament).every(({ moves }) => !moves)
    );
  }

  /** Its games have the children's names in them, so they go too. */
  async remove(visitor: Visitor, id: string): Promise<void> {
    await this.cleaner.withStagingPlayer((staging) =>
      this.change(visitor, id, (tournament) => {
        const games = tournament.tables.flatMap(({ game }) => game ?? []);
        this.store.games.give(games, tournament.player, staging);
        this.store.tournaments.remove(tournament);
      }),
    );
  }

  change<T>(visitor: Visitor, id: string, work: (tournament: StoredTournament) => T): T {
    return this.store.transaction(() => work(this.find(visitor, id)));
  }

  private draw(visitor: Visitor, tournament: StoredTournament, round: number): void {
    const pairing = pairNext(tournament, this.uses.random);
    this.makeRoom(visitor, TABLE_BYTES * (pairing.pairs.length + pairing.byes.length));
    this.store.tournaments.setRound(tournament, round, pairing);
  }

  private gamesOfLatest(tournament: StoredTournament): StoredGame[] {
    const latest = roundsPaired(tournament);
    return tournament.tables.flatMap(
      ({ round, game }) => (round === latest && game && this.store.games.bySerial(game)) || [],
    );
  }

  /** Forms count entrants from 1. */
  private entrantAt({ names }: StoredTournament, entrant: number): number {
    return within('player', entrant, 1, names.length) - 1;
  }

  private makeRoom(visitor: Visitor, bytes: number, games = 0): void {
    this.quota.require(idOf(visitor), { games, bytes });
    visitor.mayStore({ games, bytes });
  }
}
