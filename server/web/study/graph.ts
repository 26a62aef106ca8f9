import type { Mark } from '../../coach/findings.ts';
import type { Value } from '../../engine/search/solver.ts';

/** Of the drawing, which is stretched to whatever room it has. */
const SIZE = 100;
const AXIS = SIZE / 2;
const MOST_BUTTONS = 150;
const DOTTED: readonly Mark[] = ['inaccuracy', 'mistake', 'blunder'];

export interface GraphPoint extends Value {
  /** Of the move that led here. */
  readonly grade?: Mark;
}

interface Spot {
  readonly x: number;
  readonly y: number;
}

/** A number on the graph, with a stem to the `spot` that it is about. */
export interface Marker extends Spot {
  readonly spot: Spot;
}

export interface GraphView {
  /** The areas between the line and the axis, where the near side is ahead and where it is behind. */
  readonly ahead: string;
  readonly behind: string;
  readonly proven: string;
  readonly estimated: string;
  readonly dots: readonly { readonly path: string; readonly grade: Mark }[];
  readonly cursor: string;
  /** Where the line is after so many moves, in hundredths of the drawing. */
  pointAt(index: number): Spot;
  /** The number of moves that each strip of the graph leads to, from the left. */
  readonly strips: readonly number[];
}

/** Point 0 is the start, and each move adds one. A point that has not been analysed is absent. */
export function graphView(points: readonly (GraphPoint | undefined)[], at: number): GraphView {
  const widest = points.reduce((most, point) => Math.max(most, Math.abs(point?.margin ?? 0)), 4);
  const range = 2 * Math.ceil(widest / 2);
  const round = (value: number): number => Math.round(10 * value) / 10;
  const xOf = (index: number): number => round((SIZE * (index + 0.5)) / points.length);
  const yOf = (margin: number): number => round(AXIS - (0.4 * SIZE * margin) / range);
  const placed = points.flatMap((point, index) =>
    point ? { ...point, x: xOf(index), y: yOf(point.margin) } : [],
  );
  const line = (proven: boolean): string =>
    placed
      .map(
        ({ x, y, exact }, index) =>
          `${index > 0 && (exact && placed[index - 1].exact) === proven ? 'L' : 'M'}${x} ${y}`,
      )
      .join('');
  const strips = Math.min(points.length, MOST_BUTTONS);
  const area = (clamp: (a: number, b: number) => number): string => {
    const edge = placed.flatMap(({ x, y }, index) => {
      const before = placed[index - 1];
      const crosses = before && (before.y - AXIS) * (y - AXIS) < 0;
      const crossing = crosses && before.x + ((x - before.x) * (AXIS - before.y)) / (y - before.y);
      return [...(crossing ? [`L${round(crossing)} ${AXIS}`] : []), `L${x} ${clamp(y, AXIS)}`];
    });
    return placed.length > 0 ? `M${placed[0].x} ${AXIS}${edge.join('')}V${AXIS}Z` : '';
  };
  return {
    ahead: area(Math.min),
    behind: area(Math.max),
    pointAt: (index) => ({ x: xOf(index), y: yOf(points[index]?.margin ?? 0) }),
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

/** The room that a numbered marker takes on a small phone. */
const MARKER = { x: 8, y: 30 };

/** Moves a marker up or down from its spot if it would hide the one before. */
export function apart(spots: readonly Spot[]): Marker[] {
  const placed: Marker[] = [];
  for (const { x, y } of spots) {
    const hides = (each: number): boolean =>
      placed.some((spot) => x - spot.x < MARKER.x && Math.abs(each - spot.y) < MARKER.y);
    const free = [y, 15, 85, 50].find((each) => !hides(each));
    placed.push({
      x: Math.min(Math.max(x, MARKER.x / 2), SIZE - MARKER.x / 2),
      y: free ?? y,
      spot: { x, y },
    });
  }
  return placed;
}
