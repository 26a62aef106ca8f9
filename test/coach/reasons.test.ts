import fc from 'fast-check';
import { expect, test } from 'vitest';
import { judge } from '../../server/coach/grades.ts';
import { IDEA_IDS } from '../../server/coach/ideas/index.ts';
import { explain, sound } from '../../server/coach/reasons.ts';
import { playerFor } from '../../server/engine/registry.ts';
import { analyseAll } from '../../server/engine/search/analysis.ts';
import { Budget } from '../../server/engine/search/budget.ts';
import { playOut } from '../../server/engine/search/playouts.ts';
import { playOn, turnsOf } from '../../server/rules/line.ts';
import { Match } from '../../server/rules/match.ts';
import { letterOf } from '../../server/rules/notation.ts';
import { lead, seedsInPlay } from '../../server/rules/position.ts';
import { sidesNaming } from '../../server/web/board/naming.ts';
import { tellIdea } from '../../server/web/board/reasons.ts';
import { LANGUAGES } from '../../server/words/languages.ts';
import { anySetup, matchOf, mostInOneTurn, playRandomly } from '../support/matches.ts';

const solverFor = ({ game }) => playerFor(game).solver();

/** The reason against a pit, or against the worst one. */
function reasonAt(match, nodes, pit?) {
  const solver = solverFor(match);
  const analysis = analyseAll(match, solver, new Budget({ nodes }));
  const costOf = (each) => judge(match.position, analysis, each).cost;
  const worse = pit ?? match.legalPits().reduce((a, b) => (costOf(b) > costOf(a) ? b : a));
  const playouts = playOut(match, [worse, analysis.line[0]], solver, new Budget({ nodes }));
  return { match, analysis, reason: explain(match, playouts, costOf(worse)) };
}

/** Plays a line again by the plain rules, which throw if a move is illegal. */
const replayed = (match, line) =>
  playOn(new Match(match.setup, match.letters), line).moves.slice(match.moves.length);
const sum = (moves, count) => moves.reduce((total, move) => total + count(move), 0);
const stored = ({ side, before, after, end }) =>
  after.stores[side] - before.stores[side] - (end?.taken[side] ?? 0);
const captured = (move) => move.captured;
const COUNTS = {
  ...{ capture: captured, guard: captured, trap: captured, attack: captured },
  ...{ 'extra-move': stored, spoil: stored, prepare: (move) => stored(move) - move.captured },
};

function expectTrueContrast(match, { ended, scores, source, whose, seeds }, lines) {
  const mover = match.position.turn;
  const side = whose === 'own' ? mover : 1 - mover;
  const ends = lines.map((line) => line.at(-1));
  expect(scores).toEqual(ends.map(({ after }) => [after.stores[mover], after.stores[1 - mover]]));
  expect(lead(ends[1].after, mover)).toBeGreaterThan(lead(ends[0].after, mover));
  if (ended) expect(ends.every(({ end }) => end)).toBe(true);
  const isOwnStore = (slot) => slot === match.position.pits.length + side;
  const count =
    {
      captures: (move) => (move.side === side ? move.captured : 0),
      leftovers: (move) => move.end?.taken[side] ?? 0,
    }[source] ??
    (({ steps }) =>
      sum(steps, ([kind, , path]) => (kind === 'sow' ? path.filter(isOwnStore).length : 0)));
  expect(seeds).toEqual(lines.map((line) => sum(line, count)));
}

