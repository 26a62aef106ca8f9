import { expect, test } from 'vitest';
import { kalah } from '../../server/games/kalah.ts';
import { upTo } from '../../server/lists.ts';
import { InputError } from '../../server/rules/errors.ts';
import { pick, seededRandom } from '../../server/rules/random.ts';
import { pairNext } from '../../server/tournaments/pairing.ts';
import { pointsOf, standingsOf } from '../../server/tournaments/standings.ts';
import {
  hasRoundToCome,
  present,
  roundsForAll,
  roundsPaired,
  suggestionFor,
} from '../../server/tournaments/tournament.ts';

const SIZES = upTo(128).slice(2);
const RESULTS = ['south', 'south', 'north', 'north', 'draw'];

const eventOf = (system, size, rounds) => ({
  ...{ title: '', game: kalah, system, rounds },
  ...{ names: upTo(size).map(String), tables: [], byes: [], away: [] },
});

/** Pairs the next round and gives it results. Everyone who is there is in it once, and nobody else. */
function playRound(event, random) {
  const round = roundsPaired(event) + 1;
  const { pairs, byes } = pairNext(event, random);
  expect([...pairs.flat(), ...byes].sort((a, b) => a - b)).toEqual(present(event));
  for (const [index, [south, north]] of pairs.entries()) {
    const result = pick(RESULTS, random);
    event.tables.push({ round, number: index + 1, south, north, result, forfeit: false });
  }
  event.byes.push(...byes.map((entrant) => ({ round, entrant })));
  return { pairs, byes };
}

function disturb(event, random) {
  const { names, tables } = event;
  if (random() < 0.3 && names.length < 128) names.push(String(names.length + 1));
  if (random() < 0.4) event.away = names.length > 4 ? [Math.floor(random() * names.length)] : [];
  if (tables.length > 0)
    Object.assign(pick(tables, random), { result: pick(RESULTS, random), forfeit: random() < 0.2 });
}

const meetings = ({ tables }) => tables.map(({ south, north }) => `${[south, north].sort()}`);
const hasTwice = (items) => new Set(items).size < items.length;

/** The most that anyone has started more, or fewer, games than their opponents. */
function imbalance({ names, tables }) {
  const starts = names.map(() => 0);
  for (const { south, north } of tables)
    [starts[south], starts[north]] = [starts[south] + 1, starts[north] - 1];
  return Math.max(...starts.map(Math.abs));
}

/** By trying every way. */
function canPair(left, mayMeet) {
  const [first, ...rest] = left;
  return (
    left.length === 0 ||
    rest.some(
      (other) =>
        mayMeet(first, other) &&
        canPair(
          rest.filter((each) => each !== other),
          mayMeet,
        ),
    )
  );
}

function hasSwissRound(event) {
  const [met, here] = [meetings(event), present(event)];
  const rested = event.byes.map(({ entrant }) => entrant);
  return canPair(here.length % 2 ? ['bye', ...here] : here, (one, other) =>
    one === 'bye' ? !rested.includes(other) : !met.includes(`${[one, other].sort()}`),
  );
}

/** Buchholz as the page explains it to a child. */
function buchholzByThePage(event, entrant) {
  const [points, rounds] = [pointsOf(event), roundsPaired(event)];
  const gamesOf = (who) =>
    event.tables.filter(({ south, north, forfeit }) => !forfeit && [south, north].includes(who));
  const lastSeen = (who) =>
    Math.max(
      ...event.byes.flatMap((bye) => (bye.entrant === who ? bye.round : [])),
      ...event.tables.flatMap(({ round, forfeit, result, ...seats }) =>
        (forfeit ? [seats[result]] : [seats.south, seats.north]).includes(who) ? round : [],
      ),
    );
  const opponents = gamesOf(entrant).map(({ south, north }) => south + north - entrant);
  return opponents.reduce(
    (total, other) => total + points[other] + (rounds - lastSeen(other)) / 2,
    (rounds - opponents.length) * points[entrant],
  );
}

