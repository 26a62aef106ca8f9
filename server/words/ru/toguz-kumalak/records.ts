import type { Catalogue } from '../../words.ts';

// biome-ignore format: a table
export const records: Partial<Catalogue> = {
  'record.rows-or-pits': 'первое число в каждой строке может быть и номером хода, и отау. Добавьте строку заголовков, например Ход,Юг,Север, или запишите все ходы в одну строку.',
  'record.wrong-landing': 'ход из отау {pit} заканчивается в отау {reached}, а не {written}.',
  'position.cell': 'в позиции вместо отау стоит {given}, а нужно, например, 5S или 3 для трёх пустых отау.',
  'position.row': 'в позиции неверное число отау в ряду. В игре «{game}» их {pits}, а не {given}.',
  'position.rows-form': 'в позиции нужны ряд Севера, косая черта, ряд Юга, казан Юга, казан Севера и S или N — чей ход.',
};
