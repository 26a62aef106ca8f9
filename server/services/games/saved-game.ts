import { randomBytes } from 'node:crypto';
import type { GameRecord, Notes } from '../../records/record.ts';
import type { Fact } from '../../rules/facts.ts';
import { Match, type Status } from '../../rules/match.ts';
import { SIDE_IDS, type Side, SOUTH } from '../../rules/position.ts';
import type { GameState, NewGame, Seating, StoredGame } from '../../store/tables/stored-game.ts';
import { dayAt, formatDay, UTC } from '../days.ts';
import { agreementIn } from './written-result.ts';

/** A game as it is stored, and the match that its setup and moves give. */
export interface SavedGame {
  readonly stored: StoredGame;
  readonly match: Match;
}

export class NoSuchGameError extends Error {}

/** A request that the game cannot take as it now stands. It is answered with the board. */
export class Refusal extends Error {
  readonly game: SavedGame;
  readonly fact: Fact;

  constructor(game: SavedGame, fact: Fact) {
    super(fact.code);
    this.game = game;
    this.fact = fact;
  }
}

/** The game has changed since the request's form was drawn. */
export class StaleRefusal extends Refusal {
  constructor(game: SavedGame) {
    super(game, {
      code: game.stored.status === 'playing' ? 'refusal.stale' : 'refusal.stale-over',
    });
  }
}

/** Refuses a form that was drawn from another version of the game. A script may name none. */
export function requireVersion(stored: StoredGame, version = stored.version): void {
  if (version !== stored.version) throw new StaleRefusal(load(stored));
}

export const newGameId = (): string => randomBytes(16).toString('base64url');

/** The match after all of a game's moves, or the first `played`. */
export const matchOf = ({ setup, moves }: StoredGame, played?: number): Match =>
  new Match(setup, moves.slice(0, played));

export const load = (stored: StoredGame): SavedGame => ({ stored, match: matchOf(stored) });

/** The day on which a game was played, as 2026-01-31. It stays the same wherever the game is looked at. */
export const dayOf = ({ day, started }: Pick<StoredGame, 'day' | 'started'>): string =>
  formatDay(day ?? dayAt(started, UTC));

export const isPerson = ({ opponent, seat }: Seating, side: Side): boolean =>
  opponent === 'human' || side === seat;

/** The index of the last move that a person made, or -1. */
export const lastOwnMove = (seating: Seating, match: Match): number =>
  match.moves.findLastIndex((move) => isPerson(seating, move.side));

/** An import or a saved analysis that nobody has played in. People meet it on the study board. */
export const isRecord = ({ origin, version }: StoredGame): boolean =>
  origin === 'import' && version === 0;

/** Two people played it here, on one screen. */
export const isBetweenFriends = ({ opponent, origin }: StoredGame): boolean =>
  opponent === 'human' && origin !== 'import';

/** How many moves an undo would leave, or why there can be none. */
export function undoTo(game: SavedGame): number | Fact {
  const { stored, match } = game;
  const kept = stored.status === match.status() ? lastOwnMove(stored, match) : match.moves.length;
  if (kept < 0) return { code: 'refusal.no-undo' };
  return isRecord(stored) || kept < stored.recorded ? { code: 'refusal.recorded' } : kept;
}

/** A game from an opening against the computer is in the record, unless it ends with no move of the player's. */
export const counts = (
  game: Seating & Pick<NewGame, 'origin'>,
  match: Match,
  { status }: GameState,
): boolean =>
  game.origin === 'opening' &&
  game.opponent !== 'human' &&
  (status === 'playing' || lastOwnMove(game, match) >= 0);

/** True if a record gave the game its result, before the rules had ended it. */
export const endsAsWritten = ({ stored, match }: SavedGame): boolean =>
  isRecord(stored) && stored.status !== 'playing' && stored.resigned === null && !match.over;

export function stateOf(
  seating: Seating,
  match: Match,
  resigned: Side | null,
  status = match.status(resigned),
): GameState {
  const forPlayer = status === SIDE_IDS[seating.seat] ? 'win' : 'loss';
  const decided = seating.opponent === 'human' ? 'decided' : forPlayer;
  return {
    moves: match.letters,
    resigned,
    agreed: null,
    status,
    outcome: status === 'playing' || status === 'draw' ? status : decided,
    listed: status !== 'playing' || lastOwnMove(seating, match) >= 0,
  };
}

/** A game that was not played here, between two people. `status` may be a written result. */
export function importedGame(
  {
    match,
    resigned,
    status,
    notes,
  }: Omit<GameRecord, 'notes'> & { status?: Status; notes?: Notes },
  notice: readonly Fact[],
): NewGame {
  const seating = { opponent: 'human', seat: SOUTH, rung: null } as const;
  return {
    ...seating,
    ...stateOf(seating, match, resigned, status),
    agreed: agreementIn(notes?.tags ?? [], match),
    id: newGameId(),
    setup: match.setup,
    origin: 'import',
    listed: true,
    counts: false,
    series: null,
    flipped: false,
    started: Date.now(),
    notice,
  };
}
