import { expect, test } from 'vitest';
import { GAMES } from '../../server/games/games.ts';
import {
  countsLanding,
  countsUpTo,
  landing,
  ringSize,
  slotOfPlace,
} from '../../server/rules/landing.ts';
import { mostSeeds } from '../../server/rules/notation.ts';
import { slotOf } from '../../server/rules/position.ts';
import { openingPosition } from '../../server/rules/setup.ts';
import { Sowing } from '../../server/rules/sowing.ts';

const upTo = (last) => Array.from({ length: last }, (_, index) => index + 1);

test.each(GAMES)('$name: the formula agrees with sowing seed by seed', (game) => {
  for (const side of [0, 1]) {
    for (const pit of upTo(game.rowLength)) {
      for (const count of upTo(mostSeeds(game))) {
        const position = openingPosition(game, 0, side);
        const origin = slotOf(position, side, pit);
        position.pits[origin] = count;
        const sown = new Sowing(position, game.ring, origin);
        const { place, laps } = landing(game, pit, count);
        expect(slotOfPlace(game, position, side, place)).toBe(sown.last);
        // Whole laps are what every place of the ring gets, besides a seed left behind.
        if (game.ring.startsAtOrigin && count > 1) sown.pits[origin]--;
        const ring = sown.pits.filter((_, slot) => slot !== origin || !game.ring.skipsOrigin);
        expect(laps).toBe(Math.min(...ring));
      }
    }
  }
});

test.each(GAMES)('$name: the reverse question lists exactly the counts that land there', (game) => {
  const most = mostSeeds(game);
  for (const pit of upTo(game.rowLength)) {
    for (const place of upTo(ringSize(game))) {
      const expected = upTo(most).filter((count) => landing(game, pit, count).place === place);
      expect(countsUpTo(countsLanding(game, pit, place), most)).toEqual(expected);
    }
  }
});
