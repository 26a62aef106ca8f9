import type { Match } from '../../rules/match.ts';
import { formatPosition } from '../../rules/notation.ts';
import type { Fields, Link } from '../http/forms.ts';
import { type BoardOptions, type BoardView, boardView } from './board.ts';
import type { Naming } from './naming.ts';
import { paragraph } from './note.ts';
import { replayOf } from './replay.ts';
import { coloursAfter } from './seeds.ts';

/** Where a press on the board goes. */
export interface BoardForm {
  readonly method: 'get' | 'post';
  readonly path: string;
  readonly fields: Fields;
}

interface ScreenText {
  readonly classes?: string;
  /** Whose turn it is, or where we are. */
  readonly headline: string;
  /** Takes the headline's place while a pressed pit waits for its answer. */
  readonly thinking?: string;
  /** Opens the note, in bold. */
  readonly lead?: string;
  readonly note: string;
  /** The note teaches something, so it gets a card that grows to hold it. */
  readonly advice?: boolean;
  /** The id of the coach's idea that the note is about. */
  readonly idea?: string | null;
  /** Ends the note, for screen readers alone. */
  readonly unseen?: string;
  /** Ends the note. */
  readonly link?: Link;
  /** The lesson on an idea that the note names. */
  readonly lesson?: Link;
  readonly form?: BoardForm;
}

export interface ScreenOptions extends ScreenText, BoardOptions {
  /** The index of the first move to replay seed by seed. */
  readonly sowFrom?: number;
  /** More `data-` attributes for `#board`, or other values for its usual ones. */
  readonly data?: Fields;
}

/** A `#board`: the board with its headline and note. A page's template adds the controls. */
export interface ScreenView extends ScreenText {
  readonly board: BoardView;
  /** What a screen reader is told of the arrows. */
  readonly pointed: string;
  readonly data: Fields;
}

export function screenView(naming: Naming, match: Match, options: ScreenOptions): ScreenView {
  const { classes, headline, thinking, lead, note, advice, idea, unseen, link, lesson, form } =
    options;
  const { sowFrom = Infinity } = options;
  const { game, setup, position, moves } = match;
  const colours = coloursAfter(setup.start, moves.slice(0, sowFrom));
  const data = {
    position: formatPosition(position),
    moves: match.letters,
    status: match.status(),
    steps: JSON.stringify(replayOf(naming, colours, moves.slice(sowFrom))),
    ...options.data,
  };
  const board = boardView(naming, { game, position, moves, colours }, options);
  const arrows = [...(options.marks?.values() ?? [])].map(({ arrow }) => arrow?.text);
  const pointed = paragraph(...arrows);
  return {
    classes,
    headline,
    thinking,
    lead,
    note,
    advice,
    idea,
    unseen,
    link,
    lesson,
    form,
    data,
    board,
    pointed,
  };
}
