import type { Question } from '../../rules/drills.ts';
import type { Game } from '../../rules/game.ts';
import type { Words } from '../../words/words.ts';
import { placeName } from '../board/sums.ts';

export function tellQuestion(words: Words, game: Game, question: Question): string {
  const { t } = words;
  const { asks, pit, seeds, choices } = question;
  const place = placeName(words, game, question.place);
  if (asks === 'place') return t('drill.where', { pit, seeds });
  if (asks === 'pit') return t('drill.which', { place });
  return t('drill.how-many', { pit, place, counts: { or: choices } });
}

/** A pit of one's own is the place of the same number. */
export const answerName = (words: Words, game: Game, { asks }: Question, answer: number): string =>
  asks === 'seeds' ? String(answer) : placeName(words, game, answer);
