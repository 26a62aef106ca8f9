import type { Analysis } from '../../engine/search/analysis.ts';
import type { Match } from '../../rules/match.ts';
import { formatPosition } from '../../rules/notation.ts';
import type { Side } from '../../rules/position.ts';
import { makeSetup, type Setup } from '../../rules/setup.ts';
import type { Study } from '../../services/studies/studies.ts';
import type { StoredGame } from '../../store/tables/stored-game.ts';
import type { Naming } from '../board/naming.ts';
import { type Fields, pathWith } from '../http/forms.ts';
import { type Cursor, cursorQuery } from './cursor.ts';

/** All that the study board shows, whether its study is saved or lives in the address. */
export interface StudyBoard {
  readonly naming: Naming;
  /** With the cursor's own lines in its tree. */
  readonly study: Study;
  readonly cursor: Cursor;
  /** The match at the cursor. */
  readonly match: Match;
  readonly bottom: Side;
  /** The page, and the fields that every address on it has. */
  readonly page: string;
  readonly fixed: Fields;
  /** The engine's view of the cursor, if it is switched on and has answered. */
  readonly analysis: Analysis | undefined;
  /** How many of the last moves to sow. */
  readonly sow: number;
}

export const fieldsAt = (
  { fixed, study, cursor }: StudyBoard,
  changes: Partial<Cursor> = {},
): Fields => ({
  ...fixed,
  ...cursorQuery(study.line, { ...cursor, ...changes }),
});

/** The form that a move in the list, or a point of the graph, is sent with. */
export interface Jump {
  readonly path: string;
  readonly fields: Fields;
}

export const jumpOf = (board: StudyBoard): Jump => ({
  path: board.page,
  fields: { ...fieldsAt(board), at: undefined },
});

export const linkTo = (board: StudyBoard, changes: Partial<Cursor>, more: Fields = {}): string =>
  pathWith(board.page, { ...fieldsAt(board, changes), ...more });

/** The line whose last move is being spoken of. At a key moment, the board stands before that move. */
export const discussedPath = ({ cursor: { path, why }, study }: StudyBoard): string =>
  why === path.length ? study.line.slice(0, why + 1) : path;

/** The fields that give a setup. They say nothing about any player. */
export function setupFields({ game, rules, start }: Setup): Fields {
  const position = formatPosition(start);
  const usual = rules.board === undefined && position === formatPosition(makeSetup(game).start);
  return { game: game.id, position: usual ? undefined : position, ...rules };
}

/** The study board of a player's game, after its last move. */
export const studyPath = ({ id, moves }: StoredGame): string =>
  pathWith(`/games/${id}/study`, { at: moves.length });

/** The study board for anyone, after these moves. */
export const analysisLink = (setup: Setup, moves = '', more: Fields = {}): string =>
  pathWith('/analysis', { ...setupFields(setup), moves, ...more });
