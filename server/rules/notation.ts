import { InputError, quote } from './errors.ts';
import { gameName } from './facts.ts';
import { allSeedChoices, type Game, withPits } from './game.ts';
import { tuzdykRefusal } from './last-seed.ts';
import {
  allSeeds,
  NO_TUZDYK,
  NORTH,
  other,
  type Position,
  type Side,
  SOUTH,
  sideOf,
} from './position.ts';

const LETTERS = ['ABCDEFGHI', 'abcdefghi'] as const;

export const letterOf = (side: Side, pit: number): string => LETTERS[side][pit - 1];

export function parseLetter(letter: string): { side: Side; pit: number } {
  const side = letter < 'a' ? SOUTH : NORTH;
  return { side, pit: LETTERS[side].indexOf(letter) + 1 };
}

export function formatPosition(position: Position): string {
  const pits = position.pits.map((seeds, slot) => (position.tuzdyks.includes(slot) ? 'x' : seeds));
  return `${pits.join('-')}-${position.stores.join('-')}-${'SN'[position.turn]}`;
}

export const mostSeeds = (game: Game): number =>
  2 * game.rowLength * Math.max(...allSeedChoices(game));

function parseCount(field: string): number {
  if (/^\d+$/.test(field)) return Number(field);
  throw new InputError({ code: 'position.count', given: quote(field) });
}

/** Where a house rule sets the number of pits, the position carries its own. */
export function parsePosition(named: Game, text: string): Position {
  const written = text.trim().replace(/[‐-―−]/g, '-');
  if (/(^|-)-\d/.test(written)) throw new InputError({ code: 'position.negative' });
  const fields = written.split('-').map((field) => field.trim());
  const turn = ['S', 'N'].indexOf((fields.pop() ?? '').toUpperCase());
  if (turn < 0) throw new InputError({ code: 'position.turn' });
  const game = withPits(named, fields.length / 2 - 1);
  const size = 2 * game.rowLength;
  if (fields.length !== size + 2) {
    const counts = { pits: size, needed: size + 2, given: fields.length };
    throw new InputError({ code: 'position.size', game: gameName(game), ...counts });
  }

  const isTuzdyk = (field: string): boolean => /^[xх]$/i.test(field);
  const tuzdyks: [number, number] = [NO_TUZDYK, NO_TUZDYK];
  const position: Position = {
    pits: fields.slice(0, size).map((field) => (isTuzdyk(field) ? 0 : parseCount(field))),
    stores: [parseCount(fields[size]), parseCount(fields[size + 1])],
    turn: turn as Side,
    tuzdyks,
  };
  fields.forEach((field, slot) => {
    if (!isTuzdyk(field)) return;
    if (!game.rules.tuzdyks) {
      throw new InputError({ code: 'position.no-tuzdyks', game: gameName(game) });
    }
    const owner = other(sideOf(position, slot));
    const refusal = tuzdykRefusal(position, owner, slot);
    if (refusal) throw new InputError({ code: `position.${refusal}` });
    tuzdyks[owner] = slot;
  });
  if (allSeeds(position) > mostSeeds(game)) {
    const counts = { most: mostSeeds(game), given: allSeeds(position) };
    throw new InputError({ code: 'position.too-many', game: gameName(game), ...counts });
  }
  return position;
}
