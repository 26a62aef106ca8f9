import type { Attempt } from '../../exercises/attempt.ts';
import { type Action, pathWith } from '../http/forms.ts';
import { type ExercisePage, toneOf } from './kind.ts';

type Offered = readonly (Action | false | undefined | '')[];

const present = (actions: Offered): Action[] => actions.flatMap((action) => action || []);

const withMain = (actions: Offered): Action[] =>
  present(actions).map((action, index) => (index ? action : { ...action, classes: 'primary' }));

/** The buttons under any exercise. */
export function buttonsOf(page: ExercisePage, tried: Attempt): Action[] {
  const { t } = page.naming.words;
  const { method, path, fields } = page.form;
  const { onward, skippable, solution, hint, again, restart, answerFirst, before } = page.buttons;
  if (page.worked) return withMain(onward);

  const help = (show: 'hint' | 'solution'): Omit<Action, 'label'> =>
    method === 'post'
      ? { id: show, swaps: true, path, post: { ...fields, show } }
      : { id: show, swaps: true, path: pathWith(path, { ...fields, show }) };
  const showSolution = solution && { ...help('solution'), ...solution };
  const tryAgain: Action = {
    id: 'again',
    label: t('study.retry'),
    path: pathWith(path, fields),
    swaps: true,
    ...again,
  };
  const [next] = onward;
  const byTone: Record<ReturnType<typeof toneOf>, Offered> = {
    open: [
      hint && { ...help('hint'), label: t('play.hint'), key: 'h' },
      showSolution,
      answerFirst && {
        ...next,
        path: tryAgain.path,
        post: undefined,
        swaps: true,
        why: answerFirst,
      },
    ],
    wrong: withMain([again !== false && tryAgain, showSolution, skippable && next]),
    right: withMain([restart && { ...tryAgain, path: restart }, ...onward]),
  };
  return present([before, ...byTone[toneOf(tried)]]);
}
