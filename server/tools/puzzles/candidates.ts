import { type ProofGoal, takings, WIN } from '../../exercises/goal.ts';
import { Prover } from '../../exercises/prover.ts';
import { matchOf, type Task } from '../../exercises/puzzles/puzzle.ts';
import type { Game } from '../../rules/game.ts';
import { Match } from '../../rules/match.ts';
import { formatPosition } from '../../rules/notation.ts';
import {
  allSeeds,
  lead,
  majority,
  NO_TUZDYK,
  type Position,
  SOUTH,
  seedsInPlay,
} from '../../rules/position.ts';
import { pick, type Random } from '../../rules/random.ts';
import { makeSetup, type Setup } from '../../rules/setup.ts';
import { lookAhead } from './lookahead.ts';
import { ifProven } from './prove-puzzle.ts';
import { isSolvable, solvableSeeds } from './soundness.ts';

const RANDOM_MOVES = 2;
const THIN_BOARD = 26;
const REPLAYS = 40;
const CARELESS_MOVES = 20;
const QUIET_MOVES = 20;
const PLAYERS_NODES = 3_000;
/** The side that leads looks less far ahead. That keeps games close, and its slips give the tactics. */
const PLAYERS_TURNS = { ahead: 2, behind: 4 };
/** A win that takes more positions than this to see is not one for a person to find. */
const GLANCE = 600;
/** An ending has no more than this share of the seeds in its pits. */
const ENDING_SHARE = 0.25;
const FEWEST_SEEDS = 5;
/** In any game, so many seeds are no slight loss. */
const CLEAR_LOSS = 4;

/** Nobody can follow relays round a full board, so such a game starts from a thin one, with level stores. */
export function followableStart(setup: Setup, random: Random): Setup {
  if (!setup.game.rules.relay) return setup;
  const match = new Match(setup);
  while (!match.over && seedsInPlay(match.position) > THIN_BOARD)
    match.play(pick(match.legalPits(), random));
  if (match.over) return followableStart(setup, random);
  const stored = allSeeds(match.position) - seedsInPlay(match.position);
  return { ...setup, start: { ...match.position, stores: [stored >> 1, (stored + 1) >> 1] } };
}

/** A game from a random opening, played until its result is decided or nothing more happens. */
export function plausibleGame(game: Game, random: Random): Match {
  const match = new Match(followableStart(makeSetup(game), random));
  while (!match.over && match.moves.length < (game.puzzles?.randomMoves ?? RANDOM_MOVES))
    match.play(pick(match.legalPits(), random));
  for (let quiet = 0; quiet < QUIET_MOVES && !match.over; ) {
    const { position } = match;
    if (majority(position) !== undefined) break;
    const turns = PLAYERS_TURNS[lead(position, position.turn) > 0 ? 'ahead' : 'behind'];
    const move = match.play(pick(lookAhead(match, PLAYERS_NODES, turns).best, random));
    quiet = takings(move) === 0 ? quiet + 1 : 0;
  }
  return match;
}

const isEnding = (position: Position): boolean =>
  seedsInPlay(position) >= FEWEST_SEEDS &&
  seedsInPlay(position) <= allSeeds(position) * ENDING_SHARE;

/** Where a game's endings lead when played on without thought. Careful players leave few tactics. */
export function* carelessEndings({ setup, moves }: Match, random: Random): Generator<Position> {
  const starts = moves.map((move) => move.before).filter(isEnding);
  for (let replay = 0; replay < REPLAYS && starts.length > 0; replay++) {
    const match = new Match({ ...setup, start: pick(starts, random) });
    while (!match.over && match.moves.length < CARELESS_MOVES && isEnding(match.position)) {
      yield match.position;
      match.play(pick(match.legalPits(), random));
    }
  }
}

/** The solver always has the bottom row. */
export function fromSouth(position: Position): string {
  const { pits, stores, tuzdyks, turn } = position;
  if (turn === SOUTH) return formatPosition(position);
  const row = pits.length / 2;
  const across = (slot: number): number => (slot === NO_TUZDYK ? slot : (slot + row) % pits.length);
  return formatPosition({
    pits: pits.map((_, slot) => pits[across(slot)]),
    stores: [stores[1], stores[0]],
    tuzdyks: [across(tuzdyks[1]), across(tuzdyks[0])],
    turn: SOUTH,
  });
}

