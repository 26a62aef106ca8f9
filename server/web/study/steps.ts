import { continuation, type Tree } from '../../rules/tree.ts';
import type { Action } from '../http/forms.ts';
import type { Icon } from '../http/icons.ts';
import { linkTo, type StudyBoard } from './study-board.ts';

/** The buttons that move through a study, and the engine's switch. */
export function stepsAt(board: StudyBoard, node: Tree, engineWaits: boolean): Action[] {
  const { t } = board.naming.words;
  const { path, engine } = board.cursor;
  const { line } = board.study;
  const ahead =
    line.startsWith(path) && path !== line ? line.slice(path.length) : continuation(node);
  const step = (
    id: 'first' | 'back' | 'forward' | 'last',
    icon: Icon,
    key: string,
    to: string,
  ): Action => ({
    id,
    label: t(`study.${id}`),
    icon,
    key,
    classes: 'step',
    swaps: true,
    path: linkTo(board, { path: to }, { sow: id === 'forward' ? 1 : undefined }),
    why: to === path ? t('study.no-more') : undefined,
  });
  return [
    step('first', 'chevrons-left', 'home', ''),
    step('back', 'chevron-left', 'arrowleft', path.slice(0, -1)),
    step('forward', 'chevron-right', 'arrowright', path + ahead.slice(0, 1)),
    step('last', 'chevrons-right', 'end', path + ahead),
    {
      id: 'engine-switch',
      label: t(engine && !engineWaits ? 'study.engine-off' : 'study.engine-on'),
      icon: 'cpu',
      key: 'e',
      swaps: true,
      path: linkTo(board, { engine: !engine }),
      classes: engine ? 'current' : undefined,
    },
  ];
}
