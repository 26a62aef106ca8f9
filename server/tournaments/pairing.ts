import { InputError } from '../rules/errors.ts';
import type { Random } from '../rules/random.ts';
import { cheapestPairs } from './matching.ts';
import { pointsOf } from './standings.ts';
import { opponentsOf, present, roundsForAll, roundsPaired, type Tournament } from './tournament.ts';

type Pair = readonly [south: number, north: number];

export interface Pairing {
  /** From table 1. */
  readonly pairs: readonly Pair[];
  readonly byes: readonly number[];
}

/** The opponent of whoever sits out. */
const NOBODY = -1;
/** What a Swiss round avoids. A gap in points costs its square, counted in halves. */
const COSTS = { sameWish: 1, gap: 100, unfairStart: 10_000 };
/** So many rounds are tried, in search of one that leaves the next possible. */
const TRIES = 20;

/**
 * How much each is owed the start: twice the games that they have started fewer than their share,
 * and one more or less for their last game. From 4 either way, a third in a row or in excess is unfair.
 */
function wishesOf({ names, tables }: Tournament): number[] {
  const sides = names.map((): number[] => []);
  for (const { south, north } of tables) {
    sides[south].push(-1);
    sides[north].push(1);
  }
  return sides.map((each) => {
    const [last = 0, before] = each.slice(-2).reverse();
    const owed = each.reduce((sum, side) => sum + side, 0);
    return Math.abs(owed) < 2 && last === before ? 4 * last : 2 * owed + last;
  });
}

const seated = (pairs: readonly Pair[], wishes: readonly number[]): Pair[] =>
  pairs.map(([one, other]) => (wishes[other] > wishes[one] ? [other, one] : [one, other]));

function clashOf(one: number, other: number): number {
  if (one * other <= 0) return 0;
  const least = Math.min(Math.abs(one), Math.abs(other));
  return least >= 4 ? COSTS.unfairStart : least * COSTS.sameWish;
}

function shuffled(entrants: readonly number[], random: Random): number[] {
  const drawn = entrants.map((entrant) => [random(), entrant]);
  return drawn.sort(([a], [b]) => a - b).map(([, entrant]) => entrant);
}

function swiss(tournament: Tournament, random: Random): Pair[] | undefined {
  const points = pointsOf(tournament);
  const [met, wishes] = [opponentsOf(tournament), wishesOf(tournament)];
  for (const { entrant } of tournament.byes) met[entrant].add(NOBODY);
  const here = shuffled(present(tournament), random).sort((a, b) => points[b] - points[a]);
  const order = here.length % 2 ? [NOBODY, ...here.toReversed()] : here;
  const cost = (one: number, other: number): number => {
    if (met[other].has(one)) return Infinity;
    if (one === NOBODY) return COSTS.unfairStart * 10 * points[other];
    const gap = 2 * (points[one] - points[other]);
    return COSTS.gap * gap ** 2 + clashOf(wishes[one], wishes[other]);
  };
  const without = (barred: readonly Pair[], price = cost): Pair[] | undefined => {
    const pairs = cheapestPairs(order, (one, other) =>
      barred.some(([a, b]) => a === one && b === other) ? Infinity : price(one, other),
    );
    return 2 * pairs.length === order.length ? pairs : undefined;
  };

  const best = without([]);
  const round = roundsPaired(tournament) + 1;
  // While each has half of the others still to meet, there is always a next round.
  const isSafe = round === tournament.rounds || 2 * round < here.length - 1;
  let pairs = best;
  for (let tries = 0; pairs && !isSafe && !without(pairs); tries++) {
    const noise = (one: number, other: number): number =>
      cost(one, other) + Math.floor(random() * COSTS.gap * 4 ** Math.min(tries, 6));
    pairs = tries < TRIES ? without([], noise) : undefined;
  }
  const top = ([one, other]: Pair): number => points[one] + points[other];
  const chosen = (pairs ?? best)?.filter(([one]) => one !== NOBODY);
  return chosen && seated(chosen, wishes).sort((a, b) => top(b) - top(a));
}

/** The circle method: one seat stays, the others move round, and the start alternates. */
function circle(entrants: number, round: number): Pair[] {
  const moving = roundsForAll(entrants);
  const pairs: Pair[] = [round % 2 ? [round, moving] : [moving, round]];
  for (let step = 1; 2 * step < moving; step++) {
    const [ahead, behind] = [(round + step) % moving, (round - step + moving) % moving];
    pairs.push(step % 2 ? [ahead, behind] : [behind, ahead]);
  }
  return pairs.filter((pair) => pair.every((entrant) => entrant < entrants));
}

/** By the circle while everyone keeps to it. Otherwise those who have sat out, and then those with most games left, come first. */
function allPlayAll(tournament: Tournament, random: Random): Pair[] {
  const [met, here, round] = [
    opponentsOf(tournament),
    present(tournament),
    roundsPaired(tournament),
  ];
  const { length } = tournament.names;
  const rests = tournament.names.map(() => 0);
  for (const { entrant } of tournament.byes) rests[entrant]++;
  const usual = round < roundsForAll(length) ? circle(length, round) : [];
  const holds = usual.filter(([a, b]) => !met[a].has(b) && here.includes(a) && here.includes(b));
  const idle = here.filter((entrant) => !holds.some((pair) => pair.includes(entrant)));
  const isFull = idle.length < 2 && idle.every((entrant) => rests[entrant] === 0);
  if (isFull) return holds;

  const wishes = wishesOf(tournament);
  const need = (entrant: number): number => 1000 * rests[entrant] + length - met[entrant].size;
  const order = shuffled(here, random).sort((a, b) => need(b) - need(a));
  const pairs = cheapestPairs(order, (one, other) =>
    met[one].has(other)
      ? Infinity
      : Math.min(99, clashOf(wishes[one], wishes[other])) - 1000 * (need(one) + need(other)),
  );
  return seated(pairs, wishes);
}

/** The next round. Throws an InputError if there can be none. */
export function pairNext(tournament: Tournament, random: Random): Pairing {
  const here = present(tournament);
  if (here.length < 2) throw new InputError({ code: 'cup.too-few-here' });
  const pairs = (tournament.system === 'swiss' ? swiss : allPlayAll)(tournament, random);
  if (!pairs?.length) throw new InputError({ code: 'cup.no-pairing' });
  const playing = new Set(pairs.flat());
  return { pairs, byes: here.filter((entrant) => !playing.has(entrant)) };
}