function expectTrue({ match, reason }) {
  const { idea, whose, seeds, instead, turns, pits } = reason;
  const mover = match.position.turn;
  const side = whose === 'own' ? mover : 1 - mover;
  const [played, better] = [reason.played, reason.better].map((line) => replayed(match, line));
  const [good, bad] = whose === 'own' ? [better, played] : [played, better];
  const turnsIn = (line) => turnsOf(line).filter(([move]) => move.side === side);
  const makesTuzdyk = (line) => line.at(-1).after.tuzdyks[side] !== match.position.tuzdyks[side];
  const scores = [played, better].map((line) => line.at(-1).after.stores);
  if (idea || reason.contrast) expect(scores[0]).not.toEqual(scores[1]);
  const safe = turnsOf(better)[0].at(-1);
  const atOnce = (count) => {
    const inTurn = (moves) => sum(moves, count);
    if (whose === 'own') return mostInOneTurn(match.setup, match.position, inTurn, played[0].pit);
    return safe.end ? 0 : mostInOneTurn(match.setup, safe.after, inTurn);
  };
  if (!idea) {
    if (reason.contrast) expectTrueContrast(match, reason.contrast, [played, better]);
  } else if (idea in COUNTS) {
    const [inGood, inBad] = [good, bad].map((line) => sum(turnsIn(line).flat(), COUNTS[idea]));
    // A promise of safety holds against every reply, and not only the engine's.
    const promises = turns === 1 || whose === 'theirs';
    const most = promises ? Math.max(inBad, atOnce(COUNTS[idea])) : inBad;
    expect([seeds, instead]).toEqual([inGood, most]);
    if (turns === 1) expect(seeds - instead).toBeGreaterThanOrEqual(2);
    else expect(reason.how === 'despite').toBe(most > inBad);
    // Show why stops where the idea pays.
    expect([turnsIn(good).length, good.at(-1).side]).toEqual([turns, side]);
    const isTheTurn = (turn) => pits.every((pit) => turn.some((move) => move.pit === pit));
    expect(pits.length > 0 && turnsIn(good).some(isTheTurn)).toBe(true);
  } else if (['run-dry', 'outlast', 'empty-first'].includes(idea)) {
    expect([good, bad].map((line) => line.at(-1).end.taken[side])).toEqual([seeds, instead]);
    expect(good.at(-1).end.taken[1 - side]).toBe(0);
  } else {
    const expected = idea === 'early-tuzdyk' ? [false, true] : [true, false];
    expect([good, bad].map(makesTuzdyk)).toEqual(expected);
    if (idea === 'deny-tuzdyk') expect(atOnce((move) => +move.remarks.includes('tuzdyk'))).toBe(0);
  }
}

test('every number and promise of a reason is true by the plain rules, in every game and language', () => {
  const toguz = [4, 6, 8, 10].flatMap((moves) =>
    [1, 2, 3, 4].map((seed) => [matchOf({ game: 'toguz-kumalak' }).setup, seed, moves]),
  );
  const found = fc
    .sample(fc.tuple(anySetup, fc.nat(), fc.integer({ min: 3, max: 30 })), 70)
    .concat(toguz)
    .map(([setup, seed, moves]) =>
      playRandomly(new Match(setup), seed, (match) => match.moves.length >= moves),
    )
    .concat(
      ['0-0-0-3-1-0-0-9-0-0-10-8-14-3-S', '0-0-0-3-2-1-1-1-1-1-1-1-18-18-S'].map((position) =>
        matchOf({ position }),
      ),
      ...['FdCF', 'CEdFadDaFEcFBF', 'CFbaEcFD', 'CFbaEcFDeFEFBdFEFDFCFEFAcFB'].map((moves) =>
        matchOf({ moves }),
      ),
    )
    .filter((match) => !match.over)
    .map((match) => reasonAt(match, 3_000))
    .concat(
      [
        ['kalah', '6-10-0-1-0-0-0-3-2-3-2-4-6-11-S', 2],
        ['kalah', '2-12-0-2-0-2-8-0-0-0-1-0-11-10-S', 4],
        ['kalah', '1-2-1-11-0-0-5-0-4-2-0-0-8-14-S', 4],
        ['toguz-kumalak', '6-2-1-15-2-15-1-3-3-13-13-4-2-1-16-15-15-5-4-26-N', 2],
      ].map(([game, position, pit]) => reasonAt(matchOf({ game, position }), 30_000, pit)),
    );
  expect(found.filter(({ reason }) => reason.contrast).length).toBeGreaterThanOrEqual(10);
  for (const each of found) {
    expectTrue(each);
    if (!each.reason.idea) continue;
    for (const words of Object.values(LANGUAGES)) {
      const { played, better } = tellIdea(sidesNaming(words, each.match.game), each.reason);
      if (each.reason.seeds) expect(`${played} ${better}`).toContain(`${each.reason.seeds}`);
    }
  }
  const met = new Set(found.map(({ reason }) => reason.idea));
  expect(IDEA_IDS.filter((idea) => !met.has(idea))).toEqual([]);
});

