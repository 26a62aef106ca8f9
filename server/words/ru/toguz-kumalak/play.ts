import type { Catalogue } from '../../words.ts';

// biome-ignore format: a table
export const play: Partial<Catalogue> = {
  'new.seeds': 'Кумалаков в отау',
  'play.goal': 'Побеждает тот, кто соберёт в казан больше кумалаков.',
  'play.pick': 'Выберите отау с пунктиром, чтобы разложить его кумалаки.',
  'play.hold': 'Удерживайте отау, чтобы увидеть, где закончится ход.',
  'play.seeds': '{seeds, plural, one {# кумалак} few {# кумалака} many {# кумалаков} other {# кумалака}}',
  'hint.only': 'Подсказка: единственный ход — из отау {pit}.',
  'hint.long-turn': 'Подсказка: отау {pits}.',
  'hint.line': 'Подсказка: отау {pit}. Лучший вариант такой. {line}.',
  'hint.line-again': 'Подсказка: отау {pit}, он даёт ещё ход. Лучший вариант такой. {line}.',
  'new.other-seeds': 'Меньше или больше кумалаков',
};
