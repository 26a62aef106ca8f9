/** Arrows over the board, from a pit to where its last seed lands. */
import type { Game } from '../../rules/game.ts';
import { type Side, SOUTH } from '../../rules/position.ts';

export type Point = readonly [x: number, y: number];

export interface Arrow {
  /** A slot. */
  readonly to: number;
  /** A `threat` is the other side's, and a `plan` the reader's own. */
  readonly tone: 'threat' | 'plan';
  /** The pit does not reach there yet. */
  readonly later?: boolean;
  /** A sentence for a screen reader. */
  readonly text: string;
}

/** The arrows for one way that the board can lie. The stylesheet shows the one that applies. */
export interface ArrowsView {
  readonly lie: 'flat' | 'upright';
  readonly viewBox: string;
  readonly paths: readonly { readonly d: string; readonly classes: string }[];
}

const write = (point: Point): string => point.map((each) => +each.toFixed(1)).join(' ');

/** The point so far from `from`, on the line to `to` once that is turned by `turn` radians. */
function towards(from: Point, to: Point, distance: number, turn = 0): Point {
  const angle = Math.atan2(to[1] - from[1], to[0] - from[0]) + turn;
  return [from[0] + distance * Math.cos(angle), from[1] + distance * Math.sin(angle)];
}

/** A curve that bends towards `middle`, and most along a row. Its head is `size` long, and it stops a little short of both ends. */
export function arrowPath(from: Point, to: Point, middle: Point, size: number): string {
  const half: Point = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
  const alongRow = from.some((value, axis) => value === to[axis]);
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
  const bow = Math.min(5 * size, length / (alongRow ? 2.4 : 7));
  const away = ([x, y]: Point): number => Math.hypot(x - middle[0], y - middle[1]);
  const [left, right] = [1, -1].map((way) => towards(half, to, bow, (way * Math.PI) / 2));
  const bend = away(left) < away(right) ? left : right;
  const [start, tip] = [from, to].map((end) => towards(end, bend, Math.min(size, length / 6)));
  const [a, b] = [0.6, -0.6].map((turn) => write(towards(tip, bend, size, turn)));
  return `M${write(start)}Q${write(bend)} ${write(tip)}M${a}L${write(tip)} ${b}`;
}

/** Each drawing covers the two rows, and has roughly their shape, since it is stretched to fit them. */
const SHAPES = {
  flat: { along: 100, across: 46, size: 3.4 },
  upright: { along: 100, across: 90, size: 5.5 },
} as const;

export function arrowsView(
  { rowLength, clockwise, storesAlong }: Game,
  bottom: Side,
  arrows: readonly (Arrow & { readonly from: number })[],
): ArrowsView[] {
  // A pit that goes right round ends in itself, and a store between the rows is under the arrows.
  const drawn = arrows.filter(
    ({ from, to }) => from !== to && !(storesAlong && to >= 2 * rowLength),
  );
  if (drawn.length === 0) return [];
  return (['flat', 'upright'] as const).map((lie) => {
    const { along, across, size } = SHAPES[lie];
    const pointAt = (forwards: number, nearwards: number): Point => {
      const way = clockwise ? -1 : 1;
      return lie === 'flat'
        ? [way * forwards * along, nearwards * across]
        : [-way * nearwards * across, forwards * along];
    };
    const centreOf = (slot: number): Point => {
      const inStore = slot >= 2 * rowLength;
      const isSouths = (inStore ? slot % 2 : Math.floor(slot / rowLength)) === SOUTH;
      const near = isSouths === (bottom === SOUTH) ? 1 : -1;
      return inStore
        ? pointAt(0.58 * near, 0)
        : pointAt(
            near * (((slot % rowLength) + 0.5) / rowLength - 0.5),
            near * (storesAlong ? 0.285 : 0.25),
          );
    };
    const [width, height] = lie === 'flat' ? [along, across] : [across, along];
    return {
      lie,
      viewBox: `${-width / 2} ${-height / 2} ${width} ${height}`,
      paths: drawn.map(({ from, to, tone, later }) => ({
        d: arrowPath(centreOf(from), centreOf(to), [0, 0], (size * 6) / rowLength),
        classes: later ? `${tone} later` : tone,
      })),
    };
  });
}