test('in a solved ending, both lines keep the value that is claimed for them', () => {
  const endings = Array.from({ length: 60 }, (_, seed) =>
    playRandomly(matchOf({}), seed, ({ position }) => seedsInPlay(position) <= 14),
  ).filter((match) => !match.over && match.legalPits().length > 1);
  endings.push(matchOf({ position: '1-0-0-0-5-1-0-4-0-0-1-6-15-15-S' }));
  expect(endings.length).toBeGreaterThan(25);
  for (const match of endings) {
    const { analysis, reason } = reasonAt(match, 1_000_000);
    const mover = match.position.turn;
    for (const line of [reason.played, reason.better]) {
      const after = playOn(new Match(match.setup, match.letters), line);
      const solved = after.over ? undefined : solverFor(after).solve(after, new Budget());
      const value = solved
        ? solved.margin * (after.position.turn === mover ? 1 : -1)
        : lead(after.position, mover);
      const pit = match.legalPits().find((each) => letterOf(mover, each) === line[0]);
      expect(analysis.values[pit - 1]).toEqual({ margin: value + 0, exact: true });
    }
  }
});

test('a greedy turn that empties the row is told as running dry', () => {
  const match = matchOf({ position: '0-0-0-3-1-0-0-9-0-0-10-8-14-3-S' });
  const naming = { ...sidesNaming(LANGUAGES.en, match.game), you: 0 };
  expect(tellIdea(naming, reasonAt(match, 1_000_000, 4).reason)).toEqual({
    played:
      'After pits 4, 6, 5 and 6, your row runs dry first even with good play, so North keeps the last 27 seeds.',
    better: expect.stringMatching(/^Playing pit 5 keeps the row going for longer/),
  });
});

test('what only one pair of lines shows is no reason', () => {
  const match = matchOf({ position: '1-0-0-6-0-0-0-1-0-1-0-0-19-20-S' });
  const ideaFrom = (played) => explain(match, [played, ['Db', 'Db']], 6).idea;
  expect([ideaFrom(['Ab', 'Ab']), ideaFrom(['Ab', 'Ad'])]).toEqual(['guard', null]);
});

test('a defence is not called safe where the engine only declines a capture', () => {
  const match = matchOf({ game: 'oware', moves: 'CbBdBaFbDaAdEdAbCdDaEeBdCc' });
  const allowed = (pit) =>
    match.trying(pit, ({ after }) =>
      mostInOneTurn(match.setup, after, (moves) => sum(moves, captured)),
    );
  expect(allowed(2)).toBe(5);
  const lines = (pit) => playOut(match, [6, pit], solverFor(match), new Budget({ nodes: 200_000 }));
  const reason = explain(match, lines(2), 6);
  expectTrue({ match, reason });
  expect(reason).toMatchObject({ whose: 'theirs', instead: 5 });
});

test('a stored reason whose promise was never checked is read again from its lines', () => {
  const match = matchOf({ position: '1-0-0-6-0-0-0-1-0-1-0-0-19-20-S' });
  const stored = {
    idea: 'guard',
    whose: 'theirs',
    seeds: 9,
    instead: 1,
    played: 'Ab',
    better: 'Db',
  };
  const reason = sound(stored, () => match);
  expect(reason).toMatchObject({ idea: 'guard', seeds: 7, contrast: null });
  expectTrue({ match, reason });
});
