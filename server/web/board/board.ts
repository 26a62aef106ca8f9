import type { Game } from '../../rules/game.ts';
import { landing } from '../../rules/landing.ts';
import type { Move } from '../../rules/match.ts';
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
import type { Animal } from './animals.ts';
import { type Arrow, type ArrowsView, arrowsView } from './arrows.ts';
import { type Naming, who } from './naming.ts';
import { tellDirection } from './rules.ts';
import { type Colours, coloursAfter, seedsHtml } from './seeds.ts';

declare module '../../rules/game.ts' {
  interface Game {
    /** The wood, shape and seeds of its board, as `public/styles/looks.css` has them. */
    readonly look?: 'walnut' | 'redwood' | 'boat';
  }
}

/** A position, and any moves that led to it, which give each seed its colour. A `Match` is one. */
export interface Scene {
  readonly game: Game;
  readonly position: Position;
  readonly moves?: readonly Move[];
  /** Where the colours have been followed already. */
  readonly colours?: Colours;
}

export interface Hole {
  readonly slot: number;
  readonly side: Side;
  /** Absent for a store. */
  readonly pit: number | undefined;
}

/** What a hole does when it is pressed: it sends one field with the form that the board is in. */
export interface Press {
  readonly name: string;
  readonly value: number;
  /** Gives it a dashed ring. */
  readonly playable?: boolean;
  /** Why it cannot be played. */
  readonly why?: string;
  /** Added to what a screen reader says. */
  readonly label?: string;
  /** A different path to send the form to, for a pit in the other row. Only the arrow keys reach it. */
  readonly path?: string;
  readonly key?: number;
  readonly preview?: { readonly slot: number; readonly text: string };
}

export interface Mark {
  /** A star's ring, a cross's, that of a pit which is spoken of, or in a picture a playable one's. */
  readonly ring?: 'best' | 'wrong' | 'source' | 'playable';
  /** Its seeds would be captured. They are outlined, and it is ringed unless it has a ring already. */
  readonly stake?: true;
  readonly arrow?: Arrow;
  /** A few characters, shown beside the hole. */
  readonly badge?: string;
  /** Added to what a screen reader says. */
  readonly label?: string;
}

/** By slot. */
export type Marks = ReadonlyMap<number, Mark>;

/** Marks laid over one another. On one hole, the later ring and badge stand, and all labels are read. */
export function allMarks(...layers: (Iterable<readonly [number, Mark]> | undefined)[]): Marks {
  const marks = new Map<number, Mark>();
  for (const [slot, mark] of layers.flatMap((layer) => [...(layer ?? [])])) {
    const under = marks.get(slot);
    const label = [under?.label, mark.label].filter(Boolean).join(', ');
    marks.set(slot, { ...under, ...mark, label });
  }
  return marks;
}

export interface BoardOptions {
  readonly bottom?: Side;
  /** The slot that got the last seed, where the moves do not say. */
  readonly last?: number;
  /** Lights the row of the side to move. */
  readonly lit?: boolean;
  readonly marks?: Marks;
  press?(hole: Hole): Press | undefined;
  /** Makes each count a field to type in, which starts with this text. */
  typed?(hole: Hole): string;
}

export interface HoleView {
  readonly slot: number;
  /** Empty for a store. */
  readonly letter: string;
  /** The pit's number, or the name of the store's owner. */
  readonly caption: string | number;
  readonly seeds: number;
  readonly seedsHtml: string;
  readonly classes: string;
  /** What a screen reader says. */
  readonly label: string;
  /** Who owns it as a tuzdyk. */
  readonly owner: string | undefined;
  readonly badge: string | undefined;
  readonly animal: Animal | undefined;
  readonly press: Press | undefined;
  readonly typed: string | undefined;
}

export interface BoardView {
  readonly classes: string;
  /** The bottom row, then the top. */
  readonly rows: readonly {
    readonly classes: string;
    readonly pits: readonly HoleView[];
    readonly store: HoleView;
  }[];
  readonly arrows: readonly ArrowsView[];
  /** Nothing on it can be pressed, so it is one image. */
  readonly picture: boolean;
  /** Every count, in words. */
  readonly counts: string;
  /** Which way the seeds go, in words. */
  readonly direction: string;
}

