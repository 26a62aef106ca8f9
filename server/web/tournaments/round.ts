import { upTo } from '../../lists.ts';
import type { Services } from '../../services/services.ts';
import { pairOf } from '../../services/tournaments/tables.ts';
import type { StoredTable, StoredTournament } from '../../store/tables/tournaments.ts';
import {
  hasRoundToCome,
  isFinished,
  POINTS,
  present,
  type Result,
  roundsInAll,
  roundsPaired,
} from '../../tournaments/tournament.ts';
import type { Words } from '../../words/words.ts';
import { inHalves } from '../board/points.ts';
import { type Action, type Fields, type Item, pathWith, type Tab } from '../http/forms.ts';
import { tableKey, tournamentPath } from './addresses.ts';
import { type StandingsView, standingsView } from './standings.ts';

export interface Seats {
  readonly number: number;
  readonly south: string;
  readonly north: string;
  /** Such as 1–0. Empty until there is a result. */
  readonly score: string;
}

export interface TableView extends Seats {
  readonly path: string;
  readonly fields: Fields;
  readonly result: Result | null;
  readonly seeds: readonly number[] | null;
  /** The score in seeds, or that it was a forfeit. */
  readonly detail: string;
  readonly games: readonly Action[];
}

/** What a result changes, beyond its own table. */
export interface Progress {
  readonly standings: StandingsView;
  readonly status: string;
  readonly finished: boolean;
  readonly next: readonly Action[];
}

export interface RoundView extends Progress {
  readonly title: string;
  readonly about: string;
  readonly path: string;
  readonly round: number;
  readonly tabs: readonly Tab[];
  readonly tables: readonly TableView[];
  readonly sitting: string;
  readonly entrants: readonly { readonly name: string; readonly here: boolean }[];
  /** The list of entrants is unfolded. */
  readonly listing: boolean;
  readonly pairAgain: Action | undefined;
  readonly room: readonly Item[];
}

export const tablesOf = ({ tables }: StoredTournament, round: number): StoredTable[] =>
  tables.filter((table) => table.round === round);

export const seatsOf = ({ names }: StoredTournament, table: StoredTable): Seats => ({
  number: table.number,
  south: names[table.south],
  north: names[table.north],
  score: table.result ? POINTS[table.result].map(inHalves).join('–') : '',
});

export function tellSitting({ t }: Words, tournament: StoredTournament, round: number): string {
  const { byes, names, system } = tournament;
  const and = byes.flatMap((bye) => (bye.round === round ? names[bye.entrant] : []));
  return and.length > 0 ? t(`cup.sits.${system}`, { names: { and }, count: and.length }) : '';
}

export function tableView(
  { t }: Words,
  { tables, history }: Services,
  tournament: StoredTournament,
  table: StoredTable,
): TableView {
  const { round, number, result, forfeit } = table;
  const fields = { round, table: number, pair: pairOf(table) };
  const game = tables.gameAt(table);
  const match = game?.status === result ? history.summaryOf(game).match : undefined;
  const seeds = table.seeds ?? (match?.over && !forfeit ? match.position.stores : null);
  const play = { id: `play-${number}`, path: tournamentPath(tournament, '/games'), post: fields };
  const typed = pathWith('/import', {
    game: tournament.game.id,
    table: tableKey(tournament, table),
  });
  const review = { id: `review-${number}`, path: `/games/${game?.id}/review`, post: {} };
  return {
    ...{ ...seatsOf(tournament, table), result, seeds },
    fields: { ...fields, was: result ?? 'none' },
    path: tournamentPath(tournament, '/results'),
    detail: forfeit
      ? t('cup.by-forfeit')
      : seeds
        ? t('cup.in-seeds', { score: seeds.join('–') })
        : '',
    games: [
      game && game.status !== 'playing' && game.moves
        ? { ...review, icon: 'chart-line', label: t('play.review') }
        : { ...play, icon: 'play', label: t(game ? 'games.resume' : 'cup.play') },
      { id: `type-${number}`, icon: 'pencil', label: t('cup.type'), path: typed },
    ],
  };
}

