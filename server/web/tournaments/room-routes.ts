/** A tournament on a projector, on paper and in a spreadsheet. */
import type { FastifyPluginAsyncTypebox } from '@fastify/type-provider-typebox';
import { makeSetup } from '../../rules/setup.ts';
import { formatDay } from '../../services/days.ts';
import type { StoredTournament } from '../../store/tables/tournaments.ts';
import { isFinished, roundsPaired } from '../../tournaments/tournament.ts';
import type { Words } from '../../words/words.ts';
import { tellDate } from '../board/naming.ts';
import { paragraph } from '../board/note.ts';
import { type Picture, pictureOf } from '../board/picture.ts';
import { oneOf, optional, idParams as params, whole } from '../http/fields.ts';
import type { Tab } from '../http/forms.ts';
import { download, showFragment, showPage, wantsFragment } from '../http/render.ts';
import { learnFrame } from '../learn/game-at.ts';
import { type Scorecard, scorecard } from '../paper/scoresheet.ts';
import { tournamentPath } from './addresses.ts';
import { type Seats, seatsOf, tablesOf, tellPlan, tellSitting, tellStatus } from './round.ts';
import { roundOf } from './routes.ts';
import {
  type Crosstable,
  crosstableOf,
  type StandingsView,
  standingsCsv,
  standingsView,
} from './standings.ts';

const VIEWS = ['pairings', 'standings'] as const;
const SHEETS = [...VIEWS, 'scoresheets', 'certificates'] as const;
const showSchema = { params, querystring: optional({ view: oneOf(VIEWS) }) };
const sheetSchema = { params, querystring: optional({ print: oneOf(SHEETS), round: whole }) };

/** The most lines of each size that a projector shows, as `tournaments.css` has them. */
const LINES = [6, 8, 10, 16, 22, 32];

export interface WallView {
  readonly title: string;
  readonly back: string;
  /** Where it asks for itself again. */
  readonly path: string;
  readonly tabs: readonly Tab[];
  readonly classes: string;
  /** A number, a name, the score, and the other name or the tie-break. */
  readonly lines: readonly (readonly (string | number)[])[];
  readonly note: string;
}

/** A sheet has one of its optional parts. */
export interface TournamentSheet {
  readonly title: string;
  readonly which: string;
  readonly back: string;
  readonly warning?: string;
  readonly pairings?: { readonly tables: readonly Seats[]; readonly sitting: string };
  readonly standings?: StandingsView & { readonly cross: Crosstable };
  readonly scoresheets?: readonly { readonly which: string; readonly card: Scorecard }[];
  readonly certificates?: {
    readonly picture: Picture;
    readonly day: string;
    readonly each: readonly { name: string; place: string; score: string; medal: boolean }[];
  };
}

function wallView(
  words: Words,
  tournament: StoredTournament,
  view: (typeof VIEWS)[number],
): WallView {
  const round = roundsPaired(tournament);
  const { t } = words;
  const standings = standingsView(words, tournament);
  const lines =
    view === 'standings'
      ? standings.rows.map(({ rank, name, shown }) => [rank, name, shown[0], `(${shown[1]})`])
      : tablesOf(tournament, round)
          .map((table) => seatsOf(tournament, table))
          .map(({ number, south, score, north }) => [number, south, score || '–', north]);
  const columns = lines.length <= 10 ? 1 : lines.length <= 64 ? 2 : 4;
  const size = LINES.find((most) => most * columns >= lines.length);
  const pathOf = (each: string): string => tournamentPath(tournament, '/show', { view: each });
  const labels = { pairings: t('cup.round', { round }), standings: t('cup.standings') };
  return {
    ...{ title: tournament.title, back: tournamentPath(tournament), path: pathOf(view), lines },
    tabs: VIEWS.map((each) => ({
      label: labels[each],
      path: pathOf(each),
      current: each === view,
    })),
    classes: `${view} columns-${columns} lines-${size}`,
    note:
      view === 'pairings'
        ? paragraph(t('cup.first-starts'), tellSitting(words, tournament, round))
        : paragraph(
            isFinished(tournament) ? tellStatus(words, tournament, standings) : '',
            `${t('cup.points')} (${standings.tiebreak})`,
          ),
  };
}

