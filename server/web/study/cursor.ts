import Type from 'typebox';
import { InputError, within } from '../../rules/errors.ts';
import { branchOf, whyBarred } from '../../rules/line.ts';
import type { Match } from '../../rules/match.ts';
import { letterOf } from '../../rules/notation.ts';
import { nodeAt, shared, withLines } from '../../rules/tree.ts';
import type { Study } from '../../services/studies/studies.ts';
import { exploreFields, type Filters, filtersOf } from '../explorer/fields.ts';
import { switchField, text, toNumber, whole } from '../http/fields.ts';

/*
 * In an address, a path is written as a number and letters: so many moves of the main line, and then
 * these. `12` is in the game, and `12cF` is in a side line.
 */
const PATH = '[0-9]{1,5}[A-Za-z]*';
export const MOST_LINES = 20;

export const cursorFields = {
  at: Type.String({ pattern: `^${PATH}$` }),
  /** Side lines that are shown and not saved. */
  lines: Type.String({ pattern: `^${PATH}(\\.${PATH}){0,${MOST_LINES - 1}}$` }),
  engine: switchField,
  flip: switchField,
  why: whole,
  answer: switchField,
  first: switchField,
  /** Waits for the engine's answer. */
  analyse: text,
  /** How many of the last moves to sow. */
  sow: whole,
  ...exploreFields,
};

/** Where the study board stands, and how it is shown. All of it is in the address. */
export interface Cursor {
  readonly path: string;
  readonly lines: readonly string[];
  readonly engine: boolean;
  readonly flip: boolean;
  /** The index of a move that the review is explaining, where that is not simply the last one. */
  readonly why?: number;
  /** A key moment shows its answer, and not its question. */
  readonly answer?: boolean;
  /** The moment is one that a first look chose. */
  readonly first?: boolean;
  /** The explorer is on, with these filters. */
  readonly explore?: Filters;
}

export function writePath(line: string, path: string): string {
  const moves = shared(line, path);
  return moves + path.slice(moves);
}

function readPath(field: string, line: string, written: string): string {
  const moves = Number.parseInt(written, 10);
  const letters = written.replace(/^\d+/, '');
  // A link can outlive the moves that it points to, after an undo. It then leads to the last one.
  if (moves > line.length && letters) {
    throw new InputError({ code: 'study.past-end', field, given: moves, moves: line.length });
  }
  return line.slice(0, moves) + letters;
}

/** For an `at` from before a change: as much of its path as the study still has. */
export function nearestTo({ line, tree }: Study, at = '0'): string {
  const start = line.slice(0, Number.parseInt(at, 10));
  const path = start + at.replace(/^\d+/, '');
  return writePath(line, nodeAt(tree, path) ? path : start);
}

/** A path after the side to move has played a pit. Throws an InputError if it cannot. */
export function withPit(game: Match, path: string, field: string): string {
  const match = branchOf(game, path);
  const pit = within('pit', field, 1, match.game.rowLength);
  const why = whyBarred(match, pit);
  if (why) throw new InputError(why);
  return path + letterOf(match.position.turn, pit);
}

export type CursorQuery = Partial<Record<keyof typeof cursorFields, string>>;

/** `path` is for an address that names none. */
export function readCursor({ line }: Study, query: CursorQuery, path: string): Cursor {
  return {
    path: query.at === undefined ? path : readPath('at', line, query.at),
    lines: query.lines?.split('.').map((each) => readPath('lines', line, each)) ?? [],
    engine: Boolean(query.engine ?? query.analyse),
    flip: Boolean(query.flip),
    why: toNumber(query.why),
    answer: Boolean(query.answer),
    first: Boolean(query.first),
    explore: query.explore ? filtersOf(query) : undefined,
  };
}

/**
 * The study with its own line and a cursor's in its tree, and the match at that cursor. Throws if a move is illegal.
 * `game` has played the study's line, so that no page replays it.
 */
export function visit(
  study: Study,
  game: Match,
  { path, lines }: Cursor,
): { shown: Study; match: Match } {
  for (const line of lines) branchOf(game, line);
  const match = branchOf(game, path);
  const fresh = [study.line, ...lines, path].filter((line) => !nodeAt(study.tree, line));
  return { shown: { ...study, tree: withLines(study.tree, fresh) }, match };
}

export const cursorQuery = (
  line: string,
  { path, lines, engine, flip, why, answer, first, explore }: Cursor,
) =>
  ({
    at: writePath(line, path),
    lines: lines.map((each) => writePath(line, each)).join('.') || undefined,
    engine: engine ? 'on' : undefined,
    flip: flip ? 'on' : undefined,
    why: why?.toString(),
    answer: answer && why !== undefined ? 'on' : undefined,
    first: first && why !== undefined ? 'on' : undefined,
    explore: explore && 'on',
    ...explore,
  }) satisfies CursorQuery;
