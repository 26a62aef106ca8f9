import type { Catalogue } from '../../words.ts';

// biome-ignore format: a table
export const help: Partial<Catalogue> = {
  'idea.store': 'Ваш казан',
  'help.goal': 'Соберите в свой казан больше кумалаков, чем соперник. Всего в игре {all, plural, one {# кумалак} few {# кумалака} many {# кумалаков} other {# кумалака}}, для победы нужно {enough}.',
  'help.seeds': 'В начале в каждом отау {seeds, plural, one {# кумалак} few {# кумалака} many {# кумалаков} other {# кумалака}}.',
  'help.row': 'Ваши отау обведены пунктиром, а ваш казан подписан «Вы». Ходят по очереди, каждый раз из одного отау.',
  'help.key.pit': 'Сделать ход из этого отау',
  'help.key.arrows': 'Переходить между отау обоих рядов',
  'help.key.enter': 'Сделать ход из выбранного отау',
};
