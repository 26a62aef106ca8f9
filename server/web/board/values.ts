import type { Analysis } from '../../engine/search/analysis.ts';
import { bestOf } from '../../engine/search/analysis.ts';
import type { Value } from '../../engine/search/solver.ts';
import { type Position, slotOf } from '../../rules/position.ts';
import type { Words } from '../../words/words.ts';
import type { Mark, Marks } from './board.ts';

function tellValue({ t }: Words, { margin, exact }: Value): string {
  const way = margin === 0 ? 'level' : margin > 0 ? 'ahead' : 'behind';
  return t(`value.${exact ? 'proven' : 'about'}-${way}`, { seeds: Math.abs(margin) });
}

export const shortValue = ({ margin, exact }: Value): string =>
  `${exact ? '' : '≈'}${margin > 0 ? '+' : margin < 0 ? '−' : ''}${Math.abs(margin)}`;

export const tellBest = (words: Words, analysis: Analysis): string =>
  words.t('value.best', { pit: analysis.line[0], value: tellValue(words, bestOf(analysis)) });

export const tellValues = (words: Words, { values }: Analysis): string =>
  values
    .flatMap((value, index) =>
      value ? words.t('value.of-pit', { pit: index + 1, value: tellValue(words, value) }) : [],
    )
    .join(' ');

export const bestMark = ({ t }: Words): Mark => ({
  ring: 'best',
  badge: '★',
  label: t('board.best'),
});

export const playedMark = ({ t }: Words): Mark => ({
  ring: 'wrong',
  badge: '✗',
  label: t('board.played'),
});

/** The place that a move is to end in. */
export const starMark = ({ t }: Words): Mark => ({
  ring: 'best',
  badge: '★',
  label: t('drill.star'),
});

/** Each pit's value, and a ring round the best. */
export function valueMarks(words: Words, position: Position, { line, values }: Analysis): Marks {
  const marks = new Map<number, Mark>();
  values.forEach((value, index) => {
    if (!value) return;
    const best = index + 1 === line[0];
    marks.set(slotOf(position, position.turn, index + 1), {
      ring: best ? 'best' : undefined,
      badge: `${best ? '★' : ''}${shortValue(value)}`,
      label: `${best ? `${words.t('board.best')}, ` : ''}${tellValue(words, value)}`,
    });
  });
  return marks;
}
