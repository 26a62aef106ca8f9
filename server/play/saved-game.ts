import { randomBytes } from 'node:crypto';
import type { Notes } from '../records/record.ts';
import { Match } from '../rules/match.ts';
import { SIDE_IDS, type Side } from '../rules/position.ts';
import { parseSetup } from '../rules/setup.ts';
import type { Branch } from '../rules/tree.ts';
import type { GameRow, Progress } from '../store/games.ts';

/** A row, and the match that its setup and moves give. */
export interface SavedGame {
  readonly row: GameRow;
  readonly match: Match;
}

export class NoSuchGameError extends Error {}

/** A request that the game cannot take as it now stands. It is answered with the board. */
export class Refusal extends Error {
  readonly kind: 'stale' | 'illegal';
  readonly game: SavedGame;

  constructor(kind: Refusal['kind'], game: SavedGame, reason: string) {
    super(reason);
    this.kind = kind;
    this.game = game;
  }
}

export const newGameId = (): string => randomBytes(16).toString('base64url');

/** The match of a row, after all of its moves or the first `played`. */
export const matchOf = (row: GameRow, played?: number): Match =>
  new Match(parseSetup(row), row.moves.slice(0, played));

export const load = (row: GameRow): SavedGame => ({ row, match: matchOf(row) });

export const notesOf = (row: GameRow): (Pick<Notes, 'tags'> & Pick<Branch, 'comments'>) | null =>
  JSON.parse(row.notes ?? 'null');

/** The day that a game began, as 2026-01-31. */
export const dayOf = (row: GameRow): string => new Date(row.started).toISOString().slice(0, 10);

export type Seating = Pick<GameRow, 'opponent' | 'seat'>;

export const isPerson = ({ opponent, seat }: Seating, side: Side): boolean =>
  opponent === 'human' || side === seat;

/** The index of the last move that a person made, or -1. */
export const lastOwnMove = (seating: Seating, match: Match): number =>
  match.moves.findLastIndex((move) => isPerson(seating, move.side));

export function standing(
  seating: Seating,
  match: Match,
  resigned: Side | null,
): Omit<Progress, 'undone' | 'notice' | 'notes'> {
  const status = match.status(resigned);
  const forPlayer = status === SIDE_IDS[seating.seat] ? 'win' : 'loss';
  const decided = seating.opponent === 'human' ? 'decided' : forPlayer;
  return {
    moves: match.letters,
    resigned,
    status,
    outcome: status === 'playing' || status === 'draw' ? status : decided,
    listed: status !== 'playing' || lastOwnMove(seating, match) >= 0 ? 1 : 0,
  };
}
