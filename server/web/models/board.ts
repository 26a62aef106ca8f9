import { count } from '../../play/names.ts';
import type { Game } from '../../rules/game.ts';
import { landing } from '../../rules/landing.ts';
import { letterOf } from '../../rules/notation.ts';
import {
  other,
  type Position,
  pitOf,
  rowSlots,
  type Side,
  SOUTH,
  storeSlot,
  tuzdykOwner,
} from '../../rules/position.ts';
import { type Cast, possessive, SIDES_CAST } from './cast.ts';

/** A pit or a store. The fields after `label` are for whoever makes it pressable. */
export interface Hole {
  readonly slot: number;
  readonly seeds: number;
  classes: string;
  /** What a screen reader says. */
  label: string;
  /** The form field that pressing it sends. */
  field?: { readonly name: string; readonly value: number };
  /** A different address to send that to. */
  action?: string;
  /** Why it cannot be played. */
  why?: string;
  key?: number;
  preview?: { readonly slot: number; readonly text: string };
  badge?: string;
}

export interface Pit extends Hole {
  readonly pit: number;
  readonly letter: string;
  /** Who owns it as a tuzdyk. */
  readonly owner: string | undefined;
}

export interface Row {
  readonly side: Side;
  readonly name: string;
  readonly lit: boolean;
  readonly pits: readonly Pit[];
  readonly store: Hole;
}

/** What views/parts/board.eta draws. */
export interface BoardView {
  readonly classes: string;
  /** The bottom row, then the top. */
  readonly rows: readonly Row[];
  /** The whole board in words. */
  readonly summary: string;
}

export interface BoardOptions {
  readonly cast?: Cast;
  readonly bottom?: Side;
  /** The slot that got the last seed. */
  readonly last?: number;
  /** Lights the row of the side to move. */
  readonly lit?: boolean;
}

function pitView(game: Game, position: Position, cast: Cast, side: Side, slot: number): Pit {
  const seeds = position.pits[slot];
  const pit = pitOf(position, slot);
  const owner = tuzdykOwner(position, slot);
  const backwards = seeds > 0 && landing(game, pit, seeds).direction < 0;
  let classes = 'pit';
  let label = `${possessive(cast, side)} pit ${pit}, ${count(seeds, 'seed')}`;
  if (owner !== undefined) {
    classes += ' tuzdyk';
    label += `, ${possessive(cast, owner, true)} tuzdyk`;
  } else if (game.paired && seeds > 0) {
    label += seeds % 2 ? ', odd' : ', even';
  }
  if (game.ring.oddReverses) {
    classes += seeds === 0 ? ' still' : backwards ? ' backwards' : '';
    if (seeds > 0) label += backwards ? ', sows clockwise' : ', sows anticlockwise';
  }
  const ownerName = owner === undefined ? undefined : cast.names[owner];
  return { slot, seeds, classes, label, pit, letter: letterOf(side, pit), owner: ownerName };
}

function summaryOf(game: Game, cast: Cast, rows: readonly Row[]): string {
  const direction = game.ring.oddReverses
    ? 'Even counts are sown anticlockwise, odd counts clockwise.'
    : `Seeds are sown ${game.clockwise ? 'clockwise' : 'anticlockwise'}.`;
  const sentences = rows.map(({ side, pits, store }) => {
    const counts = pits.map(({ owner, seeds }) =>
      owner ? `${possessive(cast, other(side), true)} tuzdyk` : seeds,
    );
    return `${possessive(cast, side)} pits 1 to ${pits.length}: ${counts.join(', ')}. Store: ${store.seeds}.`;
  });
  return `${sentences.join(' ')} ${direction}`;
}

export function boardView(game: Game, position: Position, options: BoardOptions = {}): BoardView {
  const { cast = SIDES_CAST, bottom = SOUTH, last, lit = false } = options;
  const rows = [bottom, other(bottom)].map((side): Row => {
    const seeds = position.stores[side];
    const label = `${possessive(cast, side)} store, ${count(seeds, 'seed')}`;
    const store = { slot: storeSlot(position, side), seeds, classes: 'store', label };
    const pits = rowSlots(position, side).map((slot) => pitView(game, position, cast, side, slot));
    for (const hole of [...pits, store]) if (hole.slot === last) hole.classes += ' last';
    return { side, name: cast.names[side], lit: lit && side === position.turn, pits, store };
  });
  const classes = `wood${game.rowLength > 6 ? ' long' : ''}${game.clockwise ? ' mirrored' : ''}${game.paired ? ' paired' : ''}`;
  return { classes, rows, summary: summaryOf(game, cast, rows) };
}

export const pitsOf = (board: BoardView, side: Side): readonly Pit[] =>
  board.rows[board.rows[0].side === side ? 0 : 1].pits;

export const holesOf = (board: BoardView): Hole[] =>
  board.rows.flatMap((row) => [...row.pits, row.store]);
