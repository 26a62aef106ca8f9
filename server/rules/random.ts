/** A source of numbers from 0 up to 1, as `Math.random` is. */
export type Random = () => number;

/**
 * The same seed always gives the same numbers. Drill addresses rely on that, so the sequence must
 * never change. It is a Weyl sequence, scrambled by multiplying and shifting.
 */
export function seededRandom(seed: number): Random {
  let state = seed | 0;
  return () => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
  };
}

export const pick = <T>(items: readonly T[], random: Random): T =>
  items[Math.floor(random() * items.length)];
