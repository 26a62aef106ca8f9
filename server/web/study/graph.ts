import type { Mark } from '../../coach/findings.ts';
import type { Value } from '../../engine/search/solver.ts';

/** Of the drawing, which is stretched to whatever room it has. */
const SIZE = 100;
const MOST_BUTTONS = 150;
const DOTTED: readonly Mark[] = ['inaccuracy', 'mistake', 'blunder'];

export interface GraphPoint extends Value {
  /** Of the move that led here. */
  readonly grade?: Mark;
}

export interface GraphView {
  readonly area: string;
  readonly proven: string;
  readonly estimated: string;
  readonly dots: readonly { readonly path: string; readonly grade: Mark }[];
  readonly cursor: string;
  /** The number of moves that each strip of the graph leads to, from the left. */
  readonly strips: readonly number[];
}

/** Point 0 is the start, and each move adds one. A point that has not been analysed is absent. */
export function graphView(points: readonly (GraphPoint | undefined)[], at: number): GraphView {
  const widest = points.reduce((most, point) => Math.max(most, Math.abs(point?.margin ?? 0)), 4);
  const range = 2 * Math.ceil(widest / 2);
  const round = (value: number): number => Math.round(10 * value) / 10;
  const xOf = (index: number): number => round((SIZE * (index + 0.5)) / points.length);
  const placed = points.flatMap((point, index) =>
    point
      ? { ...point, x: xOf(index), y: round(SIZE / 2 - (0.45 * SIZE * point.margin) / range) }
      : [],
  );
  const line = (proven: boolean): string =>
    placed
      .map(
        ({ x, y, exact }, index) =>
          `${index > 0 && (exact && placed[index - 1].exact) === proven ? 'L' : 'M'}${x} ${y}`,
      )
      .join('');
  const strips = Math.min(points.length, MOST_BUTTONS);
  return {
    area:
      placed.length > 0
        ? `M${placed[0].x} ${SIZE / 2}${placed.map(({ x, y }) => `L${x} ${y}`).join('')}V${SIZE / 2}Z`
        : '',
    proven: line(true),
    estimated: line(false),
    dots: placed.flatMap(({ x, y, grade }) =>
      grade && DOTTED.includes(grade) ? { path: `M${x} ${y}h0`, grade } : [],
    ),
    cursor: `M${xOf(at)} 0V${SIZE}`,
    strips: Array.from({ length: strips }, (_, strip) =>
      Math.floor(((strip + 0.5) * points.length) / strips),
    ),
  };
}
