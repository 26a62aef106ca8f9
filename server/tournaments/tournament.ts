import type { Game } from '../rules/game.ts';

export const SYSTEMS = ['swiss', 'all'] as const;
export type System = (typeof SYSTEMS)[number];

/** `neither` is a game that both forfeit. */
export const RESULTS = ['south', 'north', 'draw', 'neither'] as const;
export type Result = (typeof RESULTS)[number];

export const LIMITS = { fewest: 3, most: 128, name: 60, swissRounds: 20 } as const;

/** One table of one round. An entrant is known by their place in the list of names, from 0. South starts. */
export interface Table {
  readonly round: number;
  readonly number: number;
  readonly south: number;
  readonly north: number;
  readonly result: Result | null;
  readonly forfeit: boolean;
  /** South's seeds and North's, if they were given. */
  readonly seeds: readonly number[] | null;
}

/** Someone who was there, and had no opponent. */
export interface Bye {
  readonly round: number;
  readonly entrant: number;
}

/** All that pairings and standings follow from. */
export interface Contest {
  readonly system: System;
  readonly names: readonly string[];
  readonly tables: readonly Table[];
  readonly byes: readonly Bye[];
}

export interface Tournament extends Contest {
  readonly title: string;
  readonly game: Game;
  /** Those of a Swiss. All-play-all goes on until everyone has met. */
  readonly rounds: number;
  /** The entrants who are left out of the next round. */
  readonly away: readonly number[];
}

export const roundsPaired = ({ tables }: Contest): number => tables.at(-1)?.round ?? 0;

export const present = ({ names, away }: Tournament): number[] =>
  [...names.keys()].filter((entrant) => !away.includes(entrant));

/** In which so many can all meet. It is also the most that a Swiss can have. */
export const roundsForAll = (entrants: number): number => entrants - 1 + (entrants % 2);

/** What suits an afternoon. A Swiss gets one round more than it takes to leave one player unbeaten. */
export const suggestionFor = (entrants: number): Pick<Tournament, 'system' | 'rounds'> => ({
  system: entrants <= 8 ? 'all' : 'swiss',
  rounds: Math.min(Math.ceil(Math.log2(entrants)) + 1, roundsForAll(entrants)),
});

/** South's points and North's. */
export const POINTS = {
  south: [1, 0],
  north: [0, 1],
  draw: [0.5, 0.5],
  neither: [0, 0],
} as const satisfies Record<Result, readonly number[]>;

/** For each entrant, those whom they have been paired with. */
export function opponentsOf({ names, tables }: Contest): Set<number>[] {
  const met = names.map(() => new Set<number>());
  for (const { south, north } of tables) {
    met[south].add(north);
    met[north].add(south);
  }
  return met;
}

export function hasRoundToCome(tournament: Tournament): boolean {
  if (tournament.system === 'swiss') return roundsPaired(tournament) < tournament.rounds;
  const [met, here] = [opponentsOf(tournament), present(tournament)];
  return here.some((one) => here.some((other) => other > one && !met[one].has(other)));
}

/** Late arrivals and missed rounds can make all-play-all longer than it was planned. */
export function roundsInAll(tournament: Tournament): number {
  if (tournament.system === 'swiss') return tournament.rounds;
  const paired = roundsPaired(tournament);
  if (!hasRoundToCome(tournament)) return paired;
  return Math.max(paired + 1, roundsForAll(present(tournament).length));
}

export const isFinished = (tournament: Tournament): boolean =>
  tournament.tables.length > 0 &&
  tournament.tables.every(({ result }) => result) &&
  !hasRoundToCome(tournament);
