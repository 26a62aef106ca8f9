import { LEVELS, playLevelTurn, playTurn } from '../../engine/levels/levels.ts';
import { Budget } from '../../engine/search/budget.ts';
import { bestPitOf, matchOf } from '../../exercises/course/exercise.ts';
import type { Reading } from '../../exercises/course/reading.ts';
import { isEarly, type LessonId } from '../../exercises/course/rules-of-thumb.ts';
import type { Game } from '../../rules/game.ts';
import { Match } from '../../rules/match.ts';
import { formatPosition } from '../../rules/notation.ts';
import { majority, NORTH, SIDES, SOUTH } from '../../rules/position.ts';
import { type Random, seededRandom } from '../../rules/random.ts';
import { makeSetup } from '../../rules/setup.ts';
import { followableStart, fromSouth } from '../puzzles/candidates.ts';
import { nearlySame } from '../puzzles/miner.ts';
import { solverFor } from '../puzzles/soundness.ts';
import {
  type Candidate,
  difficultyOf,
  isPlain,
  readingIfApt,
  readingIfSure,
} from './candidates.ts';
import { costsIfBest } from './costs.ts';

/** An example, five exercises and ten more for practice. */
const WANTED = 16;
/** The exception is the easiest of so many. */
const EXCEPTIONS = 2;
/** The example and the five, which are plain, and of which no more than two have the same answer. */
const SHOWN = { wanted: 6, alike: 2 };
/** No more positions than this have the same pit as their answer. */
const MOST_ALIKE = 6;
/** Two levels that look ahead, and slip often enough for games to differ. */
const PLAYERS = [0.15, 0.05].map((carelessness) => ({ ...LEVELS.medium, turns: 3, carelessness }));

type Start = Pick<Candidate, 'start' | 'moves'>;

/** The opening lesson begins with the first turn from each seat: the start, and the reply to the best start. */
function firstTurns(game: Game): Start[] {
  return SIDES.map((first) => {
    const match = new Match(makeSetup(game, { first }));
    if (first === NORTH) playBestTurn(match);
    return { start: formatPosition(match.setup.start), moves: match.letters };
  });
}

const playBestTurn = (match: Match): void =>
  playTurn(match, () => solverFor(match.game).solve(match, new Budget({ nodes: 20_000 })).pit);

/** The positions of one game. An opening keeps the moves that led to it, in which South began as the lesson says. */
function startsIn(game: Game, lesson: LessonId, random: Random): Start[] {
  const setup = makeSetup(game, { first: random() < 0.5 ? SOUTH : NORTH });
  const match = new Match(followableStart(setup, random));
  const opening = lesson === 'opening';
  const goesOn = (): boolean =>
    opening ? isEarly(match.position) : majority(match.position) === undefined;
  while (!match.over && goesOn()) {
    const { turn } = match.position;
    if (opening && turn === SOUTH && match.moves.every(({ side }) => side !== turn))
      playBestTurn(match);
    else playLevelTurn(match, opening ? LEVELS.easy : PLAYERS[turn], random);
  }
  const start = formatPosition(match.setup.start);
  const places = match.moves.flatMap(({ before }, ply) => {
    if (!opening) return { start: fromSouth(before), moves: '' };
    return before.turn === SOUTH && isEarly(before)
      ? { start, moves: match.letters.slice(0, ply) }
      : [];
  });
  // From anywhere in the game, and not always its first chance.
  const from = Math.floor(random() * places.length);
  return [...places.slice(from), ...places.slice(0, from)];
}

/**
 * Adds to those that are `found` already, with at most one position from each game. With `others`, it
 * finds those that are shown, and none is like one of the others.
 */
function find(
  wanted: number,
  kind: Pick<Candidate, 'game' | 'lesson' | 'role'>,
  found: Candidate[],
  random: Random,
  others?: readonly Candidate[],
): Candidate[] {
  const tried = new Set<string>();
  const seatIsFull = ({ start }: Start): boolean =>
    kind.lesson === 'opening' &&
    !others &&
    found.filter((each) => each.start === start).length >= wanted / 2;
  const keeps = (place: Start, read = readingIfApt): boolean => {
    const key = place.start + place.moves;
    if (tried.has(key) || seatIsFull(place)) return false;
    tried.add(key);
    const candidate = { ...kind, ...place, exact: false, costs: [] };
    const [reading, match] = [read(candidate), matchOf(candidate)];
    const isNew = (each: Candidate): boolean =>
      !nearlySame(matchOf(each).position.pits, match.position.pits);
    const alike = found.filter((each) => bestPitOf(each) === reading?.right.pit);
    const suits = (sure: Reading): boolean =>
      alike.length < (others ? SHOWN.alike : MOST_ALIKE) &&
      (!others || isPlain(candidate, sure)) &&
      [...found, ...(others ?? [])].every(isNew);
    const costs = reading && suits(reading) && costsIfBest(match, reading.right);
    if (costs) found.push({ ...candidate, ...costs });
    return Boolean(costs);
  };
  if (kind.lesson === 'opening' && kind.role !== 'exception' && found.length === 0) {
    for (const place of firstTurns(kind.game)) keeps(place, readingIfSure);
  }
  while (found.length < wanted)
    startsIn(kind.game, kind.lesson, random).some((place) => keeps(place));
  return found.sort((a, b) => difficultyOf(a) - difficultyOf(b));
}

/** The first turn from each seat is in the opening lesson because every game has it. */
const isFirstTurn = (exercise: Candidate): boolean =>
  exercise.lesson === 'opening' &&
  firstTurns(exercise.game).some(
    ({ start, moves }) => start + moves === exercise.start + exercise.moves,
  );

export const stillTeaches = (exercise: Candidate): boolean =>
  readingIfApt(exercise)?.right.pit === bestPitOf(exercise) || isFirstTurn(exercise);

/**
 * A lesson's positions: those that are `kept`, and as many more as it needs from seeded games. It shows
 * none that an `earlier` lesson shows. Every limit is in positions, so any machine finds the same ones.
 */
export function mineLesson(
  game: Game,
  lesson: LessonId,
  kept: readonly Candidate[],
  earlier: readonly Candidate[],
  seed: number,
): Candidate[] {
  const random = seededRandom(seed);
  const usual = kept
    .filter(({ role }) => role !== 'exception')
    .map((each): Candidate => ({ ...each, role: 'practice' }));
  const kind = { game, lesson, role: 'practice' } as const;
  const pool = find(WANTED, kind, usual, random);
  const taken = earlier.filter(({ role }) => role !== 'practice');
  const plain: Candidate[] = [];
  for (const each of pool) {
    const alike = plain.filter((other) => bestPitOf(other) === bestPitOf(each));
    const isFresh = alike.length < SHOWN.alike && taken.every(({ start }) => start !== each.start);
    if (plain.length < SHOWN.wanted && (isFirstTurn(each) || (isFresh && isPlain(each))))
      plain.push(each);
  }
  const [example, ...exercises] = find(SHOWN.wanted, kind, plain, random, [...pool, ...taken]);
  const exception =
    kept.find(({ role }) => role === 'exception') ??
    find(EXCEPTIONS, { game, lesson, role: 'exception' }, [], random)[0];
  return [
    { ...example, role: 'example' },
    ...exercises.map((each): Candidate => ({ ...each, role: 'exercise' })),
    ...pool.filter((each) => !plain.includes(each)).slice(0, WANTED - SHOWN.wanted),
    exception,
  ];
}
