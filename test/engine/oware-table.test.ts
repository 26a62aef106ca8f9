import { expect, test } from 'vitest';
import { boardFor } from '../../server/engine/boards/shared.ts';
import { OWARE_ENDGAMES } from '../../server/engine/endgames/oware.ts';
import { Table } from '../../server/engine/endgames/table.ts';
import { playerFor } from '../../server/engine/registry.ts';
import { Budget } from '../../server/engine/search/budget.ts';
import { oware } from '../../server/games/oware.ts';
import { endingOf } from '../../server/rules/ending.ts';
import { Match } from '../../server/rules/match.ts';
import { lead, seedsInPlay } from '../../server/rules/position.ts';
import { seededRandom } from '../../server/rules/random.ts';

const table = Table.empty(OWARE_ENDGAMES, 9).fill(OWARE_ENDGAMES, { game: oware, rules: {} }, 9);

/** Oware in which no majority ends the game, as the table counts it. */
const playedOut = { ...oware, rules: { ...oware.rules, majority: undefined } };

const matchOn = (game, pits, stores = [0, 0]) =>
  new Match({ game, rules: {}, start: { pits, stores, turn: 0, tuzdyks: [-1, -1] } });

function tableGain(pits) {
  const gain = boardFor(matchOn(oware, pits)).tableGain(table.values);
  return Math.sign(gain) * Math.ceil(Math.abs(gain));
}

function* boards(seeds, pits = 12) {
  if (pits === 1) yield [seeds];
  for (let first = 0; pits > 1 && first <= seeds; first++) {
    for (const rest of boards(seeds - first, pits - 1)) yield [first, ...rest];
  }
}

function randomBoard(seeds, random) {
  const pits = new Array(12).fill(0);
  for (let seed = 0; seed < seeds; seed++) pits[Math.floor(random() * 12)]++;
  return pits;
}

const canMove = (pits) => !endingOf(matchOn(oware, pits).position, oware.ring, playedOut.rules);

/** Each move's own gain, and the pits that it leaves as the other side sees them, if play goes on. */
function movesFrom(pits) {
  const match = matchOn(playedOut, pits);
  return match.legalPits().map((pit) =>
    match.trying(pit, ({ after, end }) => ({
      gain: lead(after, 0),
      next: end ? undefined : [...after.pits.slice(6), ...after.pits.slice(0, 6)],
    })),
  );
}

test('up to 5 seeds, every value is that of plain minimax deepened until nothing changes', () => {
  const values = new Map();
  for (let seeds = 1; seeds <= 5; seeds++) {
    const layer = [...boards(seeds)].filter(canMove).map((pits) => ({
      pits,
      key: pits.join(),
      moves: movesFrom(pits).map(({ gain, next }) => ({ gain, key: next?.join() })),
    }));
    for (let changed = true; changed; ) {
      const deeper = layer.map(({ moves }) =>
        Math.max(...moves.map(({ gain, key }) => gain - (values.get(key) ?? 0))),
      );
      changed = layer.some(({ key }, index) => values.get(key) !== deeper[index]);
      for (const [index, { key }] of layer.entries()) values.set(key, deeper[index]);
    }
    expect(layer.map(({ pits }) => tableGain(pits))).toEqual(
      layer.map(({ key }) => values.get(key)),
    );
  }
  expect(new Set(values.values()).size).toBeGreaterThan(6);
});

test('with more seeds, a value is that of its best move', () => {
  const random = seededRandom(1);
  for (let tries = 0; tries < 2000; tries++) {
    const pits = randomBoard(6 + (tries % 4), random);
    if (!canMove(pits)) continue;
    const gains = movesFrom(pits).map(({ gain, next }) => gain - (next ? tableGain(next) : 0));
    expect(tableGain(pits)).toBe(Math.max(...gains));
  }
});

test('Expert makes the gain that the table promises, against itself', () => {
  const random = seededRandom(2);
  const solver = playerFor(oware).searcher(table);
  let games = 0;
  while (games < 12) {
    const pits = randomBoard(9, random);
    if (!canMove(pits) || tableGain(pits) < 4) continue;
    // Behind in the stores, so that only the table's gain wins.
    const match = matchOn(oware, pits, [19, 20]);
    while (!match.over) match.play(solver.solve(match, new Budget({ nodes: 3_000 })).pit);
    expect(match.status()).toBe('south');
    expect(seedsInPlay(match.position)).toBeLessThan(9);
    games++;
  }
});
