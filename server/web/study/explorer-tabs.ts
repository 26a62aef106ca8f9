import type { Tab } from '../http/forms.ts';
import { linkTo, type StudyBoard } from './study-board.ts';

export type SideTab = Tab & { readonly id: string };

/** The switch between the list of moves and the explorer. */
export function explorerTabs(board: StudyBoard): SideTab[] {
  const { naming, cursor } = board;
  return [undefined, cursor.explore ?? {}].map((explore) => ({
    id: explore ? 'explore' : 'to-moves',
    label: naming.words.t(explore ? 'explorer.title' : 'play.moves'),
    path: linkTo(board, { explore }),
    current: !explore === !cursor.explore,
  }));
}
