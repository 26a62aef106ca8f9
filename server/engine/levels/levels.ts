import type { Match } from '../../rules/match.ts';
import { pick, type Random } from '../../rules/random.ts';
import { SEED } from '../boards/evaluate.ts';
import { boardFor } from '../boards/shared.ts';
import type { Novice } from '../rungs.ts';
import { Negamax, type Ranking } from './negamax.ts';

export interface Level {
  readonly turns: number;
  readonly positions: number;
  /** How often it plays any legal pit without looking. */
  readonly carelessness: number;
  /** How it plays with relays, where one turn, seen to its end, would win the game. */
  readonly relays: Novice;
}

export const LEVELS = {
  easy: { turns: 2, positions: 6_000, carelessness: 0.4, relays: { moves: 1, blur: 4 } },
  medium: { turns: 5, positions: 6_000, carelessness: 0, relays: { moves: 3, blur: 1 } },
  hard: { turns: 10, positions: 40_000, carelessness: 0, relays: { moves: 4, blur: 0.5 } },
} as const satisfies Record<string, Level>;

/** The last depth that finishes within the position limit. `earlier` led to this extra move. */
function think(match: Match, level: Level, earlier?: Ranking): Ranking | undefined {
  const search = new Negamax(boardFor(match), level.positions);
  let ranking = earlier && search.rank(earlier.turns, 0, earlier.score);
  if (earlier && !ranking) return think(match, level);
  for (let turns = (ranking?.turns ?? 0) + 1; turns <= level.turns; turns++) {
    const deeper = search.rank(turns, ranking?.best[0]);
    if (!deeper) break;
    ranking = deeper;
  }
  return ranking;
}

/** As Medium has, for the first move of a turn. Each extra move gets less, so that a long turn stays quick. */
const NOVICE_POSITIONS = 6_000;

/**
 * Plays a whole turn as a novice. With relays, looking ahead afresh after every extra move would
 * keep the turn going until the game was won. So there it plans once, as a person does, and past the
 * end of that plan it sees one move at a time.
 */
export function playNoviceTurn(match: Match, { moves, blur }: Novice, random: Random): void {
  let played = 0;
  playTurn(match, () => {
    const sight = match.rules.relay ? Math.max(1, moves - played) : moves;
    const search = new Negamax(boardFor(match), NOVICE_POSITIONS / ++played);
    // In 64ths, which add and subtract with no rounding, as the search's bounds need.
    const errors = Array.from(
      { length: match.game.rowLength },
      () => Math.round(64 * SEED * blur * (random() - random())) / 64,
    );
    let pit = 0;
    for (let ahead = 1; ahead <= sight; ahead++) pit = search.misjudge(ahead, errors)?.pit ?? pit;
    return pit + 1;
  });
}

/** Plays the whole turn of the side to move at one of the levels. */
export function playLevelTurn(match: Match, level: Level, random: Random): void {
  if (match.rules.relay) playNoviceTurn(match, level.relays, random);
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
