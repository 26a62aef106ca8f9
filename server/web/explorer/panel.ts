import type { FastifyRequest } from 'fastify';
import { Match } from '../../rules/match.ts';
import { letterOf } from '../../rules/notation.ts';
import { SIDE_IDS } from '../../rules/position.ts';
import { makeSetup, openingSeeds } from '../../rules/setup.ts';
import { dayAt, formatDay } from '../../services/days.ts';
import { type Results, rulesKey } from '../../services/explorer/entry.ts';
import type { Exploration } from '../../services/explorer/explorer.ts';
import { openingsOf } from '../../services/explorer/openings.ts';
import { moveText } from '../board/moves.ts';
import { tellDate } from '../board/naming.ts';
import { shortValue } from '../board/values.ts';
import { type Choice, type Fields, type Link, pathWith } from '../http/forms.ts';
import { analysisLink, fieldsAt, linkTo, type StudyBoard } from '../study/study-board.ts';
import { type Filters, selectionOf } from './fields.ts';
import {
  barOf,
  type GameLink,
  gameLink,
  playerPath,
  type ResultBar,
  tellOpening,
} from './parts.ts';

export interface ExplorerView {
  readonly summary: string;
  /** The page of the player who is filtered for. */
  readonly player: Link | undefined;
  readonly rows: readonly (Results & {
    readonly letter: string;
    readonly text: string;
    readonly path: string;
    readonly bar: ResultBar;
    readonly value: string | undefined;
  })[];
  readonly games: readonly GameLink[];
  readonly leftOut: number;
  /** For a player with no games of this kind. */
  readonly openings: readonly Link[] | undefined;
  readonly form: {
    readonly path: string;
    readonly fields: Fields;
    readonly filters: Filters;
    readonly lists: readonly Choice[];
    /** Absent if no filter is set. */
    readonly clear: string | undefined;
  };
}

function rowsOf(board: StudyBoard, { moves }: Exploration): ExplorerView['rows'] {
  const { naming, match, cursor, analysis, fixed } = board;
  return moves.map((results) => {
    const letter = letterOf(match.position.turn, results.pit);
    const value = analysis?.values[results.pit - 1];
    return {
      ...results,
      letter,
      text: match.trying(results.pit, (move) => moveText(match.game, move)),
      // A study that lives in its address grows as it does by a press on the board. A saved one is not changed.
      path: fixed.game
        ? linkTo(board, {}, { pit: results.pit })
        : linkTo(board, { path: cursor.path + letter }, { sow: 1 }),
      bar: barOf(naming.words, results),
      value: value ? shortValue(value) : undefined,
    };
  });
}

/** The lines hold only for the game's usual rules and seeds. */
function engineLines({ match: { game, setup: asked } }: StudyBoard): Link[] {
  const seeds = openingSeeds(asked) ?? game.defaultSeeds;
  if (rulesKey(asked) || asked.rules.board || seeds !== game.defaultSeeds) return [];
  const setup = makeSetup(game);
  return openingsOf(game).map((line) => ({
    label: tellOpening(new Match(setup, line)),
    path: analysisLink(setup, line, { at: 1, sow: 1, explore: 'on' }),
  }));
}

/** The explorer's panel, if the address switches it on. */
export async function explorerView(
  { server, visitor }: FastifyRequest,
  board: StudyBoard,
): Promise<ExplorerView | undefined> {
  const { explore: filters } = board.cursor;
  if (!filters) return undefined;
  const { explorer } = server.services;
  const { words } = board.naming;
  const { t } = words;
  const found = await explorer.at(visitor, board.match, selectionOf(filters));
  const list = (name: 'side' | 'among', options: Choice['options']): Choice => ({
    name,
    legend: t(`explorer.${name}`),
    chosen: filters[name] ?? '',
    options: [{ value: '', label: t('games.any') }, ...options],
  });
  const filtered = Object.values(filters).some(Boolean);
  return {
    summary: t('explorer.reached', { games: found.reached, filtered }),
    player: filters.player
      ? { label: filters.player, path: playerPath(filters.player) }
      : undefined,
    rows: rowsOf(board, found),
    games: found.games.map(({ game, ply }) =>
      gameLink(
        words,
        game,
        pathWith(`/games/${game.id}/study`, { at: ply, explore: 'on', ...filters }),
      ),
    ),
    leftOut: found.leftOut,
    openings: found.hasGames ? undefined : engineLines(board),
    form: {
      path: board.page,
      fields: fieldsAt(board, { explore: {} }),
      filters,
      lists: [
        list(
          'side',
          SIDE_IDS.map((value) => ({ value, label: t(`side.${value}`) })),
        ),
        list('among', [
          { value: 'mine', label: t('explorer.mine') },
          ...explorer.imports(visitor).map(({ id, name, finished }) => ({
            value: String(id),
            label: [name, tellDate(words, formatDay(dayAt(finished, visitor.zone)))]
              .filter(Boolean)
              .join(' · '),
          })),
        ]),
      ],
      clear: filtered ? linkTo(board, { explore: {} }) : undefined,
    },
  };
}
