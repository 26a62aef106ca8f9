import { attack, capture, guard, trap } from './captures.ts';
import { emptyFirst, outlast, runDry } from './endings.ts';
import { extraMove, prepare, spoil } from './extra-moves.ts';
import { denyTuzdyk, earlyTuzdyk, tuzdyk } from './tuzdyks.ts';

/** By id, which stored reviews hold. Of two that pay equally soon, the first is told. */
export const IDEAS = {
  tuzdyk,
  'deny-tuzdyk': denyTuzdyk,
  'early-tuzdyk': earlyTuzdyk,
  capture,
  guard,
  'extra-move': extraMove,
  spoil,
  trap,
  attack,
  prepare,
  'run-dry': runDry,
  outlast,
  'empty-first': emptyFirst,
} as const;

export type IdeaId = keyof typeof IDEAS;
export const IDEA_IDS = Object.keys(IDEAS) as IdeaId[];
