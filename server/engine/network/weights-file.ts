import { readFileSync, writeFileSync } from 'node:fs';
import { packagePath } from '../../paths.ts';
import type { Game } from '../../rules/game.ts';
import { weightCount } from './network.ts';

/** Signed 16-bit numbers, low byte first. */
const fileOf = (game: Game): string => packagePath(`server/data/weights/${game.id}.weights`);

export function readWeights(game: Game): Int16Array {
  const bytes = readFileSync(fileOf(game));
  const length = weightCount(game.rowLength);
  return Int16Array.from({ length }, (_, index) => bytes.readInt16LE(2 * index));
}

export function writeWeights(game: Game, weights: Int16Array): void {
  const bytes = Buffer.alloc(2 * weights.length);
  for (const [index, weight] of weights.entries()) bytes.writeInt16LE(weight, 2 * index);
  writeFileSync(fileOf(game), bytes);
}
