const CENTRE = 160;
const RADIUS = 132;

export interface RingPlace {
  readonly label: string;
  readonly classes: string;
}

export interface RingPath {
  /** The index of the place that the path leaves. */
  readonly from: number;
  /** How far along the path each seed falls, in places; negative against the numbering. */
  readonly drops: readonly number[];
  /** The same for each time that a place is passed over. */
  readonly skips?: readonly number[];
}

/**
 * The geometry of a ring diagram. The path spirals inwards, so that laps can be counted.
 * `start` is the angle of the first place and `turn` is 1 for clockwise, as SVG measures angles.
 */
export function ringView(
  places: readonly RingPlace[],
  path: RingPath,
  start: number,
  turn: 1 | -1,
): object {
  const point = (place: number, radius: number): { x: number; y: number } => {
    const angle = start + (turn * 2 * Math.PI * place) / places.length;
    const round = (value: number): number => Math.round(10 * (CENTRE + radius * value)) / 10;
    return { x: round(Math.cos(angle)), y: round(Math.sin(angle)) };
  };
  const length = path.drops.at(-1) ?? 0;
  const pitch = Math.min(18, (66 * places.length) / Math.abs(length)) / places.length;
  const along = (travelled: number): { x: number; y: number } =>
    point(path.from + travelled, RADIUS - 32 - pitch * Math.abs(travelled));
  const samples = Math.abs(length) * 5;
  const spiral = Array.from({ length: samples + 1 }, (_, index) =>
    along((length * index) / samples),
  );
  return {
    size: 2 * CENTRE,
    radius: places.length > 13 ? 18 : 21,
    places: places.map((place, index) => ({ ...place, ...point(index, RADIUS) })),
    spiral: [point(path.from, RADIUS - 21), ...spiral].map(({ x, y }) => `${x},${y}`).join(' '),
    drops: path.drops.map(along),
    skips: (path.skips ?? []).map(along),
  };
}
