import { highest } from '../../lists.ts';
import { formatPosition, parseLetter } from '../../rules/notation.ts';
import { SIDE_IDS, SIDES, type Side } from '../../rules/position.ts';
import type { Setup } from '../../rules/setup.ts';
import { addResult, type Entry, noResults, type Results } from './entry.ts';

/** The first moves of some games, as letters, and how those games ended. */
export interface Opening extends Results {
  readonly line: string;
}

interface WithSide {
  readonly side: Side;
  readonly results: Results;
  /** Each ends with their first move. */
  readonly firstMoves: readonly Opening[];
  readonly worstLines: readonly Opening[];
}

/** One person in one kind of game. */
export interface Profile {
  readonly games: number;
  /** The commonest setup in their games. Openings are counted only in games that have it. */
  readonly setup: Setup;
  readonly sides: readonly WithSide[];
}

const LONGEST_LINE = 10;
const LINES_SHOWN = 4;
const FEWEST_GAMES = 3;
/** A poor line scores at least this much below the player's usual. */
const CLEARLY = 0.1;

/** The share of the points of the finished games, from 0 to 1. NaN if none is finished. */
export const scoreOf = (results: Results, side: Side): number =>
  (results[SIDE_IDS[side]] + results.draw / 2) / (results.games - results.playing);

function openingsOf(games: readonly Entry[]): Opening[] {
  const lines = new Map<string, Opening>();
  for (const game of games) {
    for (let length = 1; length <= Math.min(LONGEST_LINE, game.moves.length); length++) {
      const line = game.moves.slice(0, length);
      const opening = lines.get(line) ?? { line, ...noResults() };
      lines.set(line, opening);
      addResult(opening, game.status);
    }
  }
  return [...lines.values()];
}

/**
 * Lines are ranked by how sure it is that they score below the player's usual, so three losses do not
 * outrank a bad record in thirty games. No line that is listed goes on from another.
 */
function worstOf(openings: readonly Opening[], side: Side, usual: number): Opening[] {
  const finished = ({ games, playing }: Opening): number => games - playing;
  const evidence = (opening: Opening): number =>
    (usual - scoreOf(opening, side)) * Math.sqrt(finished(opening));
  const poor = openings
    .filter(
      (opening) => finished(opening) >= FEWEST_GAMES && usual - scoreOf(opening, side) >= CLEARLY,
    )
    .sort((a, b) => evidence(b) - evidence(a) || a.line.length - b.line.length);
  const worst: Opening[] = [];
  for (const opening of poor) {
    const isApart = ({ line }: Opening): boolean =>
      !line.startsWith(opening.line) && !opening.line.startsWith(line);
    if (worst.length < LINES_SHOWN && worst.every(isApart)) worst.push(opening);
  }
  return worst.sort((a, b) => scoreOf(a, side) - scoreOf(b, side));
}

/** Games share their openings if they have the same start and rules of play. */
const startOf = ({ rules, setup }: Entry): string => `${rules} ${formatPosition(setup.start)}`;

/** `name` is as `nameKey` gives it. */
export function profileOf(games: readonly Entry[], name: string): Profile {
  const byStart = new Map<string, Set<Entry>>();
  for (const game of games) {
    const start = startOf(game);
    byStart.set(start, (byStart.get(start) ?? new Set<Entry>()).add(game));
  }
  const usual = highest([...byStart.values()], ({ size }) => size) as Set<Entry>;
  const [{ setup }] = usual;
  const sides = SIDES.map((side) => {
    const [own, results] = [games.filter(({ names }) => names[side] === name), noResults()];
    for (const game of own) addResult(results, game.status);
    const openings = openingsOf(own.filter((game) => usual.has(game)));
    const isFirst = ({ line }: Opening): boolean =>
      [...line].findIndex((letter) => parseLetter(letter).side === side) === line.length - 1;
    return {
      side,
      results,
      firstMoves: openings
        .filter(isFirst)
        .sort((a, b) => b.games - a.games)
        .slice(0, LINES_SHOWN),
      worstLines: worstOf(openings, side, scoreOf(results, side)),
    };
  });
  return { games: games.length, setup, sides: sides.filter(({ results }) => results.games > 0) };
}
