import { playPoolRungTurn, TOP_RUNG } from '../../dist/engine/levels/ladder.js';
import { LEVELS, playLevelTurn, playTurn } from '../../dist/engine/levels/levels.js';
import { Budget } from '../../dist/engine/search/budget.js';
import { favourites, plansOf } from '../../dist/exercises/course/pupil.js';
import { endsTurn, goesAgain } from '../../dist/rules/line.js';
import { lead } from '../../dist/rules/position.js';
import { pick, seededRandom } from '../../dist/rules/random.js';
import { isDecided, matchOf, meanScore } from './engine-parts.js';

const top = (pits, score) => {
  const scores = pits.map(score);
  return pits.filter((_, index) => scores[index] === Math.max(...scores));
};

const largestCapture = (match) =>
  Math.max(0, ...match.legalPits().map((pit) => match.trying(pit, ({ captured }) => captured)));

/** What a pit captures, less the largest capture that it allows. */
const netCapture = (match, pit) =>
  match.trying(pit, (move) => move.captured - (endsTurn(move) ? largestCapture(match) : 0));

export const randomPit = (match, random) => pick(match.legalPits(), random);

/** A careful beginner: an extra move, nearest the store first, or else the best net capture. */
export function carefulPit(match, random) {
  const pits = match.legalPits();
  const again = pits.findLast((pit) => match.trying(pit, goesAgain));
  return (
    again ??
    pick(
      top(pits, (pit) => netCapture(match, pit)),
      random,
    )
  );
}

/** A player is a function that plays the whole turn of the side to move. */
export const asPupil = (lessons) => (match, random) =>
  playTurn(match, () => pick(favourites(plansOf(lessons, match)), random).pit);

export const atLevel = (level) => (match, random) => playLevelTurn(match, LEVELS[level], random);

export const atRung = (rung, solver) => (match, random) =>
  playPoolRungTurn(match, rung, random, solver, new Budget({ nodes: 100_000 }));

/** Two random moves, and then the players in their seats until a store holds over half the seeds. */
export function playGame(game, seats, seed) {
  const [random, match] = [seededRandom(seed), matchOf({ game: game.id })];
  while (!match.over && match.moves.length < 2) match.play(randomPit(match, random));
  while (!isDecided(match)) seats[match.position.turn](match, random);
  return match;
}

/** The first player's score and its standard error, from both seats of each opening. */
export function duel(game, first, second, games) {
  return meanScore(
    Array.from({ length: games / 2 }, (_, seed) => [
      lead(playGame(game, [first, second], seed).position, 0),
      lead(playGame(game, [second, first], seed).position, 1),
    ]),
  );
}

/** The highest rung against which `scoreOn` is at least 50, looking first near `guess`. */
export function rungHeld(scoreOn, guess) {
  let rung = guess;
  while (rung > 0 && scoreOn(rung) < 50) rung--;
  if (rung === guess) while (rung < TOP_RUNG && scoreOn(rung + 1) >= 50) rung++;
  return rung;
}
