import fc from 'fast-check';
import { GAMES, gameById } from '../../server/games/games.ts';
import { Match } from '../../server/rules/match.ts';
import { pick, seededRandom } from '../../server/rules/random.ts';
import { makeSetup } from '../../server/rules/setup.ts';

fc.configureGlobal({ seed: 20261225, numRuns: 200 });

export const matchOf = ({ game = 'kalah', moves = '', ...choices }) =>
  new Match(makeSetup(gameById(game), choices), moves);

const KALAH_RULES = ['standard', 'empty'].flatMap((capture) =>
  ['owner', 'emptied', 'play-on'].map((leftovers) => ({ capture, leftovers })),
);

/** Any game, with any of its seed counts and house rules, and either side to start. */
export const anySetup = fc.constantFrom(...GAMES).chain((game) =>
  fc
    .record({
      seeds: fc.constantFrom(...game.seedChoices),
      first: fc.constantFrom(0, 1),
      rules: game.houseRules.includes('capture')
        ? fc.constantFrom(...KALAH_RULES)
        : fc.constant({}),
    })
    .map(({ rules, ...choices }) => makeSetup(game, { ...choices, ...rules })),
);

export function playRandomly(match, seed, until = () => false) {
  const random = seededRandom(seed);
  while (!match.over && !until(match)) match.play(pick(match.legalPits(), random));
  return match;
}

export const anyFinishedMatch = fc
  .tuple(anySetup, fc.nat())
  .map(([setup, seed]) => playRandomly(new Match(setup), seed));

/** The most that any way of playing one whole turn counts, by the plain rules. With `pit`, it starts there. */
export function mostInOneTurn(setup, start, count, pit?) {
  const match = new Match({ ...setup, start });
  const from = (pits) =>
    Math.max(
      ...pits.map((each) =>
        match.trying(each, ({ end, after }) =>
          end || after.turn !== start.turn ? count(match.moves) : from(match.legalPits()),
        ),
      ),
    );
  return from(pit ? [pit] : match.legalPits());
}
