import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { evaluate } from '../../server/engine/boards/evaluate.ts';
import { boardFor } from '../../server/engine/boards/shared.ts';
import { LEVELS, playLevelTurn } from '../../server/engine/levels/levels.ts';
import { finalScore, Negamax } from '../../server/engine/levels/negamax.ts';
import { Match } from '../../server/rules/match.ts';
import { lead, seedsInPlay } from '../../server/rules/position.ts';
import { seededRandom } from '../../server/rules/random.ts';
import { anyFinishedMatch, matchOf } from '../support/matches.ts';

const boardOf = (match) => boardFor(match);

function choosePit(match, level, random) {
  const copy = new Match(match.setup);
  playLevelTurn(copy, level, random);
  return copy.moves[0].pit;
}

/** The score of a pit by plain minimax on the plain rules. */
function minimax(match, pit, played, horizon) {
  return match.trying(pit, ({ side, after, remarks, end }) => {
    const extra = remarks.includes('again') && !remarks.includes('pass') && !end;
    const turns = extra ? played : played + 1;
    if (end) return finalScore(lead(after, side), turns);
    const score =
      turns === horizon
        ? evaluate(boardOf(match))
        : Math.max(...match.legalPits().map((next) => minimax(match, next, turns, horizon)));
    return after.turn === side ? score : 0 - score;
  });
}

test('alpha-beta gives the values of plain minimax, and exactly its best moves', () => {
  fc.assert(
    fc.property(anyFinishedMatch, fc.nat(), fc.integer({ min: 1, max: 3 }), (whole, cut, turns) => {
      const match = new Match(whole.setup, whole.letters.slice(0, cut % whole.moves.length));
      // With more seeds than this, one turn of relays has millions of ways to be played.
      fc.pre(!match.game.rules.relay || seedsInPlay(match.position) <= 12);
      const pits = match.legalPits();
      const scores = pits.map((pit) => minimax(match, pit, 0, turns));
      const { score, best } = new Negamax(boardOf(match), Infinity).rank(turns);
      expect(score).toBe(Math.max(...scores));
      expect(best.map((pit) => pit + 1).sort()).toEqual(
        pits.filter((_, index) => scores[index] === score),
      );
      expect(new Negamax(boardOf(match), Infinity).rank(turns, 0, score).best).toEqual(best);
    }),
  );
});

test('each move in a chain of extra moves is a best one by plain minimax', () => {
  const level = { turns: 3, positions: Infinity, carelessness: 0 };
  let extras = 0;
  for (let seed = 0; seed < 12; seed++) {
    const match = matchOf({ leftovers: seed % 2 ? 'play-on' : 'owner' });
    const random = seededRandom(seed);
    while (!match.over) playLevelTurn(match, level, random);
    while (match.lastMove) {
      const { pit, remarks } = match.lastMove;
      match.undo();
      const scores = match.legalPits().map((each) => minimax(match, each, 0, level.turns));
      expect(minimax(match, pit, 0, level.turns)).toBe(Math.max(...scores));
      if (remarks.includes('again')) extras++;
    }
  }
  expect(extras).toBeGreaterThan(50);
});

test('a search stops at its position limit', () => {
  const search = new Negamax(boardOf(matchOf({ seeds: 6 })), 6000);
  expect(search.rank(10)).toBeUndefined();
  expect(search.positions).toBe(6001);
});

test('a sooner win scores higher, and a later loss', () => {
  expect(finalScore(2, 3)).toBeGreaterThan(finalScore(162, 4));
  expect(finalScore(-162, 4)).toBeGreaterThan(finalScore(-2, 3));
});

test('equal moves are picked at random, and no others', () => {
  const match = matchOf({ game: 'oware' });
  const equal = new Negamax(boardOf(match), Infinity).rank(2).best.map((pit) => pit + 1);
  const random = seededRandom(1);
  const level = { ...LEVELS.easy, carelessness: 0 };
  const picked = new Set(Array.from({ length: 60 }, () => choosePit(match, level, random)));
  expect(equal.length).toBeGreaterThan(1);
  expect(picked).toEqual(new Set(equal));
});

test('Easy plays any pit 4 times in 10', () => {
  const match = matchOf({ position: '1-0-3-3-3-3-3-3-3-3-20-3-0-0-S' });
  const random = seededRandom(2);
  const best = choosePit(match, { ...LEVELS.easy, carelessness: 0 }, random);
  const strays = Array.from({ length: 2000 }).filter(
    () => choosePit(match, LEVELS.easy, random) !== best,
  );
  expect(strays.length / 2000).toBeCloseTo((0.4 * 4) / 5, 1);
});

test('Easy, Medium and Hard play the games that release 0.1.0 played', () => {
  const lines = readFileSync(new URL('released-levels.jsonl', import.meta.url), 'utf8');
  for (const { setup, levels, seed, moves } of lines
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))) {
    const match = matchOf(setup);
    const random = seededRandom(seed);
    while (!match.over) playLevelTurn(match, LEVELS[levels[match.position.turn]], random);
    expect(match.letters).toBe(moves);
  }
});