export function tellStatus(
  { t }: Words,
  tournament: StoredTournament,
  { rows }: StandingsView,
): string {
  const open = tournament.tables.filter(({ result }) => !result);
  if (open.length > 0) return t('cup.waiting', { tables: open.length, round: open[0].round });
  if (!isFinished(tournament))
    return t('cup.ready', {
      here: present(tournament).length,
      round: roundsPaired(tournament) + 1,
    });
  const and = rows.flatMap(({ rank, name }) => (rank === 1 ? name : []));
  return t('cup.winners', { names: { and }, count: and.length });
}

export function progressOf(words: Words, tournament: StoredTournament): Progress {
  const { t } = words;
  const { tables, system } = tournament;
  const [round, path] = [roundsPaired(tournament) + 1, tournamentPath(tournament, '/rounds')];
  const [standings, finished] = [standingsView(words, tournament), isFinished(tournament)];
  const isDone = tables.every(({ result }) => result);
  const next: (Action | false)[] = [
    hasRoundToCome(tournament) &&
      (isDone || system === 'all') && {
        ...{ id: 'pair', label: t('cup.pair', { round }), path, post: { round } },
        classes: isDone ? 'primary' : '',
      },
    finished && {
      ...{ id: 'certificates', icon: 'award', label: t('cup.certificates'), classes: 'primary' },
      path: tournamentPath(tournament, '/sheet', { print: 'certificates' }),
    },
  ];
  const status = tellStatus(words, tournament, standings);
  return { standings, finished, status, next: next.filter((action) => action !== false) };
}

// biome-ignore format: a table
function roomOf({ t }: Words, tournament: StoredTournament, round: number): Item[] {
  const sheet = (print: string): string => tournamentPath(tournament, '/sheet', { print, round });
  return [
    { icon: 'presentation', label: t('cup.project'), detail: t('cup.project-how'), path: tournamentPath(tournament, '/show') },
    { icon: 'printer', label: t('cup.print-pairings', { round }), path: sheet('pairings') },
    { icon: 'pencil', label: t('cup.print-scoresheets', { round }), path: sheet('scoresheets') },
    { icon: 'table', label: t('cup.crosstable'), path: sheet('standings') },
    { icon: 'award', label: t('cup.certificates'), path: sheet('certificates') },
    { icon: 'download', label: t('cup.csv'), path: tournamentPath(tournament, '/standings.csv') },
  ];
}

export const tellPlan = ({ t }: Words, tournament: StoredTournament): string =>
  t('cup.about', {
    game: t(`game.${tournament.game.id}`),
    system: t(`cup.system.${tournament.system}`),
    rounds: roundsInAll(tournament),
  });

/** `round` is 0 before the first is paired. */
export function roundView(
  words: Words,
  services: Services,
  tournament: StoredTournament,
  round: number,
  listing: boolean,
): RoundView {
  const { title, names, away, draws } = tournament;
  const latest = roundsPaired(tournament);
  const pairAgain: Action = {
    ...{ id: 'pair-again', icon: 'repeat', label: words.t('cup.pair-again', { round: latest }) },
    ...{ path: tournamentPath(tournament, '/rounds'), post: { round: latest, again: draws } },
  };
  return {
    ...{ ...progressOf(words, tournament), title, round },
    about: tellPlan(words, tournament),
    path: tournamentPath(tournament),
    tabs: upTo(latest).map((each) => ({
      label: words.t('cup.round', { round: each }),
      path: tournamentPath(tournament, '', { round: each }),
      current: each === round,
    })),
    tables: tablesOf(tournament, round).map((each) => tableView(words, services, tournament, each)),
    sitting: tellSitting(words, tournament, round),
    entrants: names.map((name, entrant) => ({ name, here: !away.includes(entrant) })),
    listing: listing || round === 0,
    pairAgain: services.tournaments.mayPairAgain(tournament) ? pairAgain : undefined,
    room: round > 0 ? roomOf(words, tournament, round) : [],
  };
}
