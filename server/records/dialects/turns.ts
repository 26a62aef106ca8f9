/** A game with extra moves, with each turn's moves joined by hyphens, as in `3-6 2-3-1`. */
import type { Dialect, Draft, Item, Part, Token } from '../dialect.ts';
import { digits } from './ogn.ts';

const PIT = '(?:1[0-5]|[1-9])';
const TWO_PITS = new RegExp(`^${PIT}[-–]${PIT}$`);

const move = (text: string, joined: boolean) =>
  ({ kind: 'move', notation: digits, text, joined }) as const;

/** True of `3-6`, which is read as a score until something shows it to be two moves. */
export const mayBeTurn = (part: Part | Item): part is Token<'result'> =>
  part.kind === 'result' && !part.labelled && TWO_PITS.test(part.text);

export function movesOfTurn(item: Part | Item): Token<'move'>[] | undefined {
  if (!mayBeTurn(item)) return undefined;
  return item.text.split(/[-–]/).map((text, index) => ({ ...item, ...move(text, index > 0) }));
}

/** Makes two moves of a draft's result, if it could be a turn, and says whether it did. */
export function takeResultAsTurn(draft: Draft): boolean {
  const { result, body } = draft;
  const moves = result && movesOfTurn(result);
  if (!moves || draft.lettered) return false;
  body.splice(body.findLastIndex(({ at }) => at <= result.at) + 1, 0, ...moves);
  draft.moves += moves.length;
  draft.result = undefined;
  return true;
}

export const turns: Dialect = {
  signs: [
    [new RegExp(`${PIT}(?=(?:[-–]${PIT}){2,99}(?![-–\\d]))`, 'y'), ([text]) => move(text, false)],
    [new RegExp(`[-–](?<=(?<!\\d)${PIT}.)(${PIT})(?!\\d)`, 'y'), ([, text]) => move(text, true)],
  ],
};
