import type { Catalogue } from '../../words.ts';

// biome-ignore format: a table
export const course: Partial<Catalogue> = {
};
