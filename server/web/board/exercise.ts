import type { Attempt } from '../../exercises/attempt.ts';
import type { Action, Link } from '../http/forms.ts';
import type { BoardOptions, Marks } from './board.ts';
import type { Naming } from './naming.ts';
import { pitButtons } from './pit-buttons.ts';
import { eventMarks } from './replay.ts';
import { type BoardForm, type ScreenView, screenView } from './screen.ts';

declare module '../views.ts' {
  interface Views {
    'board/exercise': ExerciseView;
  }
}

/** An attempt in words: the question, or what came of the answer. */
export interface Feedback {
  /** A word or two, in bold. */
  readonly lead?: string;
  readonly text: string;
  readonly marks?: Marks;
  readonly lesson?: Link;
}

/** What stands around an exercise. Without `bottom`, the reader's row is nearest, or else the mover's. */
export interface Surround extends Pick<BoardOptions, 'bottom' | 'press'> {
  readonly headline: string;
  /** Such as "2 of 6". */
  readonly aside: string;
  readonly form: BoardForm;
  readonly actions: readonly Action[];
}

export interface ExerciseView extends Pick<Surround, 'aside' | 'actions'> {
  readonly screen: ScreenView;
}

/** How an attempt looks. An `open` board asks for an answer. */
export const toneOf = ({ result }: Attempt): 'open' | 'right' | 'wrong' =>
  result === 'solved' ? 'right' : result === 'wrong' ? result : 'open';

export function exerciseView(
  naming: Naming,
  attempt: Attempt,
  feedback: Feedback,
  surround: Surround,
): ExerciseView {
  const { result, match, moves, fault } = attempt;
  const { aside, actions, press = pitButtons(naming.words, match) } = surround;
  const tone = toneOf(attempt);
  const screen = screenView(naming, match, {
    ...surround,
    classes: `exercise ${tone}`,
    lead: feedback.lead,
    lesson: feedback.lesson,
    note: result === 'illegal' && fault ? naming.words.tell(fault) : feedback.text,
    bottom: surround.bottom ?? naming.you ?? moves[0]?.side ?? match.position.turn,
    sowFrom: match.moves.length - moves.length,
    lit: tone === 'open',
    marks: new Map([...eventMarks(naming, moves), ...(feedback.marks ?? [])]),
    press: tone === 'open' ? press : undefined,
  });
  return { screen, aside, actions };
}
