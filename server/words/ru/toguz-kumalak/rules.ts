import type { Catalogue } from '../../words.ts';

// biome-ignore format: a table
export const rules: Partial<Catalogue> = {
  'ending.cleared': 'все отау пусты',
  'ending.majority': 'у одного из игроков больше половины кумалаков',
  'setup.seeds': 'Число кумалаков: в игре «{game}» допустимо {allowed}, но не {given}.',
  'position.count': 'в позиции вместо числа кумалаков стоит {given}.',
  'position.negative': 'в позиции число кумалаков не может быть отрицательным.',
  'position.size': 'в позиции неверное число отау. В игре «{game}» их {pits}, а с двумя казанами чисел нужно {needed}, а не {given}.',
  'position.too-many': 'в позиции слишком много кумалаков. В игре «{game}» их не больше {most}, а здесь {given}.',
  'position.no-last-pit-tuzdyk': 'в позиции туздык стоит в отау 9, а там его быть не может.',
  'position.no-mirrored-tuzdyk': 'в позиции два туздыка стоят в отау с одним номером.',
  'move.no-such-pit': '{move} — такого отау в игре «{game}» нет.',
  'move.empty': '{side} ходит {move}, но этот отау пуст.',
  'move.after-pass': '{side} без кумалаков, поэтому {move} — ход вне очереди.',
};
