import { withoutCommands } from '../../records/dialects/pgn.ts';
import { shorten } from '../../rules/errors.ts';
import { nextMoveNumber } from '../../rules/line.ts';
import { SIDE_IDS, type Side, sideFromId } from '../../rules/position.ts';
import { nodeAt, type Tree } from '../../rules/tree.ts';
import type { Reviewed } from '../../services/reviews/reviews.ts';
import { LONGEST_COMMENT } from '../../services/studies/studies.ts';
import { OPPONENTS, type Opponent } from '../../store/stored-game.ts';
import { paragraph, tellEnding, tellMoves, tellTurn } from '../board/note.ts';
import { pitButtons } from '../board/pit-buttons.ts';
import { eventMarks } from '../board/replay.ts';
import { tellRules } from '../board/rules.ts';
import { type ScreenOptions, type ScreenView, screenView } from '../board/screen.ts';
import { valueMarks } from '../board/values.ts';
import type { ExplorerView } from '../explorer/panel.ts';
import {
  type Action,
  type Choice,
  choice,
  type Fields,
  type Link,
  type Tab,
} from '../http/forms.ts';
import { playOnFields } from '../play/result.ts';
import { type EngineView, engineView } from './engine-line.ts';
import { type ListItem, moveList } from './move-list.ts';
import type { MoveNote } from './move-note.ts';
import type { ReviewView } from './review.ts';
import { stepsAt } from './steps.ts';
import { analysisLink, fieldsAt, linkTo, type StudyBoard } from './study-board.ts';

declare module '../views.ts' {
  interface Views {
    'study/board': StudyView;
    'study/panels': StudyView;
    'study/comment': {
      readonly comment: NonNullable<StudyView['comment']>;
      readonly headline: string;
    };
    'study/moves': StudyView;
    'study/review': StudyView;
    'study/graph': { readonly review: ReviewView; readonly jump: StudyView['jump'] };
  }
}

/** What differs between a saved game and a study that lives in its address. */
export interface Source extends Pick<ScreenOptions, 'form' | 'data' | 'lead'> {
  /** Opens the note's text. */
  readonly notice?: string;
  /** Beside the headline. */
  readonly aside: Action;
  /** Under the note, when the review has no note on the move. */
  readonly actions: readonly Action[];
  /** Deletes the side line from here, once it is confirmed. */
  readonly remove?: Action;
  /** In the More panel. */
  readonly more: readonly Action[];
  /** Who to offer as the opponent for playing on, and the player's side. */
  readonly opponent: Opponent;
  readonly seat: Side;
  /** How the game ended, if the cursor is its end and the board does not say. */
  readonly result?: string;
  readonly comment?: {
    readonly path: string;
    /** The line whose last move gets it. */
    readonly about: string;
    readonly fields: Fields;
    readonly draft?: string;
  };
  readonly guide?: { readonly step: 'story' | 'moment'; readonly headline?: string };
  readonly findings?: Reviewed;
  readonly review?: ReviewView;
  /** Says that this is a first look, or the closer one that has just replaced it. */
  readonly look?: { readonly text: string; readonly refresh?: string };
  readonly moveNote?: MoveNote & { readonly onBoard: boolean; readonly alone: boolean };
  /** Starts the review, or starts it again. */
  readonly askReview?: Action;
  /** Lets the engine speak, where that has a price. */
  readonly askEngine?: Action;
  /** Fetched every second, until the page stops asking for it. */
  readonly poll?: string;
  /** The people that the game names. */
  readonly players?: readonly Link[];
  /** The explorer is not offered. */
  readonly shared?: true;
}

export interface StudyView
  extends Pick<
    Source,
    'aside' | 'actions' | 'remove' | 'more' | 'review' | 'look' | 'askReview' | 'players'
  > {
  readonly screen: ScreenView;
  readonly rules: string;
  readonly steps: readonly Action[];
  /** The form that a move in the list, or a point of the graph, is sent with. */
  readonly jump: { readonly path: string; readonly fields: Fields };
  readonly items: readonly ListItem[];
  readonly engine: EngineView | undefined;
  readonly explorer: ExplorerView | undefined;
  /** Between the moves and the explorer. */
  readonly tabs: readonly (Tab & { readonly id: string })[];
  /** What the page is waiting for, by a name for each. */
  readonly waits: readonly {
    readonly id: string;
    readonly path: string;
    readonly trigger: string;
  }[];
  readonly comment:
    | (NonNullable<Source['comment']> & {
        readonly text: string;
        readonly tooLong: boolean;
        readonly most: number;
        /** A page with nothing but the form. */
        readonly alone: string;
      })
    | undefined;
  readonly share: string;
  /** Leaves the review's guide for the list and the graph. */
  readonly allMoves: string | undefined;
  /** The label of the button that asks which side was the player's. */
  readonly ownSide: string | undefined;
  readonly legend: string;
  readonly playOn: { readonly fields: Fields; readonly choices: readonly Choice[] } | undefined;
}

