import { InputError, quote } from './errors.ts';
import type { Game } from './game.ts';
import type { Move } from './match.ts';
import {
  allSeeds,
  NO_TUZDYK,
  NORTH,
  other,
  type Position,
  pitOf,
  type Side,
  SOUTH,
  sideOf,
} from './position.ts';
import { tuzdykRefusal } from './toguz-kumalak.ts';

const LETTERS = ['ABCDEFGHI', 'abcdefghi'] as const;

export const letterOf = (side: Side, pit: number): string => LETTERS[side][pit - 1];

export function parseLetter(letter: string): { side: Side; pit: number } {
  const side = letter < 'a' ? SOUTH : NORTH;
  return { side, pit: LETTERS[side].indexOf(letter) + 1 };
}

/** A move as players of this game write it: `C`, `e+4`, or `58X`. */
export function formatMove(game: Game, move: Move): string {
  if (game.twoDigitMoves) {
    return `${move.pit}${pitOf(move.before, move.last)}${move.remarks.includes('tuzdyk') ? 'X' : ''}`;
  }
  return letterOf(move.side, move.pit) + (move.captured > 0 ? `+${move.captured}` : '');
}

export function formatPosition(position: Position): string {
  const pits = position.pits.map((seeds, slot) => (position.tuzdyks.includes(slot) ? 'x' : seeds));
  return `${pits.join('-')}-${position.stores.join('-')}-${'SN'[position.turn]}`;
}

export const mostSeeds = (game: Game): number => 2 * game.rowLength * Math.max(...game.seedChoices);

function impossible(cause: string): InputError {
  return new InputError(`position ${cause}`);
}

function parseCount(field: string): number {
  if (/^\d+$/.test(field)) return Number(field);
  throw impossible(`has ${quote(field)} where a count of seeds should be`);
}

const TUZDYK_FAULTS: Record<string, string> = {
  'no-second-tuzdyk': 'has two tuzdyks for one side',
  'no-last-pit-tuzdyk': 'has a tuzdyk in pit 9, where none may be',
  'no-mirrored-tuzdyk': 'has a mirrored pair of tuzdyks, with the same pit number',
};

export function parsePosition(game: Game, text: string): Position {
  const written = text.trim().replace(/[‐-―−]/g, '-');
  if (/(^|-)-\d/.test(written)) throw impossible('has a negative count of seeds');
  const fields = written.split('-').map((field) => field.trim());
  const turn = ['S', 'N'].indexOf((fields.pop() ?? '').toUpperCase());
  if (turn < 0) throw impossible('must end in the side to move, -S or -N');
  const size = 2 * game.rowLength;
  if (fields.length !== size + 2) {
    throw impossible(
      `has the wrong number of pits: ${game.name} needs ${size} pits and 2 stores, ` +
        `which is ${size + 2} counts, not ${fields.length}`,
    );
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
    if (!game.hasTuzdyks) throw impossible(`has a tuzdyk (x), but ${game.name} has none`);
    const owner = other(sideOf(position, slot));
    const refusal = tuzdykRefusal(position, owner, slot);
    if (refusal) throw impossible(TUZDYK_FAULTS[refusal]);
    tuzdyks[owner] = slot;
  });
  if (allSeeds(position) > mostSeeds(game)) {
    throw impossible(`has more seeds than ${game.name} can hold, which is ${mostSeeds(game)}`);
  }
  return position;
}
