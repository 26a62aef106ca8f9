import type { FastifyReply } from 'fastify';
import type { Game, GameId } from '../../rules/game.ts';
import type { Words } from '../../words/words.ts';
import { paragraph } from '../board/note.ts';
import { tellDirection } from '../board/rules.ts';
import type { Choice, Fields, Link, Tab } from '../http/forms.ts';
import { showPage } from '../http/render.ts';
import { learnFrame } from '../learn/game-at.ts';
import type { Diagram } from './diagram.ts';

/** The top of anything that is printed. */
export interface Head {
  readonly game: GameId;
  readonly title: string;
  readonly which?: string;
  /** The page that its QR code opens. */
  readonly opens: string;
}

/** Above a sheet, and not printed: the form that chooses another. */
export interface Chooser {
  readonly path: string;
  readonly fields?: Fields;
  readonly tabs?: readonly Tab[];
  readonly choices?: readonly Choice[];
  /** The number of a set. */
  readonly set?: number;
  /** Boxes to tick, which all send the field `at`. */
  readonly boxes?: readonly {
    readonly value: string;
    readonly label: string;
    readonly ticked: boolean;
  }[];
  /** Buttons that keep the ticks, and turn to the boxes of other moves. */
  readonly turns?: readonly { readonly from: number; readonly label: string }[];
}

/** Questions with a diagram each, and their answers on a page of their own. */
export interface Sheet {
  readonly head: Head;
  readonly chooser?: Chooser;
  readonly onScreen?: Link;
  readonly how: string;
  readonly example?: { readonly text: string; readonly diagram: Diagram };
  readonly questions: readonly {
    readonly text: string;
    readonly diagram: Diagram;
    readonly puzzle?: string;
  }[];
  readonly answers: readonly { readonly answer: string; readonly why: string }[];
}

/** How to read a diagram of a whole position, in which the bottom row may be the reader's `own`. */
export const tellDiagrams = (words: Words, game: Game, own = true): string =>
  paragraph(
    own && words.t('paper.yours'),
    words.t('paper.how', { clockwise: Boolean(game.clockwise) }),
    tellDirection(words, game),
    game.rules.tuzdyks && words.t('paper.tuzdyk'),
  );

export const showSheet = (reply: FastifyReply, game: Game, sheet: Sheet): FastifyReply =>
  showPage(reply, 'paper/sheet', sheet, learnFrame(sheet.head.title, game));
