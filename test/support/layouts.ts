import { GAMES } from '../../server/games/games.ts';

const layoutOf = ({ rowLength, clockwise, storesAlong, paired }) =>
  [rowLength, clockwise, storesAlong, paired].join();

/** These have Kalah's board, but their sowings pass the stores by, or go the other way. */
const ALSO = ['oware', 'cross-wari'];

/**
 * The games that a browser plays from start to end: the first of each layout. Another game on the
 * same board presses the same controls, and `test/web/` plays every game out with no browser.
 */
export const ONE_OF_EACH_LAYOUT = GAMES.filter(
  (game) =>
    ALSO.includes(game.id) || game === GAMES.find((each) => layoutOf(each) === layoutOf(game)),
);
