import type { Judgement } from '../../coach/grades.ts';
import type { Words } from '../../words/words.ts';
import { exerciseView, type Verdict } from '../board/exercise.ts';
import { paragraph } from '../board/note.ts';
import { type Action, pathWith } from '../http/forms.ts';
import { retryExercise } from '../study/retry.ts';
import type { Findings } from '../study/review.ts';
import type { Chooser, PuzzleView } from './chooser.ts';

export const MISTAKES = '/puzzles/mistakes';

/** One fault in a reviewed game. */
export interface Mistake {
  readonly findings: Findings;
  readonly ply: number;
}

export const pathOf = ({ findings, ply }: Mistake): string =>
  `${MISTAKES}/${findings.game.stored.id}/${ply}`;

/** `wait` is the milliseconds until this mistake comes back. */
export function mistakeView(
  words: Words,
  mistake: Mistake,
  answer: number | 'solution' | undefined,
  { wait = 0, chooser }: { readonly wait: number | undefined; readonly chooser: Chooser },
): PuzzleView {
  const { t } = words;
  const { findings, ply } = mistake;
  const { stored, match } = findings.game;
  const retry = retryExercise(words, findings, ply);
  const judge = (pit: number): Verdict => {
    const verdict = retry.judge(pit);
    const shown = answer === 'solution';
    const told = shown ? t('retry.best', { pit }) : verdict.text;
    const text = paragraph(told, wait > 0 && t('mistakes.comes-back', { when: words.after(wait) }));
    return { ...verdict, text, lead: shown ? undefined : verdict.lead };
  };
  const pit = answer === 'solution' ? (findings.judged[ply] as Judgement).bestPit : answer;

  const path = pathOf(mistake);
  const post = { show: 'solution' };
  const solution: Action = { id: 'solution', label: t('puzzle.solution'), path, post, swaps: true };
  const next: Action = { id: 'next', label: t('puzzle.next'), path: MISTAKES };
  const again = { id: 'again', label: t('study.retry'), path, swaps: true, classes: 'primary' };
  const study = pathWith(`/games/${stored.id}/study`, { at: ply, why: ply });
  const actions = {
    open: [solution],
    wrong: [again, solution, next],
    right: [
      { ...next, classes: 'primary' },
      { id: 'study', label: t('menu.analyse'), path: study },
    ],
  };
  const view = exerciseView({ ...retry, judge }, pit, (verdict) => ({
    headline: t('retry.title'),
    aside: '',
    form: { method: 'post', path, fields: {} },
    actions: actions[verdict?.tone ?? 'open'],
  }));
  return { ...view, context: `${t(`game.${match.game.id}`)} · ${t('mistakes.title')}`, chooser };
}