/** The classes and spoken phrases that a pit has in this game, whatever page it is on. */
function describePit(
  naming: Naming,
  { game, position }: Scene,
  { slot, side }: Hole,
): [string, string[]] {
  const { t } = naming.words;
  const seeds = position.pits[slot];
  const pit = pitOf(position, slot);
  const owner = tuzdykOwner(position, slot);
  const { you, name } = who(naming, side);
  const phrases = [t('board.pit', { you, name, pit, seeds })];
  let classes = 'pit';
  if (owner !== undefined) {
    classes += ' tuzdyk';
    phrases.push(t('board.tuzdyk-of', who(naming, owner)));
  } else if (game.paired && seeds > 0) {
    phrases.push(t(seeds % 2 ? 'board.odd' : 'board.even'));
  }
  if (game.ring.oddReverses) {
    const backwards = seeds > 0 && landing(game, pit, seeds).direction < 0;
    classes += seeds === 0 ? ' still' : backwards ? ' backwards' : '';
    if (seeds > 0) phrases.push(t(backwards ? 'board.sows-clockwise' : 'board.sows-anticlockwise'));
  }
  phrases.push(t('board.opposite', { seeds: position.pits[position.pits.length - 1 - slot] }));
  return [classes, phrases];
}

export function countsOf(naming: Naming, position: Position, side: Side): string {
  const { t } = naming.words;
  const counts = rowSlots(position, side).map((slot) =>
    position.tuzdyks.includes(slot)
      ? t('board.tuzdyk-of', who(naming, other(side)))
      : position.pits[slot],
  );
  return t('board.row', {
    last: counts.length,
    counts: counts.join(', '),
    store: position.stores[side],
    ...who(naming, side),
  });
}

/** The one board. A page gives it a position, what each hole does when pressed, and marks. */
export function boardView(naming: Naming, scene: Scene, options: BoardOptions = {}): BoardView {
  const { t } = naming.words;
  const { game, position, moves = [] } = scene;
  const { bottom = SOUTH, last = moves.at(-1)?.last, lit = false } = options;
  const colours = scene.colours ?? coloursAfter(moves[0]?.before ?? position, moves);

  const holeView = (hole: Hole, classes: string, phrases: string[]): HoleView => {
    const { slot, side, pit } = hole;
    const press = options.press?.(hole);
    const mark = options.marks?.get(slot);
    const owner = tuzdykOwner(position, slot);
    if (press?.label) phrases.push(press.label);
    if (mark?.label) phrases.push(mark.label);
    return {
      slot,
      letter: pit ? letterOf(side, pit) : '',
      caption: pit ?? naming.names[side],
      seeds: colours[slot].length,
      seedsHtml: seedsHtml(colours[slot]),
      classes: `${classes}${slot === last ? ' last' : ''}${press?.playable ? ' playable' : ''}${mark?.stake ? ' stake' : ''}${mark?.ring ? ` ${mark.ring}` : ''}`,
      label: phrases.join(', '),
      owner: owner === undefined ? undefined : naming.names[owner],
      badge: mark?.badge,
      animal: pit || side === naming.you ? undefined : naming.animal,
      press,
      typed: options.typed?.(hole),
    };
  };
  const sides = [bottom, other(bottom)];
  const rows = sides.map((side) => {
    const place = side === bottom ? 'near' : 'far';
    const storeLabel = t('board.store', { seeds: position.stores[side], ...who(naming, side) });
    return {
      classes: `row ${place}${lit && side === position.turn ? ' lit' : ''}`,
      pits: rowSlots(position, side).map((slot) => {
        const hole = { slot, side, pit: pitOf(position, slot) };
        return holeView(hole, ...describePit(naming, scene, hole));
      }),
      store: holeView({ slot: storeSlot(position, side), side, pit: undefined }, `store ${place}`, [
        storeLabel,
      ]),
    };
  });
  const arrows = [...(options.marks ?? [])].flatMap(([from, { arrow }]) =>
    arrow ? { ...arrow, from } : [],
  );
  return {
    classes: `wood${game.storesAlong ? ' long' : ''}${game.clockwise ? ' mirrored' : ''}${game.paired ? ' paired' : ''}${game.look ? ` ${game.look}` : ''}`,
    rows,
    arrows: arrowsView(game, bottom, arrows),
    picture: !options.typed && !rows.some(({ pits }) => pits.some(({ press }) => press)),
    counts: sides.map((side) => countsOf(naming, position, side)).join(' '),
    direction: tellDirection(naming.words, game),
  };
}
