import type { Catalogue } from '../../words.ts';

// biome-ignore format: a table
export const study: Partial<Catalogue> = {
  'retry.prompt': 'Здесь {you, select, true {вы пошли} other {{name} ходит}} из отау {pit}. Какой ход лучше?',
  'retry.best': 'Лучший ход — из отау {pit}.',
  'retry.as-good': 'Лучше всего отау {best}, но и отау {pit} почти не хуже.',
  'retry.still-worse': 'Есть ход заметно лучше, чем из отау {pit}.',
  'editor.how': 'Введите число кумалаков в каждом отау и казане.',
  'editor.how-tuzdyk': 'Введите число кумалаков в каждом отау и казане; для туздыка — латинскую x.',
  'editor.total': 'Всего кумалаков:',
  'editor.not-count': '{given} — не число кумалаков.',
  'editor.pit': 'отау {pit} ({name})',
  'editor.store': 'казан ({name})',
  'editor.choose-pit': 'Выберите отау',
};
