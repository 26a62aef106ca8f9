import type { Catalogue } from '../../words.ts';

// biome-ignore format: a table
export const tournaments: Partial<Catalogue> = {
  'cup.seeds-of': 'Кумалаки: {name}',
  'cup.in-seeds': '{score} по кумалакам',
  'cup.both-seeds': 'Укажите кумалаки обоих игроков.',
  'cup.too-many-seeds': 'В игре «{game}» всего {most, plural, one {# кумалак} few {# кумалака} many {# кумалаков} other {# кумалака}}, а сумма этих двух чисел больше.',
  'cup.seeds-disagree': 'Счёт не сходится с результатом. Побеждает тот, у кого больше кумалаков, а при неявке счёта нет.',
};
