/** PlayStrategy's Oware, Toguz Kumalak and Bestemshe: the board is two ranks of squares, as South sees it. */

import { gameByName } from '../../games/games.ts';
import { InputError, quote } from '../../rules/errors.ts';
import { gameName } from '../../rules/facts.ts';
import type { Game } from '../../rules/game.ts';
import { mostSeeds } from '../../rules/notation.ts';
import { NORTH, type Position, pitOf, rowLength, SOUTH, sideOf } from '../../rules/position.ts';
import { type Dialect, movesOf, type Notation } from '../dialect.ts';
import { given, imply, rename } from '../tags.ts';

const FILES = 'abcdefghi';

function squareOf(position: Position, slot: number): string {
  const pit = pitOf(position, slot);
  return sideOf(position, slot) === SOUTH
    ? `${FILES[pit - 1]}1`
    : `${FILES[rowLength(position) - pit]}2`;
}

/** `c1f2`: the pit played, then the pit of the last seed. */
const squares: Notation = {
  style: 'squares',
  pit({ text: [file, rank] }, { game }) {
    const fromLeft = FILES.indexOf(file);
    return rank === '1'
      ? { side: SOUTH, pit: fromLeft + 1 }
      : { side: NORTH, pit: game.rowLength - fromLeft };
  },
  fault({ text }, { before, last }) {
    const [from, written, reached] = [text.slice(0, 2), text.slice(2), squareOf(before, last)];
    return reached === written
      ? undefined
      : { code: 'record.wrong-square', from, reached, written };
  },
};

/** `5S` is five seeds, a bare `3` is three empty pits, and `t` is a tuzdyk. */
function countsOf(game: Game, row: string): string[] {
  const counts = row.split(',').flatMap((cell) => {
    const [, seeds, empty, tuzdyk] = /^(?:(\d+)S|([1-9])|(t))$/i.exec(cell.trim()) ?? [];
    if (empty) return new Array<string>(Number(empty)).fill('0');
    if (seeds || tuzdyk) return seeds ?? 'x';
    throw new InputError({ code: 'position.cell', given: quote(cell.trim()) });
  });
  if (counts.length === game.rowLength) return counts;
  const pits = { pits: game.rowLength, given: counts.length };
  throw new InputError({ code: 'position.row', game: gameName(game), ...pits });
}

/** Turns `NORTH/SOUTH southStore northStore S|N moveNumber` into our notation. */
export function fromRows(game: Game, text: string): string {
  const close = text
    .trim()
    .replace(/\s+/g, ' ')
    .replace(/ ?([,/]) ?/g, '$1');
  const found = /^([^/ ]{1,200})\/([^/ ]{1,200}) (\d+) (\d+) ([SN])(?: \d+)?$/i.exec(close);
  if (!found) throw new InputError({ code: 'position.rows-form' });
  const [, north, south, ...rest] = found;
  const pits = [...countsOf(game, south), ...countsOf(game, north).reverse()];
  // At the end of a game, the leftovers are in the stores and still in their pits.
  const counted = Number(rest[0]) + Number(rest[1]) === mostSeeds(game);
  return [...pits.map((seeds) => (counted ? seeds.replace(/\d+/, '0') : seeds)), ...rest].join('-');
}

const ROW = /(?:\d{1,3}S?|t)(?:, ?\w{1,4}){0,20}/.source;
/** The stores, the side to move and the move number, which is not the `13.` of a move. */
const AFTER_ROWS = /(?:[ \t]{1,9}\d{1,9}){2}[ \t]{1,9}[SN]\b(?:[ \t]{1,9}\d{1,9}(?![\d.]))?/.source;
/** Rows with seeds in them are a position even if the rest is wrong, so that the error can say so. */
const POSITION = new RegExp(`${ROW}/${ROW}${AFTER_ROWS}|(?=[\\d,t]{0,20}\\dS)${ROW}/${ROW}`, 'iy');

export const playStrategy: Dialect = {
  signs: [
    [/[a-i][12][a-i][12]/y, ([text]) => ({ kind: 'move', notation: squares, text })],
    [POSITION, ([text]) => ({ kind: 'position', text })],
    [/ongoing\b/y, () => ({ kind: 'result', text: '*' })],
  ],

  settle(draft, chosen) {
    const styles = movesOf(draft.body).map(({ notation }) => notation.style);
    const theirs = styles.length > 0 ? styles.includes('squares') : given(draft, 'P1');
    rename(draft, { P1: 'South', P2: 'North', P1Elo: 'SouthElo', P2Elo: 'NorthElo' });
    if (given(draft, 'Result')?.text === 'ongoing') draft.tags.delete('result');
    const variant = given(draft, 'Variant');
    const game = variant ? gameByName(variant.text) : chosen;
    if (theirs && game?.houseRules.includes('repetition')) imply(draft, 'Repetition', 'both-rows');
  },
};
