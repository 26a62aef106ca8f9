import type { Attempt } from '../../exercises/attempt.ts';
import type { Mistake } from '../../services/reviews/reviews.ts';
import type { Words } from '../../words/words.ts';
import { exerciseView, toneOf } from '../board/exercise.ts';
import { namingOf } from '../board/naming.ts';
import { paragraph } from '../board/note.ts';
import { type Action, pathWith } from '../http/forms.ts';
import { retryFeedback } from '../study/retry.ts';
import type { Chooser, PuzzleView } from './chooser.ts';

export const MISTAKES = '/puzzles/mistakes';

export const pathOf = ({ findings, ply }: Mistake): string =>
  `${MISTAKES}/${findings.stored.id}/${ply}`;

/** `shown` is true if the attempt is the solution. `wait` is the milliseconds until this mistake comes back. */
export function mistakeView(
  words: Words,
  mistake: Mistake,
  tried: Attempt,
  shown: boolean,
  { wait = 0, chooser }: { readonly wait: number | undefined; readonly chooser: Chooser },
): PuzzleView {
  const { t } = words;
  const { findings, ply } = mistake;
  const { stored, match } = findings;
  const naming = namingOf(words, stored, findings.side);
  const { lead, text, ...rest } = retryFeedback(naming, findings, ply, tried);
  const back = tried.judged && wait > 0 && t('mistakes.comes-back', { when: words.after(wait) });
  const feedback = { lead: shown ? undefined : lead, text: paragraph(text, back), ...rest };

  const path = pathOf(mistake);
  const post = { show: 'solution' };
  const solution: Action = { id: 'solution', label: t('puzzle.solution'), path, post, swaps: true };
  const next: Action = { id: 'next', label: t('puzzle.next'), path: MISTAKES };
  const again = { id: 'again', label: t('study.retry'), path, swaps: true, classes: 'primary' };
  const study = pathWith(`/games/${stored.id}/study`, { at: ply, why: ply, answer: 'on' });
  const actions = {
    open: [solution],
    wrong: [again, solution, next],
    right: [
      { ...next, classes: 'primary' },
      { id: 'study', label: t('menu.analyse'), path: study },
    ],
  };
  const view = exerciseView(naming, tried, feedback, {
    headline: t('retry.title'),
    aside: '',
    form: { method: 'post', path, fields: {} },
    actions: actions[toneOf(tried)],
  });
  return { ...view, context: `${t(`game.${match.game.id}`)} · ${t('mistakes.title')}`, chooser };
}
