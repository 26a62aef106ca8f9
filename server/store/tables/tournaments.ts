import { gameById } from '../../games/games.ts';
import type { Pairing } from '../../tournaments/pairing.ts';
import type { Bye, Result, System, Table, Tournament } from '../../tournaments/tournament.ts';
import { Queries } from '../sql.ts';

export interface StoredTable extends Table {
  /** The serial of the game that was played or typed in for it. */
  readonly game: number | null;
}

export interface Listed {
  readonly serial: number;
  readonly id: string;
  readonly title: string;
  readonly day: number;
}

export interface StoredTournament extends Tournament, Listed {
  readonly player: number;
  readonly draws: number;
  readonly tables: readonly StoredTable[];
}

interface Row extends Listed {
  readonly player: number;
  readonly game: string;
  readonly system: System;
  readonly rounds: number;
  readonly draws: number;
  readonly away: string;
  readonly names: string;
}

interface PairingRow extends Omit<StoredTable, 'north' | 'forfeit' | 'seeds'> {
  readonly north: number | null;
  readonly forfeit: number;
  readonly seeds: string | null;
}

/** What a table counts against a quota. */
export const TABLE_BYTES = 20;

const WITH_NAMES = 'tournaments JOIN tournament_names ON tournament = serial';

export class TournamentStore extends Queries {
  /** The newest first. */
  list(player: number): Listed[] {
    return this.sql.all(
      `SELECT serial, id, title, day FROM ${WITH_NAMES} WHERE player = ? ORDER BY serial DESC`,
      player,
    );
  }

  find(player: number, id: string): StoredTournament | undefined {
    const row = this.sql.get<Row>(
      `SELECT tournaments.*, title, names FROM ${WITH_NAMES} WHERE id = ? AND player = ?`,
      id,
      player,
    );
    if (!row) return undefined;
    const [tables, byes]: [StoredTable[], Bye[]] = [[], []];
    for (const each of this.sql.all<PairingRow>(
      `SELECT round, number, south, north, result, forfeit, seeds, game FROM pairings
       WHERE tournament = ? ORDER BY round, number`,
      row.serial,
    )) {
      const { round, number, south, north, result, forfeit, game } = each;
      const seeds = each.seeds && JSON.parse(each.seeds);
      if (north === null) byes.push({ round, entrant: south });
      else tables.push({ round, number, south, north, result, forfeit: forfeit > 0, seeds, game });
    }
    const [names, away] = [JSON.parse(row.names), JSON.parse(row.away)];
    return { ...row, game: gameById(row.game), names, away, tables, byes };
  }

  /** The tournament that a game was played in, and its round. */
  ofGame(game: number): (Pick<Listed, 'id' | 'title'> & { round: number }) | undefined {
    return this.sql.get(
      `SELECT id, title, round FROM pairings JOIN tournament_names USING (tournament)
       JOIN tournaments ON serial = tournament WHERE pairings.game = ?`,
      game,
    );
  }

  add(player: number, id: string, day: number, tournament: Tournament): void {
    const { game, system, rounds, title, names } = tournament;
    const serial = this.sql.insert(
      `INSERT INTO tournaments (id, player, game, system, rounds, day)
       VALUES (@id, @player, @game, @system, @rounds, @day)`,
      { id, player, game: game.id, system, rounds, day },
    );
    this.sql.run(
      'INSERT INTO tournament_names VALUES (?, ?, ?)',
      serial,
      title,
      JSON.stringify(names),
    );
  }

  setNames({ serial }: Listed, names: readonly string[]): void {
    const update = 'UPDATE tournament_names SET names = ? WHERE tournament = ?';
    this.sql.run(update, JSON.stringify(names), serial);
  }

  setAway({ serial }: Listed, away: readonly number[]): void {
    this.sql.run('UPDATE tournaments SET away = ? WHERE serial = ?', JSON.stringify(away), serial);
  }

  /** Takes the place of any tables that the round had. */
  setRound({ serial }: Listed, round: number, { pairs, byes }: Pairing): void {
    this.sql.run('DELETE FROM pairings WHERE tournament = ? AND round = ?', serial, round);
    this.sql.run(
      `INSERT INTO pairings (tournament, round, number, south, north)
       SELECT ?, ?, key + 1, value ->> 0, value ->> 1 FROM json_each(?)`,
      serial,
      round,
      JSON.stringify([...pairs, ...byes.map((entrant) => [entrant])]),
    );
    this.sql.run('UPDATE tournaments SET draws = draws + 1 WHERE serial = ?', serial);
  }

  setTable({ serial }: Listed, table: StoredTable): void {
    this.sql.run(
      `UPDATE pairings SET (south, north, result, forfeit, seeds, game) =
         (@south, @north, @result, @forfeit, @seeds, @game)
       WHERE tournament = @serial AND round = @round AND number = @number`,
      {
        ...table,
        serial,
        forfeit: Number(table.forfeit),
        seeds: table.seeds && JSON.stringify(table.seeds),
      },
    );
  }

  remove({ serial }: Listed): void {
    this.sql.run('DELETE FROM tournaments WHERE serial = ?', serial);
  }

  /** Removes one of a player's tournaments. False if they have none. */
  removeAny(player: number): boolean {
    const any = 'SELECT serial FROM tournaments WHERE player = ? LIMIT 1';
    return this.sql.run(`DELETE FROM tournaments WHERE serial = (${any})`, player) > 0;
  }

  /** The games of one of a player's imports that have both names and a result. */
  resultsOfImport(player: number, id: number): { south: string; north: string; result: Result }[] {
    return this.sql.all(
      `SELECT south, north, status AS result FROM imported
       JOIN games ON serial = imported.game JOIN notes ON notes.game = serial
       WHERE import = ? AND +player = ? AND status <> 'playing' AND south NOT NULL AND north NOT NULL`,
      id,
      player,
    );
  }
}
