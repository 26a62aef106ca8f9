/** A small board with no figures on it, for cards. */
import type { Game } from '../../rules/game.ts';
import type { Move } from '../../rules/match.ts';
import type { Position } from '../../rules/position.ts';
import { arrowPath, type Point } from './arrows.ts';

/** Paths in a drawing 120 wide and 52 high. */
export interface Picture {
  readonly look: Game['look'];
  readonly pitWidth: number;
  readonly pits: string;
  readonly seedWidth: number;
  /** One path for each colour. */
  readonly seeds: readonly string[];
  /** The pits that are captured, or are tuzdyks. */
  readonly marked: string;
  readonly arrows: string;
}

const COLOURS = 4;
const MOST_DRAWN = { pit: 9, store: 36 };
const GOLDEN_ANGLE = 2.4;

const dot = ([x, y]: Point): string => `M${+x.toFixed(1)} ${+y.toFixed(1)}h0`;

/** `moves` are drawn as arrows, each as it would be played from `position`. So is where the leftovers go. */
export function pictureOf(game: Game, position: Position, moves: readonly Move[] = []): Picture {
  const { rowLength, clockwise, paired } = game;
  const gap = 84 / rowLength;
  const centreOf = (slot: number): Point => {
    const [row, place] = [Math.floor(slot / rowLength), slot % rowLength];
    const along = row === 2 ? 50 : (place + 0.5) * gap - 42;
    const leftwards = (row === 2 ? place === 1 : row === 1) !== Boolean(clockwise);
    return [60 + (leftwards ? -along : along), [38, 14, 26][row]];
  };
  const seeds: string[] = Array(COLOURS).fill('');
  [...position.pits, ...position.stores].forEach((count, slot) => {
    const inStore = slot >= position.pits.length;
    const [most, across, down] = inStore
      ? [MOST_DRAWN.store, 4, 16]
      : [MOST_DRAWN.pit, gap / 3.2, gap / 2.6];
    const [x, y] = centreOf(slot);
    for (let seed = 0; seed < Math.min(count, most); seed++) {
      const [reach, angle] = [Math.sqrt((seed + 0.4) / most), seed * GOLDEN_ANGLE + slot];
      seeds[paired ? 0 : (seed + slot) % COLOURS] += dot([
        x + Math.cos(angle) * reach * across,
        y + Math.sin(angle) * reach * down,
      ]);
    }
  });
  const steps = moves.flatMap((move) => move.steps);
  const holes = (slots: readonly number[]): string =>
    slots.map((slot) => `M${+centreOf(slot)[0].toFixed(1)} ${centreOf(slot)[1] - 2}v4`).join('');
  return {
    look: game.look,
    pitWidth: +(gap - 1.6).toFixed(1),
    pits: holes([...position.pits.keys()]),
    seedWidth: +(gap / 4.4).toFixed(1),
    seeds,
    marked: holes([
      ...steps.flatMap((step) => (step[0] === 'take' ? step[1] : [])),
      ...position.tuzdyks.filter((slot) => slot >= 0),
    ]),
    arrows: steps
      .flatMap((step) => {
        if (step[0] === 'sow') return [[step[1], step[2].at(-1) as number]];
        return moves.some(({ end }) => end) ? [[step[1][0], step[2]]] : [];
      })
      .map(([from, to]) => arrowPath(centreOf(from), centreOf(to), [60, 26], gap / 3.5))
      .join(''),
  };
}
