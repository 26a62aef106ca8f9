interface Point {
  readonly x: number;
  readonly y: number;
}

export interface RingPlace {
  readonly text: string;
  readonly classes: string;
  /** Where a press on it leads, and what a screen reader calls that. */
  readonly link?: { readonly path: string; readonly label: string };
}

export interface Ring {
  /** What a screen reader says of the whole. */
  readonly label: string;
  /** Stands in the middle, under the number of places. */
  readonly lap: string;
  /** So many places, from the first, are the mover's. */
  readonly side?: { readonly places: number; readonly label: string };
  readonly places: readonly RingPlace[];
  /** The angle of the first place, as SVG measures angles. */
  readonly start: number;
  /** 1 if the places are numbered clockwise. */
  readonly turn: 1 | -1;
  /** The index of the place that the path leaves. */
  readonly from: number;
  /** How far along the path each seed falls, in places; negative against the numbering. */
  readonly drops: readonly number[];
  /** The same for each time that a place is passed over. */
  readonly skips?: readonly number[];
}

export interface RingView {
  readonly label: string;
  readonly lap: string;
  /** A band behind the mover's places. */
  readonly side: { readonly arc: string; readonly label: string } | undefined;
  readonly pressable: boolean;
  readonly radius: number;
  readonly places: readonly (RingPlace & Point)[];
  readonly spiral: string;
  /** A seed has its number on it where there is room. */
  readonly drops: readonly (Point & { readonly radius: number; readonly text: string })[];
  readonly skips: readonly Point[];
}

const CENTRE = 160;
const RADIUS = 131;
/** How far the path winds inwards in all, and in one lap at most. */
const DEPTH = 40;
const PITCH = 22;

export const classesOf = (classes: Record<string, boolean>): string =>
  Object.keys(classes)
    .filter((name) => classes[name])
    .join(' ');

/** The geometry of a ring diagram. The path spirals inwards, so that laps can be counted. */
export function ringView(ring: Ring): RingView {
  const { label, lap, side, places, start, turn, from, drops, skips = [] } = ring;
  const size = places.length;
  const point = (place: number, radius: number): Point => {
    const angle = start + (turn * 2 * Math.PI * place) / size;
    const round = (value: number): number => Math.round(10 * (CENTRE + radius * value)) / 10;
    return { x: round(Math.cos(angle)), y: round(Math.sin(angle)) };
  };
  const length = drops.at(-1) ?? 0;
  const laps = Math.abs(length) / size;
  const pitch = Math.min(PITCH, DEPTH / laps);
  const radiusAt = (travelled: number): number =>
    RADIUS - 39 - (pitch * Math.abs(travelled)) / size;
  const along = (travelled: number): Point => point(from + travelled, radiusAt(travelled));
  const fine = Math.ceil(60 / size);
  /** Points along a distance, close enough for a line through them to look round. */
  const between = (distance: number): number[] =>
    Array.from(
      { length: fine * Math.abs(distance) + 1 },
      (_, at) => (Math.sign(distance) * at) / fine,
    );
  const line = (points: readonly Point[]): string =>
    points.map(({ x, y }) => `${x},${y}`).join(' ');
  const room = Math.min(pitch, (2 * Math.PI * radiusAt(length)) / size) / 2;
  const numbered = room >= 9.5;
  return {
    label,
    lap,
    side: side && {
      label: side.label,
      arc: line(between(side.places - 1).map((at) => point(at, RADIUS))),
    },
    pressable: places.some(({ link }) => link),
    radius: size > 13 ? 21 : 25,
    places: places.map((place, index) => ({ ...place, ...point(index, RADIUS) })),
    spiral: drops.length > 0 ? line([point(from, RADIUS), ...between(length).map(along)]) : '',
    drops: drops.map((travelled, index) => {
      const last = index === drops.length - 1;
      const radius = last ? 13 : numbered ? Math.min(room, 11) : Math.min(room, 4);
      const text = last || numbered ? String(index + 1) : '';
      return { ...along(travelled), radius: Math.round(10 * radius) / 10, text };
    }),
    skips: skips.map(along),
  };
}