function certificatesOf(words: Words, tournament: StoredTournament): Partial<TournamentSheet> {
  const { t } = words;
  const { rows } = standingsView(words, tournament);
  const { game, day } = tournament;
  const inFull = new Intl.DateTimeFormat(words.locale, { dateStyle: 'long', timeZone: 'UTC' });
  const each = rows.map(({ name, rank, points, shown, games }) => {
    const shared = rows.filter((row) => row.rank === rank).length > 1;
    // Nobody is handed a paper that says that they came last.
    const medal = rank <= 3 && points > 0 && rank < rows[rows.length - 1].rank;
    return {
      ...{ name, medal },
      place: medal ? t('cup.place', { rank: String(rank), shared }) : t('cup.took-part'),
      score: points > 0 && games > 0 ? t('cup.scored', { points: shown[0] }) : '',
    };
  });
  return {
    warning: isFinished(tournament) ? undefined : t('cup.unfinished'),
    certificates: {
      each,
      picture: pictureOf(game, makeSetup(game).start),
      day: `${t(`game.${game.id}`)} · ${inFull.format(new Date(formatDay(day)))}`,
    },
  };
}

function partOf(
  words: Words,
  tournament: StoredTournament,
  sheet: (typeof SHEETS)[number],
  round: number,
): Partial<TournamentSheet> {
  const { t } = words;
  const { title, game, day } = tournament;
  if (sheet === 'certificates') return certificatesOf(words, tournament);
  if (sheet === 'standings') {
    const standings = standingsView(words, tournament);
    return { standings: { ...standings, cross: crosstableOf(words, tournament, standings.rows) } };
  }
  const tables = tablesOf(tournament, round).map((table) => seatsOf(tournament, table));
  if (sheet === 'pairings') {
    const pairings = { tables, sitting: tellSitting(words, tournament, round) };
    return { which: t('cup.round', { round }), pairings };
  }
  const date = tellDate(words, formatDay(day));
  return {
    scoresheets: tables.map(({ number, south, north }) => ({
      which: t('cup.round-table', { round, table: number }),
      card: scorecard(words, game, [south, north, title, date]),
    })),
  };
}

export const roomRoutes: FastifyPluginAsyncTypebox = async (app) => {
  const { tournaments } = app.services;

  app.get('/tournaments/:id/show', { schema: showSchema }, async (request, reply) => {
    const tournament = tournaments.find(request.visitor, request.params.id);
    const { view = isFinished(tournament) ? 'standings' : 'pairings' } = request.query;
    const model = wallView(request.words, tournament, view);
    if (wantsFragment(request)) return showFragment(reply, 'tournaments/wall', model);
    const frame = { ...learnFrame(tournament.title, tournament.game), screen: true };
    return showPage(reply, 'tournaments/wall', model, frame);
  });

  app.get('/tournaments/:id/sheet', { schema: sheetSchema }, async (request, reply) => {
    const { print = 'standings', round } = request.query;
    const tournament = tournaments.find(request.visitor, request.params.id);
    const { title, game } = tournament;
    const words = request.words.at(game);
    const model = {
      ...{ title, which: tellPlan(words, tournament), back: tournamentPath(tournament) },
      ...partOf(words, tournament, print, roundOf(tournament, round)),
    };
    return showPage(reply, 'tournaments/sheet', model, learnFrame(title, game));
  });

  app.get('/tournaments/:id/standings.csv', { schema: { params } }, async (request, reply) => {
    const { words, visitor } = request;
    const standings = standingsView(words, tournaments.find(visitor, request.params.id));
    return download(reply, 'standings.csv', 'text/csv', standingsCsv(words, standings));
  });
};
