import { upTo } from '../../lists.ts';
import type { Game } from '../../rules/game.ts';
import { NORTH, type Position, SIDES, type Side, SOUTH } from '../../rules/position.ts';
import { countsOf } from '../board/board.ts';
import type { Naming } from '../board/naming.ts';

/** A board in outline, which costs a printer little ink. South's row is at the bottom. */
export interface Diagram {
  readonly width: number;
  /** The counts that it shows, in words. */
  readonly label: string;
  readonly holes: readonly {
    readonly x: number;
    readonly y: number;
    readonly height: number;
    /** Empty for a store. */
    readonly name: string;
    readonly nameY: number;
    readonly holds: string;
    readonly ringed: boolean;
  }[];
  /** A path under the bottom row, which shows the direction of sowing. */
  readonly arrow: string;
}

interface Contents {
  readonly label: string;
  /** The sides whose stores are drawn. */
  readonly stores: readonly Side[];
  holds(slot: number): string;
  /** A slot with a heavy outline. */
  readonly ringed?: number;
}

/** From the middle of one pit to the next. */
const PITCH = 34;

export function drawBoard(
  { rowLength, clockwise, ring }: Game,
  { label, stores, holds, ringed }: Contents,
): Diagram {
  /** Columns count from South's pit 1. The stores stand just outside. */
  const xOf = (column: number): number =>
    ((clockwise ? rowLength + 1 - column : column) + 0.5) * PITCH;
  const contents = (slot: number): { holds: string; ringed: boolean } => ({
    holds: holds(slot),
    ringed: slot === ringed,
  });
  const holes = [
    ...upTo(rowLength).flatMap((pit) => [
      { x: xOf(pit), y: 64, height: 28, name: String(pit), nameY: 85, ...contents(pit - 1) },
      {
        x: xOf(rowLength + 1 - pit),
        y: 26,
        height: 28,
        name: String(pit),
        nameY: 6,
        ...contents(rowLength + pit - 1),
      },
    ]),
    ...stores.map((side) => ({
      ...{ x: xOf(side === SOUTH ? rowLength + 1 : 0), y: 45, height: 66, name: '', nameY: 0 },
      ...contents(2 * rowLength + side),
    })),
  ];
  const [from, to] = [xOf(1), xOf(rowLength)];
  const head = (x: number, back: number): string => `M${x + back} 91l${-back} 3 ${back} 3`;
  const back = clockwise ? 6 : -6;
  const arrow = `M${from} 94H${to}${head(to, back)}${ring.oddReverses ? head(from, -back) : ''}`;
  return { width: (rowLength + 2) * PITCH, label, holes, arrow };
}

/** A whole position. An empty pit is blank, and a tuzdyk is a cross. */
export function diagramOf(
  naming: Naming,
  game: Game,
  position: Position,
  ringed?: number,
): Diagram {
  const counts = [...position.pits.map((seeds) => seeds || ''), ...position.stores];
  return drawBoard(game, {
    label: [SOUTH, NORTH].map((side) => countsOf(naming, position, side)).join(' '),
    stores: SIDES,
    holds: (slot) => (position.tuzdyks.includes(slot) ? '✕' : String(counts[slot])),
    ringed,
  });
}
