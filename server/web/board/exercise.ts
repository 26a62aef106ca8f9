import { within } from '../../rules/errors.ts';
import type { Match } from '../../rules/match.ts';
import type { Side } from '../../rules/position.ts';
import { whyBarred } from '../../services/games/saved-game.ts';
import type { Action } from '../http/forms.ts';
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

export interface Verdict {
  /** `open` asks for another answer, from the position that the judge has left. */
  readonly tone: 'right' | 'wrong' | 'open';
  /** A word or two, in bold. */
  readonly lead?: string;
  readonly text: string;
  readonly marks?: Marks;
}

/** A tutorial step, a puzzle, a retry or a drill question: a setup, a prompt and a judge. */
export interface Exercise {
  readonly naming: Naming;
  /** The position that is asked about. */
  readonly match: Match;
  readonly prompt: string;
  /** The side whose row is nearest. Otherwise it is the reader's, or else the one to move. */
  readonly bottom?: Side;
  readonly marks?: Marks;
  /** For a question that is not answered with a move. Its judge must then check the answer's range. */
  readonly press?: BoardOptions['press'];
  /** Whatever it plays on the match is sown for the player. Without `press`, the answer is a legal pit. */
  judge(answer: number): Verdict;
}

/** What stands around an exercise. */
export interface Surround {
  readonly headline: string;
  /** Such as "2 of 6". */
  readonly aside: string;
  readonly form: BoardForm;
  readonly actions: readonly Action[];
}

export interface ExerciseView extends Pick<Surround, 'aside' | 'actions'> {
  readonly screen: ScreenView;
}

function verdictOn({ naming, match, press, judge, marks }: Exercise, answer: number): Verdict {
  const why = !press && whyBarred(match, within('pit', answer, 1, match.game.rowLength));
  return why ? { tone: 'open', text: naming.words.tell(why), marks } : judge(answer);
}

/** An exercise as it is asked, or with `answer`, as it is judged. */
export function exerciseView(
  exercise: Exercise,
  answer: number | undefined,
  surround: (verdict: Verdict | undefined) => Surround,
): ExerciseView {
  const { naming, match } = exercise;
  const sowFrom = match.moves.length;
  const bottom = exercise.bottom ?? naming.you ?? match.position.turn;
  const verdict = answer === undefined ? undefined : verdictOn(exercise, answer);
  const open = !verdict || verdict.tone === 'open';
  const { headline, aside, form, actions } = surround(verdict);
  const screen = screenView(naming, match, {
    classes: `exercise ${verdict?.tone ?? 'open'}`,
    headline,
    lead: verdict?.lead,
    note: verdict?.text ?? exercise.prompt,
    form,
    bottom,
    sowFrom,
    lit: open,
    marks: new Map([
      ...eventMarks(naming, match.moves.slice(sowFrom)),
      ...((verdict ?? exercise).marks ?? []),
    ]),
    press: open ? (exercise.press ?? pitButtons(naming.words, match)) : undefined,
  });
  return { screen, aside, actions };
}
