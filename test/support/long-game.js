import { gameById } from '../../dist/games/games.js';
import { Match } from '../../dist/rules/match.js';
import { pick, seededRandom } from '../../dist/rules/random.js';
import { makeSetup } from '../../dist/rules/setup.js';

/** A legal, unfinished game, kept going by avoiding captures. */
export function longGame(length, seed = 1, game = 'cross-wari') {
  const random = seededRandom(seed);
  const match = new Match(makeSetup(gameById(game)));
  while (match.moves.length < length) {
    const open = match.legalPits().filter((pit) => match.trying(pit, (move) => !move.end));
    const quiet = open.filter((pit) => match.trying(pit, (move) => !move.captured));
    if (open.length > 0) match.play(pick(quiet.length > 0 ? quiet : open, random));
    else for (let back = 0; back < 20; back++) match.undo();
  }
  return match.letters;
}