/**
 * Few games are close enough to make an ending, so the stored seeds are shared out anew. The solver
 * gets the fewest with which a search of so many `nodes` proves the goal.
 */
export function narrowest(
  game: Game,
  position: Position,
  goal: ProofGoal,
  nodes: number,
): Task | undefined {
  const half = allSeeds(position) / 2;
  const stored = 2 * half - seedsInPlay(position);
  let task: Task | undefined;
  for (let own = half - 1; stored - own < half; own--) {
    const [south, north] = position.turn === SOUTH ? [own, stored - own] : [stored - own, own];
    const fewer = { game, position: fromSouth({ ...position, stores: [south, north] }), goal };
    if (!ifProven(() => new Prover(matchOf(fewer), goal, nodes).reaches())) break;
    task = fewer;
  }
  return task;
}

/** The task of winning an ending, if a short search sees that one move wins and the rest do not. */
export function winTask(game: Game, position: Position): Task | undefined {
  const task = narrowest(game, position, WIN, GLANCE);
  if (!task) return undefined;
  const match = matchOf(task);
  const wins = (): boolean => new Prover(match, WIN, 4 * GLANCE).reaches();
  const winners = ifProven(() => match.legalPits().filter((pit) => match.trying(pit, wins)));
  return winners?.length === 1 ? task : undefined;
}

/** There is still much to play for, and yet the test of soundness can be made. */
function suitsSeedGoal(game: Game, position: Position): boolean {
  const left = seedsInPlay(position);
  const most = isSolvable(game) ? solvableSeeds(game) : Infinity;
  return left >= Math.min(allSeeds(position) / 3, 0.7 * most) && left <= most;
}

/** The task of gaining the most that can be gained, if that is well worth it and takes every turn. */
export function gainTask(game: Game, position: Position, turns: number): Task | undefined {
  if (!suitsSeedGoal(game, position)) return undefined;
  const within = (most: number): ProofGoal => ({ kind: 'gain', seeds: 0, turns: most });
  const task = { game, position: fromSouth(position), goal: within(turns) };
  const match = matchOf(task);
  return ifProven(() => {
    const prover = new Prover(match, task.goal);
    const seeds = prover.mostGain();
    // Where sowing feeds the store, a couple of seeds come by themselves in each turn.
    if (
      seeds <
      (Math.min(allSeeds(position), 4 * seedsInPlay(position)) / 24) *
        (game.ring.ownStore ? turns : 1)
    )
      return undefined;
    for (let fewer = 1; fewer < turns; fewer++) {
      if (new Prover(match, within(fewer)).mostGain() >= seeds) return undefined;
    }
    // One seed more than the next best move would be a matter of luck, not of seeing an idea.
    const near = match
      .legalPits()
      .filter((pit) => match.trying(pit, () => prover.mostGain() >= seeds - 1));
    return near.length === 1 ? { ...task, goal: { kind: 'gain', seeds, turns } } : undefined;
  });
}

/** The task of losing nothing, or next to nothing, where every other move loses clearly more. */
export function holdTask(game: Game, position: Position, turns: number): Task | undefined {
  if (!suitsSeedGoal(game, position)) return undefined;
  const task = { game, position: fromSouth(position), goal: WIN };
  const match = matchOf(task);
  const ranked = (most: number): number[] => {
    const prover = new Prover(match, { kind: 'hold', seeds: 0, turns: most });
    const gains = match.legalPits().map((pit) => match.trying(pit, () => prover.mostGain()));
    return gains.sort((a, b) => b - a);
  };
  const slight = allSeeds(position) / 24;
  return ifProven(() => {
    const [best, next] = ranked(turns);
    const seeds = Math.max(0, -best);
    const clear = Math.abs(best) <= slight && next <= -seeds - Math.min(slight, CLEAR_LOSS);
    // The danger lies in the last turn: a shorter look leaves a choice.
    if (!clear || (turns > 1 && ranked(turns - 1)[1] < -seeds)) return undefined;
    return { ...task, goal: { kind: 'hold', seeds, turns } };
  });
}
