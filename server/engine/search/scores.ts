import { FINE } from '../network/network.ts';

/*
 * A score of the ring search is a margin, `FINE` to a seed, with a bonus for how sure its winner
 * is. So a finished win outranks a win by the table, and that outranks any estimate.
 */
const BY_TABLE = 1 << 15;
const FINISHED = 2 * BY_TABLE;
export const INFINITE = 2 * FINISHED;

const sign = (value: number): number => (value >> 31) | ((0 - value) >>> 31);

export const finalScore = (lead: number): number =>
  Math.imul(sign(lead), FINISHED) + Math.imul(FINE, lead);

/**
 * The table's `gain` falls short of a whole number while a capture is still to come, and is made up
 * once one has `arrived`. A margin of 1 comes from endless play, and may really be a draw.
 */
export function tableScore(lead: number, gain: number, arrived: boolean): number {
  const margin = lead + (gain > 0 ? Math.ceil(gain) : Math.floor(gain));
  const bonus = Math.abs(margin) > 1 ? sign(margin) * BY_TABLE : 0;
  return (bonus + FINE * (arrived ? margin : lead + gain)) | 0;
}

export const isDecided = (score: number): boolean => Math.abs(score) > BY_TABLE / 2;

export const marginOf = (score: number): number =>
  Math.round((score - Math.round(score / BY_TABLE) * BY_TABLE) / FINE) || 0;
