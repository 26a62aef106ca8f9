import type { Attempt } from '../../exercises/attempt.ts';
import { allMarks } from '../board/board.ts';
import { pitButtons } from '../board/pit-buttons.ts';
import { eventMarks } from '../board/replay.ts';
import { type ScreenView, screenView } from '../board/screen.ts';
import type { Action } from '../http/forms.ts';
import { buttonsOf } from './buttons.ts';
import { type ExercisePage, type Surround, toneOf } from './kind.ts';

declare module '../views.ts' {
  interface Views {
    'exercise/screen': ExerciseView;
  }
}

interface ExerciseView extends Surround {
  readonly screen: ScreenView;
  readonly actions: readonly Action[];
}

export function exerciseView(page: ExercisePage, tried: Attempt, shown: boolean): ExerciseView {
  const { result, match, moves, fault } = tried;
  const { naming, feedback, aside, course, context, chooser, drill } = page;
  const press = page.worked ? () => undefined : (page.press ?? pitButtons(naming.words, match));
  const tone = toneOf(tried);
  const screen = screenView(naming, match, {
    ...page,
    classes: `exercise ${tone}`,
    lead: shown ? undefined : feedback.lead,
    advice: true,
    lesson: feedback.lesson,
    note: result === 'illegal' && fault ? naming.words.tell(fault) : feedback.text,
    bottom: page.bottom ?? naming.you ?? moves[0]?.side ?? match.position.turn,
    sowFrom: match.moves.length - moves.length,
    lit: tone === 'open',
    marks: allMarks(eventMarks(naming, moves), feedback.marks),
    press: tone === 'open' ? press : undefined,
  });
  return { screen, actions: buttonsOf(page, tried), aside, course, context, chooser, drill };
}
