/** A kind of exercise is a function that turns an address into a `Posed`, for `answerExercise`. */
import type { Attempt, Exercise, Verdict } from '../../exercises/attempt.ts';
import type { PathStep } from '../../exercises/course/syllabus.ts';
import type { Marks } from '../board/board.ts';
import type { Naming } from '../board/naming.ts';
import type { BoardForm, ScreenOptions } from '../board/screen.ts';
import type { Action, Link } from '../http/forms.ts';
import type { Frame } from '../http/layout.ts';
import type { OtherDrills } from '../learn/drill.ts';
import type { Chooser } from '../puzzles/chooser.ts';

/** The part of an address that answers an exercise. With none of it, the exercise is asked. */
export interface Answer {
  /** The right moves so far, a digit each, where the goal takes several. */
  readonly pits?: string;
  /** The pit to judge, or in a drill a place or a count. */
  readonly pit?: string | number;
  readonly show?: 'hint' | 'solution';
}

/** One exercise, as an address poses it. */
export interface Posed {
  /** Throws an InputError if the address's earlier moves do not lead to it. */
  exercise(): Exercise;
  readonly answer: Answer;
  /** Where a posted answer is redirected, and what the address bar shows. */
  readonly address: string;
  /** Where this request leaves the player in the game's course. */
  readonly bookmark?: { readonly step: PathStep; readonly page?: number };
  /** Stores what came of a posted answer. */
  note?(verdict: Verdict): void;
  page(tried: Attempt): ExercisePage;
}

/** An attempt in words: the question, or what came of the answer. */
export interface Feedback {
  /** A word or two in bold, which is left out when the solution is shown. */
  readonly lead?: string;
  readonly text: string;
  /** Follows the text, for screen readers alone. */
  readonly unseen?: string;
  readonly marks?: Marks;
  readonly lesson?: Link;
}

/** What stands around the board. */
export interface Surround {
  /** Such as "2 of 6". */
  readonly aside: string;
  /** The way back to the game's course. */
  readonly course?: string;
  /** A line under the headline. */
  readonly context?: string;
  readonly chooser?: Chooser;
  /** `counts` are the answers to choose from, where the answer is not on the board. */
  readonly drill?: { readonly counts: readonly Action[]; readonly others: OtherDrills };
}

export interface Buttons {
  /** Offered after a right answer, the main one first. */
  readonly onward: readonly Action[];
  /** The main onward button is offered after a wrong answer too. */
  readonly skippable?: boolean;
  /** The label of the button that shows the solution, and whatever else differs about it. */
  readonly solution?: Pick<Action, 'label'> & Partial<Action>;
  readonly hint?: boolean;
  /** What differs about Try again. False if there is no second try. */
  readonly again?: Partial<Action> | false;
  /** Where Try again leads once the exercise is over, if it is offered then. */
  readonly restart?: string;
  /** The onward button is there from the start and says this, so that a double click does nothing. */
  readonly answerFirst?: string;
  /** Stands before the others. */
  readonly before?: Action;
}

/** Without `bottom`, the reader's row is nearest, or else the mover's. */
export interface ExercisePage
  extends Surround,
    Pick<ScreenOptions, 'headline' | 'bottom' | 'press' | 'data' | 'link'> {
  readonly naming: Naming;
  readonly frame: Frame;
  readonly feedback: Feedback;
  /** Its fields name the exercise. Try again, a hint and the solution send them too. */
  readonly form: BoardForm;
  readonly buttons: Buttons;
  /** A worked example: it takes no answer, and only leads onward. */
  readonly worked?: boolean;
}

/** An `open` board asks for an answer. */
export const toneOf = ({ result }: Attempt): 'open' | 'right' | 'wrong' =>
  result === 'solved' ? 'right' : result === 'wrong' ? result : 'open';

/** The right moves so far, with the one that has just been judged. */
export const pitsAfter = ({ pits = '', pit }: Answer, { result }: Attempt): string =>
  result === 'right' ? pits + Number(pit) : pits;
