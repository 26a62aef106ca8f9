import { DRAW, turnsPlayed, WIN } from '../../exercises/goal.ts';
import { Prover, playSolution } from '../../exercises/prover.ts';
import { matchOf, type Task } from '../../exercises/puzzles/puzzle.ts';
import type { Game } from '../../rules/game.ts';
import { type Position, rowSeeds, SIDES, seedsInPlay } from '../../rules/position.ts';
import { pick, type Random, seededRandom } from '../../rules/random.ts';
import { carelessEndings, narrowest, plausibleGame } from '../puzzles/candidates.ts';
import { ifProven, tryEverything } from '../puzzles/prove-puzzle.ts';

/** The seeds in the pits, from the first ending to the last. */
const SIZES = [5, 6, 7, 8, 9, 10, 11, 12];
/** Each size gets endings with these goals, in this order. */
const GOALS = [WIN, DRAW, WIN, WIN];
const GLANCE = 4_000;
const MOST_ANSWERS = 400;
const LEAST_TURNS = 3;

/** A draw is asked for only where it is proven that there is no win. */
const asksForBest = (task: Task): boolean =>
  task.goal === WIN || ifProven(() => new Prover(matchOf(task), WIN, GLANCE).reaches()) === false;

/** It takes some turns, most ways through it go wrong, and every move that could be tried is proven. */
function isWorthPlaying(task: Task): boolean {
  const match = matchOf(task);
  const shares = ifProven(() => {
    playSolution(match, task.goal);
    const short = turnsPlayed(match, task.goal) < LEAST_TURNS;
    // A solver cannot be expected to count on a repetition.
    if (short || match.lastMove?.end?.reason === 'repetition') return undefined;
    return tryEverything(matchOf(task), task.goal, MOST_ANSWERS);
  });
  const luck = [...match.letters].map((_, ply) => shares?.get(match.letters.slice(0, ply)) ?? 1);
  return luck.reduce((chance, share) => chance * share, 1) <= 0.25;
}

/** A position with ever fewer of its seeds, for a game that is decided long before its pits are nearly empty. */
function* thinned(position: Position, random: Random): Generator<Position> {
  const [pits, stores]: [number[], [number, number]] = [[...position.pits], [...position.stores]];
  while (SIDES.every((side) => rowSeeds({ ...position, pits }, side) > 0)) {
    yield { ...position, pits: [...pits], stores: [...stores] };
    pits[
      pick(
        pits.flatMap((seeds, slot) => Array(seeds).fill(slot)),
        random,
      )
    ]--;
    stores[0]++;
  }
}

/** Endings from seeded games, the smallest first. */
export function mineEndings(game: Game, seed: number): Task[] {
  const random = seededRandom(seed);
  const places = SIZES.flatMap((size) =>
    GOALS.map((goal) => ({ size, goal, task: undefined as Task | undefined })),
  );
  const tried = new Set<string>();
  while (places.some(({ task }) => !task)) {
    const played = plausibleGame(game, random);
    for (const position of [
      ...carelessEndings(played, random),
      ...thinned(played.position, random),
    ]) {
      const key = `${position.pits} ${position.turn}`;
      const open = places.filter(({ size, task }) => !task && size === seedsInPlay(position));
      if (open.length === 0 || tried.has(key)) continue;
      const place = open[tried.add(key).size % open.length];
      const task = narrowest(game, position, place.goal, GLANCE);
      if (!task || !asksForBest(task) || !isWorthPlaying(task)) continue;
      place.task = task;
      break;
    }
  }
  return places.map(({ task }) => task as Task);
}
