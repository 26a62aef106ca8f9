import type { Match } from '../../rules/match.ts';
import { pick, type Random } from '../../rules/random.ts';
import { playerFor } from '../registry.ts';
import { Negamax, type Ranking } from './negamax.ts';

export interface Level {
  readonly turns: number;
  readonly positions: number;
  /** How often it plays any legal pit without looking. */
  readonly carelessness: number;
}

export const LEVELS = {
  easy: { turns: 2, positions: 6_000, carelessness: 0.4 },
  medium: { turns: 5, positions: 6_000, carelessness: 0 },
  hard: { turns: 10, positions: 40_000, carelessness: 0 },
} as const satisfies Record<string, Level>;

/** The last depth that finishes within the position limit. `earlier` led to this extra move. */
function think(match: Match, level: Level, earlier?: Ranking): Ranking | undefined {
  const search = new Negamax(playerFor(match.game).board(match), level.positions);
  let ranking = earlier && search.rank(earlier.turns, 0, earlier.score);
  if (earlier && !ranking) return think(match, level);
  for (let turns = (ranking?.turns ?? 0) + 1; turns <= level.turns; turns++) {
    const deeper = search.rank(turns, ranking?.best[0]);
    if (!deeper) break;
    ranking = deeper;
  }
  return ranking;
}

/** The pits, from 0, of the best whole turn: at the last depth that finishes, or else so far. */
function plan(match: Match, level: Level): number[] {
  const search = new Negamax(playerFor(match.game).board(match), level.positions);
  let ranking = search.rank(1);
  let { line } = search;
  while (ranking && ranking.turns < level.turns) {
    ranking = search.rank(ranking.turns + 1, ranking.best[0]);
    if (ranking) line = search.line;
  }
  return line;
}

/** An avalanche turn can be dozens of moves, too many to think before each. It follows one plan. */
function playPlannedTurn(match: Match, level: Level, random: Random): void {
  let line: number[] = [];
  playTurn(match, () => {
    if (random() < level.carelessness) {
      line = [];
      return pick(match.legalPits(), random);
    }
    const [pit, ...rest] = line.length > 0 ? line : plan(match, level);
    line = rest;
    return pit + 1;
  });
}

/** Plays the whole turn of the side to move at one of the levels. */
export function playLevelTurn(match: Match, level: Level, random: Random): void {
  if (match.setup.rules.capture === 'avalanche') playPlannedTurn(match, level, random);
  else playPonderedTurn(match, level, random);
}

function playPonderedTurn(match: Match, level: Level, random: Random): void {
  let ranking: Ranking | undefined;
  playTurn(match, () => {
    const legal = match.legalPits();
    // A pass starts a new turn, which sees further than the last one did.
    const earlier = match.lastMove?.remarks.includes('pass') ? undefined : ranking;
    const looks = legal.length > 1 && random() >= level.carelessness;
    ranking = looks ? think(match, level, earlier) : undefined;
    return ranking ? pick(ranking.best, random) + 1 : pick(legal, random);
  });
}

/** Plays on until the other side is to move or the game is over. */
export function playTurn(match: Match, choose: () => number): void {
  const side = match.position.turn;
  while (!match.over && match.position.turn === side) match.play(choose());
}
