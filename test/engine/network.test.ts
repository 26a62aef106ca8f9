import { expect, test } from 'vitest';
import { INPUTS } from '../../server/engine/boards/inputs.ts';
import { boardFor } from '../../server/engine/boards/shared.ts';
import { Threats } from '../../server/engine/boards/threats.ts';
import { FINE, Network } from '../../server/engine/network/network.ts';
import { GAMES } from '../../server/games/games.ts';
import { oware } from '../../server/games/oware.ts';
import { Match } from '../../server/rules/match.ts';
import { seededRandom } from '../../server/rules/random.ts';
import { fitNetwork } from '../../server/tools/network/fit.ts';
import { makeLearner } from '../../server/tools/network/learner.ts';
import { matchOf, playRandomly } from '../support/matches.ts';

function inputsOfAGame(game) {
  const { setup, letters } = playRandomly(matchOf({ game: game.id }), 1);
  return [...letters.slice(0, 60)].map((_, ply) => {
    const inputs = new Int32Array(INPUTS);
    new Threats(boardFor(new Match(setup, letters.slice(0, ply)))).describe(inputs);
    return inputs;
  });
}

test('in every game, a network gives what its learner does', () => {
  const taught = GAMES.map((game) => {
    const random = seededRandom(1);
    const learner = makeLearner(game.rowLength, random);
    const lessons = inputsOfAGame(game).map((inputs) => ({ inputs, gain: 20 * random() - 10 }));
    for (let pass = 0; pass < 20; pass++) {
      for (const { inputs, gain } of lessons) learner.learn(inputs, 0, gain, 0.5);
    }
    for (const lesson of lessons) lesson.gain = 0 - learner.learn(lesson.inputs, 0, 0, 0);
    expect(Math.max(...lessons.map(({ gain }) => gain))).toBeGreaterThan(3);
    return { network: new Network(game.rowLength, learner.rounded()), lessons };
  });
  for (const { network, lessons } of taught) {
    for (const { inputs, gain } of lessons)
      expect(network.gain(inputs) / FINE).toBeCloseTo(gain, 0);
  }
});

test('a fit gives the same weights each time', () => {
  const errors = [];
  const stages = [0.3, 0.02].map((pace) => ({ rounds: 1, depth: 1, pace: [pace, pace] }));
  const fit = () => fitNetwork(oware, undefined, stages, (_, error) => errors.push(error));
  expect(Buffer.from(fit().buffer).equals(Buffer.from(fit().buffer))).toBe(true);
  expect(errors.slice(2)).toEqual(errors.slice(0, 2));
});

test.each([5, 7])('a network can be fitted for a row of %i', (rowLength) => {
  const errors = [];
  const stages = [0.5, 0.1].map((pace) => ({ rounds: 1, depth: 1, pace: [pace, pace] }));
  const weights = fitNetwork({ ...oware, rowLength }, undefined, stages, (_, error) =>
    errors.push(error),
  );
  expect(errors.map((error) => error > 0 && error < 2)).toEqual([true, true]);
  expect(weights.some((weight) => weight !== 0)).toBe(true);
});
