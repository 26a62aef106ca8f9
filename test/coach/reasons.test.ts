import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isFault, judge } from '../../server/coach/grades.ts';
import { whyBest, whyWorse } from '../../server/coach/reasons.ts';
import { playerFor } from '../../server/engine/registry.ts';
import { analyseAll } from '../../server/engine/search/analysis.ts';
import { Budget } from '../../server/engine/search/budget.ts';
import { Match } from '../../server/rules/match.ts';
import { lead } from '../../server/rules/position.ts';
import { anySetup, matchOf, playRandomly } from '../support/matches.ts';

const solvers = new Map();
function analyse(match) {
  if (!solvers.has(match.game)) solvers.set(match.game, playerFor(match.game).solver());
  return analyseAll(match, solvers.get(match.game), new Budget({ nodes: 4_000 }));
}

const positions = fc
  .sample(fc.tuple(anySetup, fc.nat(), fc.integer({ min: 4, max: 45 })), 90)
  .map(([setup, seed, moves]) =>
    playRandomly(new Match(setup), seed, (match) => match.moves.length >= moves),
  )
  .filter((match) => !match.over)
  .concat(
    matchOf({ position: '0-0-0-0-2-0-1-1-0-0-0-0-20-20-S' }),
    // Pit 4 takes North's last seeds, and so hands North the leftovers.
    matchOf({ leftovers: 'emptied', position: '0-1-0-1-0-4-0-2-0-0-0-0-24-16-S' }),
  );

/** Plays moves again on a fresh board, which throws if one is illegal. */
function replayed(match, moves) {
  const copy = new Match(match.setup, match.letters);
  return moves.map(({ pit }) => copy.play(pit));
}

const captured = (moves) => moves.reduce((sum, move) => sum + move.captured, 0);

/** The figures of a turn, which sentences quote, are what its moves do. */
function expectTrue(turn, played) {
  const [{ side, before }] = played;
  const last = played.at(-1);
  expect(played.every((move) => move.side === side)).toBe(true);
  expect(turn).toMatchObject({
    captured: captured(played),
    gain: lead(last.after, side) - lead(before, side),
    tuzdyk: last.after.tuzdyks[side] !== before.tuzdyks[side],
  });
  expect(turn.captured || turn.gain).toBeGreaterThan(0);
}

/** The most that the side to move can capture before its turn ends. */
const mostCaptured = (match, side = match.position.turn) =>
  match.position.turn !== side
    ? 0
    : Math.max(
        0,
        ...match
          .legalPits()
          .map((pit) => match.trying(pit, (move) => move.captured + mostCaptured(match, side))),
      );

/** The least that a pit leaves open to capture, however its extra moves are used. */
const leastExposed = (match, pit) =>
  match.trying(pit, (move) =>
    move.end
      ? 0
      : move.after.turn === move.side
        ? Math.min(...match.legalPits().map((next) => leastExposed(match, next)))
        : mostCaptured(match),
  );

test('every kind of claim in a hint is true by the rules', () => {
  const kinds = new Set();
  for (const match of positions) {
    const analysis = analyse(match);
    const [best] = analysis.line;
    const reason = whyBest(match, analysis);
    const others = match.legalPits().filter((pit) => pit !== best);
    kinds.add(reason.kind);
    if (reason.kind === 'only') expect(others).toEqual([]);
    if (reason.kind === 'line') expect(replayed(match, reason.line)[0].pit).toBe(best);
    if (reason.kind === 'gains') {
      const played = replayed(match, reason.turn.moves);
      expectTrue(reason.turn, played);
      expect(played[0].pit).toBe(best);
      expect(played.length > 1 ? played[0].remarks.includes('again') : played[0].captured > 0).toBe(
        true,
      );
    }
    if (reason.kind === 'avoids') {
      for (const pit of others)
        expect(leastExposed(match, pit)).toBeGreaterThanOrEqual(reason.seeds);
      expect(leastExposed(match, best)).toBeLessThan(reason.seeds);
    }
  }
  expect([...kinds].sort()).toEqual(['avoids', 'gains', 'line', 'only']);
});

test('every kind of reason for a fault is true on the board', () => {
  const kinds = new Set();
  for (const match of positions) {
    const analysis = analyse(match);
    const judgedAt = (pit) => judge(match.position, analysis, pit);
    for (const pit of match
      .legalPits()
      .filter((each) => isFault(judgedAt(each)))
      .slice(0, 1)) {
      const next = match.trying(pit, () => (match.over ? undefined : analyse(match)));
      const reason = whyWorse(match, pit, judgedAt(pit), next);
      const line = replayed(match, reason.line);
      kinds.add(reason.kind);
      expect(line[0].pit).toBe(reason.kind === 'missed' ? analysis.line[0] : pit);
      if (reason.kind === 'ended') expect(line[0].end).toBeDefined();
      if (!reason.turn) continue;
      const turn = line.slice(-reason.turn.moves.length);
      expectTrue(reason.turn, turn);
      expect(turn[0].side === match.position.turn).toBe(reason.kind === 'missed');
      const replies = line.filter(
        (move, ply) => move.side !== line[0].side && move.side !== line[ply - 1].side,
      );
      expect(replies.length).toBe({ missed: 0, allowed: 1, later: reason.number }[reason.kind]);
    }
  }
  expect([...kinds].sort()).toEqual(['allowed', 'ended', 'later', 'line', 'missed']);
});
