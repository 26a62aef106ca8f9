import fc from 'fast-check';

const maybe = (...values) => fc.constantFrom(undefined, ...values);

/** Any mixture of the options, on a small board so that endings come soon. */
export const anyGame = fc
  .record({
    rowLength: fc.integer({ min: 2, max: 9 }),
    defaultSeeds: fc.integer({ min: 1, max: 4 }),
    ring: fc.oneof(
      fc.record({ ownStore: fc.constant(true), startsAtOrigin: maybe(true) }),
      fc.record({ skipsOrigin: maybe(true), oddReverses: maybe(true) }),
      fc.record({ startsAtOrigin: fc.constant(true) }),
    ),
    rules: fc.record({
      relay: fc.boolean(),
      opposite: maybe('with-seeds', 'always', 'alone'),
      capture: maybe('even', 'two-or-three', 'one'),
      noGrandSlam: fc.boolean(),
      tuzdyks: fc.boolean(),
      mustFeed: fc.boolean(),
      singlesLast: fc.boolean(),
      emptyRow: fc.constantFrom('ends', 'ends-on-turn', 'passes'),
      leftovers: fc.constantFrom('owner', 'emptied', 'nobody'),
      majority: maybe('first', 'last'),
      repeatsUntilFed: fc.boolean(),
    }),
  })
  .map((game) => ({
    ...game,
    rules: { ...game.rules, relay: game.rules.relay && game.ring.ownStore },
    seedChoices: [game.defaultSeeds],
    houseRules: [],
  }));