function playOn({ naming, match }: StudyBoard, { opponent, seat }: Source): StudyView['playOn'] {
  const { t } = naming.words;
  if (match.over) return undefined;
  return {
    fields: playOnFields(match),
    choices: [
      choice('opponent', t('new.opponent'), opponent, OPPONENTS, (id) => t(`opponent.${id}`)),
      choice(
        'seat',
        t('study.seat'),
        SIDE_IDS[seat],
        SIDE_IDS,
        (id) => naming.names[sideFromId(id)],
      ),
    ],
  };
}

export function studyView(board: StudyBoard, source: Source, explorer?: ExplorerView): StudyView {
  const { naming, study, cursor, match, analysis } = board;
  const { words } = naming;
  const { t } = words;
  const { moveNote, guide } = source;
  const { position, moves } = match;
  const node = nodeAt(study.tree, cursor.path) as Tree;
  const commented = nodeAt(study.tree, source.comment?.about ?? cursor.path) as Tree;
  const result = source.result ?? tellEnding(naming, match);
  const shown = moves.slice(Math.max(0, moves.length - Math.max(1, board.sow)));
  const plain = !moveNote?.alone && !moveNote?.text;
  const said = withoutCommands(commented.comment);
  const comment = said && t('study.quoted', { comment: shorten(said, LONGEST_COMMENT) });
  const waiting = cursor.engine && !analysis && !match.over && !source.askEngine;
  const { at: _, ...jumpFields } = fieldsAt(board);

  const screen = screenView(naming, match, {
    ...source,
    classes: paragraph(
      'study',
      moveNote?.grade,
      guide && `guided ${guide.step}`,
      moveNote?.form && 'asking',
    ),
    form: moveNote?.form ?? source.form,
    idea: moveNote?.idea,
    lesson: moveNote?.lesson,
    headline:
      result ??
      t('study.headline', {
        number: nextMoveNumber(match),
        turn: guide?.headline ?? tellTurn(naming, position),
      }),
    lead: source.lead ?? moveNote?.lead,
    note: source.askEngine
      ? t(cursor.engine ? 'study.engine-costs' : 'explorer.costs')
      : paragraph(
          source.notice,
          plain && (tellMoves(naming, shown) || t('study.start')),
          moveNote?.text,
          comment,
        ),
    bottom: board.bottom,
    lit: !result,
    last: moveNote?.onBoard ? -1 : undefined,
    sowFrom: moves.length - Math.min(board.sow, moves.length),
    marks: analysis
      ? valueMarks(words, position, analysis)
      : moveNote?.onBoard
        ? moveNote.marks
        : eventMarks(naming, shown),
    press: pitButtons(words, match),
  });
  const tooLong = commented.comment.length > LONGEST_COMMENT;
  return {
    screen,
    aside: source.aside,
    actions: source.askEngine
      ? [source.askEngine]
      : moveNote?.actions.length
        ? moveNote.actions
        : source.actions,
    more: [
      ...(moveNote?.actions.length ? source.actions : []),
      {
        id: 'flip',
        label: t('play.flip'),
        path: linkTo(board, { flip: !cursor.flip }),
        swaps: true,
      },
      {
        id: 'edit',
        label: t('study.edit'),
        path: analysisLink({ ...study.setup, start: position }, '', { edit: 'on' }),
      },
      ...source.more,
    ],
    remove: source.remove,
    review: source.review,
    look: source.look,
    askReview: source.askReview,
    rules: tellRules(words, study.setup.rules),
    steps: stepsAt(board, node, Boolean(source.askEngine)),
    jump: { path: board.page, fields: jumpFields },
    items: moveList(board, source.findings?.grades ?? []),
    engine: source.askEngine ? undefined : engineView(board),
    explorer,
    players: source.players,
    tabs: (source.shared || guide ? [] : [undefined, cursor.explore ?? {}]).map((explore) => ({
      id: explore ? 'explore' : 'to-moves',
      label: t(explore ? 'explorer.title' : 'play.moves'),
      path: linkTo(board, { explore }),
      current: !explore === !cursor.explore,
    })),
    waits: [
      ...(waiting
        ? [
            {
              id: 'wait-engine',
              path: linkTo(board, {}, { analyse: 1 }),
              trigger: 'load delay:200ms, every 2s',
            },
          ]
        : []),
      ...(source.poll ? [{ id: 'wait-review', path: source.poll, trigger: 'every 1s' }] : []),
    ],
    comment: source.comment && {
      ...source.comment,
      text: source.comment.draft ?? (tooLong ? '' : commented.comment),
      tooLong,
      most: LONGEST_COMMENT,
      alone: linkTo(board, { engine: false }, { write: 'on' }),
    },
    allMoves: guide && linkTo(board, { path: source.comment?.about, why: undefined }),
    ownSide:
      guide?.step === 'story' && source.review?.claims.length
        ? naming.you === undefined
          ? t('review.your-side')
          : `${t('name.you')}: ${shorten(naming.names[naming.you], 16)}`
        : undefined,
    legend: paragraph(
      !match.game.twoDigitMoves && source.review && t('review.legend'),
      source.review && t('review.signs'),
    ),
    share: analysisLink(study.setup, cursor.path),
    playOn: playOn(board, source),
  };
}
