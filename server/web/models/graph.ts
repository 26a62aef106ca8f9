import type { Value } from '../../ai/search/solver.ts';

const WIDTH = 480;
const HEIGHT = 190;
const PAD = 12;

export interface GraphPoint extends Value {
  readonly mark?: string;
}

/** The geometry of a review's graph. Point 0 is the start, and each move adds one. */
export function graphView(points: readonly GraphPoint[], turningPoint: number | undefined): object {
  const range = Math.max(4, ...points.map(({ margin }) => Math.abs(margin)));
  const placed = points.map((point, index) => ({
    ...point,
    x: Math.round(10 * (PAD + ((WIDTH - 2 * PAD) * index) / (points.length - 1))) / 10,
    y: Math.round(10 * (HEIGHT / 2 - ((HEIGHT / 2 - PAD) * point.margin) / range)) / 10,
  }));
  const segments = (proven: boolean): string =>
    placed
      .slice(1)
      .map((to, index) => {
        const from = placed[index];
        return (from.exact && to.exact) === proven ? `M${from.x} ${from.y}L${to.x} ${to.y}` : '';
      })
      .join('');
  return {
    width: WIDTH,
    height: HEIGHT,
    range,
    area: `M${PAD} ${HEIGHT / 2}${placed.map(({ x, y }) => `L${x} ${y}`).join('')}V${HEIGHT / 2}Z`,
    proven: segments(true),
    estimated: segments(false),
    mistakes: placed.filter(({ mark }) => mark && mark !== 'best'),
    turningX: turningPoint === undefined ? undefined : placed[turningPoint].x,
  };
}
