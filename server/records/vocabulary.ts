/**
 * What typed words mean, by their `keyOf`: the tag that a label stands for, a game's id, or one of
 * `versus`, `won`, `resigns`, `draw`, `count` and `Moves`. The catalogues supply them.
 */
export type Vocabulary = ReadonlyMap<string, string>;

/** No longer line is searched for a phrase. */
export const LONGEST_LINE = 200;

/** A key for a phrase that ignores letter case, accents and punctuation. */
export function keyOf(text: string): string {
  const bare = text
    .slice(0, LONGEST_LINE)
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replaceAll('ı', 'i');
  return bare.match(/\p{L}+|\d+/gu)?.join(' ') ?? '';
}
