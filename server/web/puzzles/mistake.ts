import type { FastifyRequest } from 'fastify';
import { retryOf } from '../../exercises/attempt.ts';
import type { Mistake } from '../../services/reviews/reviews.ts';
import { namingOf } from '../board/naming.ts';
import { paragraph } from '../board/note.ts';
import type { Answer, Posed } from '../exercise/kind.ts';
import { pathWith } from '../http/forms.ts';
import { retryFeedback } from '../study/retry.ts';
import { chooserFor } from './chooser.ts';

export const MISTAKES = '/puzzles/mistakes';

/** A fault from one of the player's own games, which comes back until it is learnt. */
export function posedMistake(
  request: FastifyRequest,
  { findings, ply }: Mistake,
  answer: Answer,
): Posed {
  const { visitor, words } = request;
  const { practice, puzzles } = request.server.services;
  const { stored, match } = findings;
  const naming = namingOf(words, stored, findings.side);
  const { t } = naming.words;
  const path = `${MISTAKES}/${stored.id}/${ply}`;
  const study = pathWith(`/games/${stored.id}/study`, { at: ply, why: ply, answer: 'on' });
  return {
    exercise: () => retryOf(findings, ply),
    answer,
    address: pathWith(path, { pit: answer.pit, show: answer.show }),
    note: (verdict) => practice.note(visitor, { game: stored, ply }, verdict === 'solved'),
    page(tried) {
      const feedback = retryFeedback(naming, findings, ply, tried);
      const wait = practice.waitFor(visitor, { game: stored, ply }) ?? 0;
      const back =
        tried.judged && wait > 0 && t('mistakes.comes-back', { when: words.after(wait) });
      return {
        naming,
        frame: { title: words.t('mistakes.title'), section: 'puzzles' },
        headline: t('retry.title'),
        aside: '',
        context: `${t(`game.${match.game.id}`)} · ${t('mistakes.title')}`,
        chooser: chooserFor(words, match.game, puzzles.streak(visitor)),
        feedback: { ...feedback, text: paragraph(feedback.text, back) },
        form: { method: 'post', path, fields: {} },
        buttons: {
          solution: { label: t('puzzle.solution') },
          skippable: true,
          onward: [
            { id: 'next', label: t('review.next'), path: MISTAKES },
            { id: 'study', label: t('menu.analyse'), path: study },
          ],
        },
      };
    },
  };
}