test('Buchholz is what its explanation says, whoever misses a round', () => {
  for (const size of SIZES.slice(8, 40)) {
    const [random, event] = [seededRandom(size), eventOf('swiss', size, 4)];
    while (hasRoundToCome(event)) {
      playRound(event, random);
      disturb(event, random);
    }
    for (const table of event.tables) table.forfeit &&= table.result !== 'draw';
    for (const { entrant, tiebreak } of standingsOf(event))
      expect(tiebreak, `${size} ${entrant}`).toBe(buchholzByThePage(event, entrant));
  }
});

test('a Swiss of every size, with late arrivals, absences and corrections, keeps its rules', () => {
  const gaps = [];
  for (const size of SIZES) {
    const [random, event] = [
      seededRandom(size),
      eventOf('swiss', size, suggestionFor(size).rounds),
    ];
    while (hasRoundToCome(event)) {
      disturb(event, random);
      if (size < 9 && !hasSwissRound(event)) {
        expect(() => pairNext(event, random)).toThrow(InputError);
        break;
      }
      const points = pointsOf(event);
      const { pairs, byes } = playRound(event, random);
      expect(byes.length).toBeLessThan(2);
      if (size >= 16)
        gaps.push(...pairs.map(([one, other]) => Math.abs(points[one] - points[other])));
    }
    expect(hasTwice(meetings(event)), `${size} meet twice`).toBe(false);
    expect(hasTwice(event.byes.map(({ entrant }) => entrant)), `${size} sit out twice`).toBe(false);
    expect(imbalance(event), `who starts among ${size}`).toBeLessThanOrEqual(size < 9 ? 3 : 2);
    const total = standingsOf(event).reduce((sum, { points }) => sum + points, 0);
    expect(total).toBe(event.tables.length + event.byes.length);
  }
  expect(gaps.filter((gap) => gap > 0.5).length / gaps.length).toBeLessThan(0.02);
});

test('the bye of a Swiss goes to the fewest points among those who have had none', () => {
  const [random, event] = [seededRandom(1), eventOf('swiss', 13, 5)];
  while (hasRoundToCome(event)) {
    const points = pointsOf(event);
    const waiting = points.filter((_, at) => !event.byes.some(({ entrant }) => entrant === at));
    expect(points[playRound(event, random).byes[0]]).toBe(Math.min(...waiting));
  }
});

test('a Swiss of six never pairs itself into a corner, and says when everyone has met', () => {
  for (const seed of upTo(40)) {
    const [random, event] = [seededRandom(seed), eventOf('swiss', 6, 6)];
    for (const _round of upTo(5)) playRound(event, random);
    expect(() => pairNext(event, random)).toThrow('cup.no-pairing');
  }
});

test('in all-play-all everyone meets once, in the fewest rounds, and starts half of their games', () => {
  for (const size of [...upTo(40).slice(2), 127, 128]) {
    const [random, event] = [seededRandom(size), eventOf('all', size)];
    while (hasRoundToCome(event)) playRound(event, random);
    expect(roundsPaired(event)).toBe(roundsForAll(size));
    expect(new Set(meetings(event)).size).toBe((size * (size - 1)) / 2);
    expect(event.tables).toHaveLength((size * (size - 1)) / 2);
    expect(hasTwice(event.byes.map(({ entrant }) => entrant))).toBe(false);
    expect(imbalance(event)).toBeLessThanOrEqual(1);
  }
});

test('all-play-all makes up the games of those who came late or missed a round', () => {
  for (const size of [...upTo(24).slice(2), 50]) {
    const [random, event] = [seededRandom(size), eventOf('all', size)];
    while (hasRoundToCome(event)) {
      if (roundsPaired(event) < size / 2) disturb(event, random);
      else event.away = [];
      playRound(event, random);
      event.away = [];
    }
    const { length } = event.names;
    expect(new Set(meetings(event)).size).toBe((length * (length - 1)) / 2);
    expect(hasTwice(meetings(event))).toBe(false);
    expect(roundsPaired(event)).toBeLessThanOrEqual(length + size / 2 + 2);
  }
});
