import { endsTurn, goesAgain } from '../../dist/rules/line.js';
import { pick } from '../../dist/rules/random.js';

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
