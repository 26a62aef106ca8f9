import { stringify } from 'csv-stringify/sync';
import { upTo } from '../../lists.ts';
import { type Standing, standingsOf } from '../../tournaments/standings.ts';
import { type Contest, LIMITS, POINTS, roundsPaired } from '../../tournaments/tournament.ts';
import type { Words } from '../../words/words.ts';
import { inHalves } from '../board/points.ts';

export interface Row extends Standing {
  readonly name: string;
  /** The points and the tie-break, as they are shown. */
  readonly shown: readonly string[];
}

export interface StandingsView {
  readonly rows: readonly Row[];
  readonly tiebreak: string;
  readonly notes: readonly string[];
}

export interface Crosstable {
  readonly columns: readonly number[];
  /** In the order of the standings. */
  readonly rows: readonly (readonly string[])[];
  readonly note: string;
}

export function standingsView({ t }: Words, contest: Contest): StandingsView {
  const { system, names, tables } = contest;
  const seats = 2 * tables.filter(({ forfeit }) => !forfeit).length;
  const unplayed = system === 'swiss' && seats < names.length * roundsPaired(contest);
  return {
    // Only an import can have more.
    rows: standingsOf(contest)
      .slice(0, LIMITS.most)
      .map((each) => ({
        ...each,
        name: names[each.entrant],
        shown: [each.points, each.tiebreak].map(inHalves),
      })),
    tiebreak: t(`cup.tiebreak.${system}`),
    notes: [
      t(`cup.points.${system}`),
      t(`cup.explain.${system}`),
      ...(unplayed ? [t('cup.unplayed')] : []),
    ],
  };
}

/** In all-play-all a column is an opponent, and in a Swiss a round. Each is known by their row, from 1. */
export function crosstableOf({ t }: Words, contest: Contest, rows: readonly Row[]): Crosstable {
  const isSwiss = contest.system === 'swiss';
  const columns = upTo(isSwiss ? roundsPaired(contest) : rows.length);
  const rowOf = new Map(rows.map(({ entrant }, at) => [entrant, at]));
  const at = (entrant: number): number => rowOf.get(entrant) as number;
  const cells = rows.map((_, row) =>
    columns.map((column): string => (isSwiss ? '–' : column === row + 1 ? '✕' : '')),
  );
  for (const { round, south, north, result, forfeit } of contest.tables) {
    [south, north].forEach((entrant, side) => {
      const opponent = at(side === 0 ? north : south);
      const score = result ? inHalves(POINTS[result][side]) + (forfeit ? '*' : '') : '…';
      if (isSwiss) cells[at(entrant)][round - 1] = `${score}\u00a0(${opponent + 1})`;
      else cells[at(entrant)][opponent] = score;
    });
  }
  if (isSwiss) for (const { round, entrant } of contest.byes) cells[at(entrant)][round - 1] = '1';
  return { columns, rows: cells, note: t(`cup.cross.${contest.system}`) };
}

/** A spreadsheet shows a name that starts as a formula does, and does not run it. */
export const standingsCsv = ({ t }: Words, { rows, tiebreak }: StandingsView): string =>
  stringify(
    [
      [t('cup.rank'), t('cup.name'), t('cup.games'), t('cup.points'), tiebreak],
      ...rows.map((row) => [row.rank, row.name, row.games, row.points, row.tiebreak]),
    ],
    { bom: true, escape_formulas: true, record_delimiter: 'windows' },
  );
