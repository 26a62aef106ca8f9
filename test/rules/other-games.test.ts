import { expect, test } from 'vitest';
import { kalah } from '../../server/games/kalah.ts';
import { oware } from '../../server/games/oware.ts';
import { toguzKumalak } from '../../server/games/toguz-kumalak.ts';
import { Match } from '../../server/rules/match.ts';
import { formatPosition } from '../../server/rules/notation.ts';
import { makeSetup } from '../../server/rules/setup.ts';
import { vectors } from '../support/vectors.js';

/* The options of a description are enough for games and house rules that the site does not offer. */

const like = (game, rules, board = {}) => ({
  ...game,
  ...board,
  rules: { ...game.rules, ...rules },
});
const sized = (size) => ({ rowLength: size, seedChoices: [size], defaultSeeds: size });

const GAMES = {
  mangala: like(
    kalah,
    { capture: 'even', leftovers: 'emptied' },
    { ring: { ownStore: true, startsAtOrigin: true } },
  ),
  bestemshe: like(toguzKumalak, { tuzdyks: false }, sized(5)),
  ouri: like(oware, { noGrandSlam: false, singlesLast: true, emptyRow: 'passes' }),
  congkak: like(kalah, { relay: true, opposite: 'always', emptyRow: 'ends-on-turn' }, sized(7)),
};

function matchOf({ game, pits = 6, ends, capture, moves = '', ...choices }) {
  const opposite = { opposite: 'alone', none: undefined };
  const rules = {
    ...(ends === 'own-turn' && { emptyRow: 'ends-on-turn' }),
    ...(capture in opposite && { opposite: opposite[capture] }),
  };
  const home = like(kalah, rules, { rowLength: Number(pits), seedChoices: [2, 3, 4, 5, 6, 7] });
  const offered = capture in opposite ? {} : { capture };
  return new Match(makeSetup(GAMES[game] ?? home, { ...choices, ...offered }), moves);
}

test.each(vectors('more-moves'))('$game $about: pit $pit of $position', (row) => {
  const match = matchOf(row);
  expect(match.legalPits()).toEqual(row.legal);
  expect([formatPosition(match.play(row.pit).after), match.status()]).toEqual([
    row.after,
    row.status,
  ]);
});

test.each(vectors('more-games'))('$game game $about: $end', (row) => {
  const match = matchOf(row);
  expect([match.letters, formatPosition(match.position), match.status()]).toEqual([
    row.moves,
    row.end,
    row.status,
  ]);
});
