import { type Question, sowingOf } from '../../exercises/drills.ts';
import type { Game } from '../../rules/game.ts';
import { landing } from '../../rules/landing.ts';
import type { Words } from '../../words/words.ts';
import { paragraph } from '../board/note.ts';
import { placeName, placeTitle } from '../board/sums.ts';
import type { Feedback } from '../exercise/kind.ts';
import { gameWorking, tellWorking } from './working.ts';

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

/** Where the last seed lands, and under that the working. */
export function tellLanding(words: Words, game: Game, pit: number, seeds: number): string {
  const result = placeTitle(words, game, landing(game, pit, seeds).place);
  return tellWorking(gameWorking(words, game, pit, seeds), words.t('result.sentence', { result }));
}

export function feedbackOn(words: Words, game: Game, question: Question, answer: number): Feedback {
  const { t } = words;
  const { asks, pit, seeds } = question;
  const sum = tellLanding(words, game, pit, seeds);
  if (answer === question[asks]) return { lead: t('puzzle.right'), text: sum };
  const lead = t('drill.wrong', { given: answerName(words, game, question, answer) });
  if (asks === 'place') return { lead, text: sum };
  const { place } = landing(game, ...sowingOf(question, answer));
  const verdict = paragraph(
    t('drill.ends-in', { place: placeName(words, game, place) }),
    t('drill.answer', { answer: answerName(words, game, question, question[asks]) }),
  );
  return { lead, text: tellWorking(gameWorking(words, game, pit, seeds), verdict) };
}
