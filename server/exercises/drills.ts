import { upTo } from '../lists.ts';
import type { Game } from '../rules/game.ts';
import { landing, lapLength } from '../rules/landing.ts';
import { type Position, SOUTH } from '../rules/position.ts';
import { pick, type Random, seededRandom } from '../rules/random.ts';
import { openingPosition } from '../rules/setup.ts';

/*
 * Teachers hand out a set by its address, so a set must give the same questions in every release.
 * Any change to what is drawn from `random`, or to the order of the draws, would break that.
 */

/** Less than a lap, one lap, and several. */
export const DRILL_LEVELS = [1, 2, 3] as const;
export type DrillLevel = (typeof DRILL_LEVELS)[number];

/** `seeds` from `pit` end in `place`. A question hides one of the three. */
export interface Question {
  readonly asks: 'place' | 'pit' | 'seeds';
  readonly position: Position;
  readonly pit: number;
  readonly seeds: number;
  readonly place: number;
  /** The pits or the counts to choose from, in order. Only one of them ends in `place`. */
  readonly choices: readonly number[];
}

// biome-ignore format: a table
const ASKED = ['place', 'place', 'place', 'pit', 'place', 'seeds', 'place', 'pit', 'place', 'seeds'] as const;
export const QUESTIONS: number = ASKED.length;
const CHOICES = 3;
const LAPS: Record<DrillLevel, readonly number[]> = { 1: [0], 2: [1], 3: [2, 3] };

/** The other pits of a question hold more than one seed. */
const fewestSown = ({ rules }: Game): number => (rules.singlesLast ? 2 : 1);

export function withSeeds(position: Position, pit: number, seeds: number): Position {
  return {
    ...position,
    pits: position.pits.map((held, slot) => (slot === pit - 1 ? seeds : held)),
  };
}

/** A question, unless the draw gave a second answer, or a goal in one of the pits to sow from. */
function draw(
  game: Game,
  counts: readonly number[],
  asks: Question['asks'],
  random: Random,
): Question | undefined {
  const pits = upTo(game.rowLength);
  const pit = pick(pits, random);
  const seeds = pick(counts, random);
  const { place } = landing(game, pit, seeds);
  const misses = (from: number, count: number): boolean =>
    landing(game, from, count).place !== place;
  // With three or more in the other pits, few sowings capture, which would hide where they ended.
  const opening = openingPosition(game, 0, SOUTH);
  let position: Position = { ...opening, pits: opening.pits.map(() => pick([3, 3, 4], random)) };
  let choices: number[] = [];

  if (asks !== 'place' && place === pit) return undefined;
  if (asks === 'pit') {
    if (game.ring.ownStore && place !== game.rowLength + 1) return undefined;
    const others = upTo(CHOICES - 1).map(() => [pick(pits, random), pick(counts, random)]);
    const held = new Map([...others.map(([from, count]) => [from, count] as const), [pit, seeds]]);
    if (held.size < CHOICES || held.has(place)) return undefined;
    if (!others.every(([from, count]) => misses(from, count))) return undefined;
    for (const each of pits) position = withSeeds(position, each, held.get(each) ?? 0);
    choices = pits.filter((each) => held.has(each));
  } else if (asks === 'seeds') {
    const below = seeds - pick(upTo(CHOICES), random);
    choices = upTo(CHOICES).map((step) => below + step);
    if (
      below + 1 < fewestSown(game) ||
      !choices.every((count) => count === seeds || misses(pit, count))
    )
      return undefined;
  }
  return { asks, position: withSeeds(position, pit, seeds), pit, seeds, place, choices };
}

/** No two questions of a set sow the same count from the same pit. */
export function drillQuestions(game: Game, level: DrillLevel, set: number): Question[] {
  const random = seededRandom(set * DRILL_LEVELS.length + level);
  const counts = upTo(4 * lapLength(game)).filter(
    (count) => count >= fewestSown(game) && LAPS[level].includes(landing(game, 1, count).laps),
  );
  const questions: Question[] = [];
  // Few sowings end in a store, so those questions are drawn before the rest can use them up.
  const indices = [...ASKED.keys()].sort((a, b) => +(ASKED[b] === 'pit') - +(ASKED[a] === 'pit'));
  for (const index of indices) {
    while (!questions[index]) {
      const drawn = draw(game, counts, ASKED[index], random);
      const repeats = questions.some(
        ({ pit, seeds }) => pit === drawn?.pit && seeds === drawn.seeds,
      );
      if (drawn && !repeats) questions[index] = drawn;
    }
  }
  return questions;
}

/** The sowing that an answer speaks of. */
export const sowingOf = (
  { asks, position, pit, seeds }: Question,
  answer: number,
): [number, number] =>
  asks === 'pit' ? [answer, position.pits[answer - 1]] : [pit, asks === 'seeds' ? answer : seeds];
