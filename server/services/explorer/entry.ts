import { foldName } from '../../records/names.ts';
import { tidy } from '../../records/record.ts';
import { shorten } from '../../rules/errors.ts';
import { formatRules, rulesOfPlay } from '../../rules/house-rules.ts';
import { STATUSES, type Status } from '../../rules/match.ts';
import type { Side } from '../../rules/position.ts';
import type { Setup } from '../../rules/setup.ts';
import { LONGEST_SHOWN } from '../../store/tables/notes.ts';
import type { StoredGame } from '../../store/tables/stored-game.ts';
import { dayIn } from '../games/dates.ts';
import { dayOf } from '../games/saved-game.ts';
import { keysOf } from './position-keys.ts';

/** What the explorer keeps in memory of one game. */
export interface Entry extends Pick<StoredGame, 'serial' | 'setup' | 'moves' | 'status'> {
  /** Games meet only under the same rules of play. */
  readonly rules: string;
  /** South's and North's, as `nameKey` gives them. */
  readonly names: readonly string[];
  /** The player's side, in a game against the computer. */
  readonly seat: Side | undefined;
  /** As 2026-01-31, or empty if it is not known. */
  readonly day: string;
  readonly keys: Float64Array;
}

/** Which games count. `side` is that of `player`, or in games against the computer, the player's own. */
export interface Selection {
  readonly player?: string;
  readonly side?: Side;
  /** Only the games against the computer, or only those of one import. */
  readonly among?: 'mine' | number;
  readonly since?: string;
  readonly until?: string;
}

export type Results = Record<Status | 'games', number>;

export const noResults = (): Results => ({ games: 0, south: 0, draw: 0, north: 0, playing: 0 });

export function addResult(results: Results, status: Status): void {
  results.games++;
  results[status]++;
}

/** A key for a name that ignores letter case. A long name is first cut as pages cut it. */
export const nameKey = (name: string): string => foldName(shorten(tidy(name), LONGEST_SHOWN));

/** The rule on repetition changes no move, only when a game that goes round is stopped. */
export const rulesKey = ({ rules }: Setup): string =>
  formatRules({ ...rulesOfPlay(rules), repetition: undefined });

export function entryOf(game: StoredGame): Entry {
  const { serial, setup, moves, status, heading, opponent, seat, origin } = game;
  return {
    serial,
    setup,
    moves,
    // Each row's own copy of the word would be looked up afresh whenever it is counted.
    status: STATUSES.find((each) => each === status) as Status,
    rules: rulesKey(setup),
    names: [heading.south, heading.north].map((name) => nameKey(name ?? '')),
    seat: opponent === 'human' ? undefined : seat,
    day: dayIn(heading.date ?? (origin === 'import' ? '' : dayOf(game))) ?? '',
    keys: keysOf(setup, moves),
  };
}

/** Sorts games by their dates, and then by when they were stored. */
export const latestFirst = (a: Entry, b: Entry): number =>
  Number(a.day < b.day) - Number(a.day > b.day) || b.serial - a.serial;

/** `imported` has the serials of the import that is selected, if one is. */
export function selects(
  { player, side, among, since, until }: Selection,
  imported?: ReadonlySet<number>,
): (entry: Entry) => boolean {
  const name = player ? nameKey(player) : undefined;
  return ({ serial, names, seat, day }) =>
    (!name || (side === undefined ? names.includes(name) : names[side] === name)) &&
    (among !== 'mine' || (seat !== undefined && (side === undefined || seat === side))) &&
    (!imported || imported.has(serial)) &&
    (!since || day >= since) &&
    (!until || (day !== '' && day <= until));
}
