import type { Catalogue } from '../../words.ts';

// biome-ignore format: a table
export const games: Partial<Catalogue> = {
  'agree.rows': 'При подсчёте каждый добавляет свой ряд в свой казан.',
  'agree.stores': 'По этим правилам считаются только казаны.',
  'agree.count': 'Подсчитать кумалаки',
  'import.form.pits': 'Номера отау',
};
