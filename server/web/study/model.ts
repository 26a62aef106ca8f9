import { LONGEST_COMMENT } from '../../play/studies.ts';
import { shorten } from '../../rules/errors.ts';
import { nextMoveNumber } from '../../rules/line.ts';
import { SIDE_IDS, type Side } from '../../rules/position.ts';
import { nodeAt, type Tree } from '../../rules/tree.ts';
import { OPPONENTS, type Opponent } from '../../store/stored-game.ts';
import { paragraph, tellMoves, tellResult, tellTurn } from '../board/note.ts';
import { pitPresses } from '../board/presses.ts';
import { eventMarks } from '../board/replay.ts';
import { tellRules } from '../board/rules.ts';
import { type ScreenOptions, type ScreenView, screenView } from '../board/screen.ts';
import { valueMarks } from '../board/values.ts';
import { type Action, type Choice, choice, type Fields } from '../forms.ts';
import { playOnFields } from '../play/result.ts';
import { analysisLink, type Desk, fieldsAt, linkTo } from './desk.ts';
import { type EngineView, engineView } from './engine-line.ts';
import { type ListItem, moveList } from './move-list.ts';
import type { Findings, Lesson, ReviewView } from './review.ts';
import { stepsAt } from './steps.ts';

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
  /** Under the note, when there is no lesson. */
  readonly actions: readonly Action[];
  /** Deletes the side line from here, once it is confirmed. */
  readonly remove?: Action;
  /** In the More panel. */
  readonly more: readonly Action[];
  /** Who to offer as the opponent for playing on, and the player's side. */
  readonly opponent: Opponent;
  readonly seat: Side;
  /** How the game ended, if the spot is its end and the board does not say. */
  readonly result?: string;
  readonly comment?: { readonly path: string; readonly fields: Fields; readonly draft?: string };
  readonly findings?: Findings;
  readonly review?: ReviewView;
  readonly lesson?: Lesson & { readonly onBoard: boolean; readonly alone: boolean };
  /** Starts the review, or starts it again. */
  readonly askReview?: Action;
  /** Lets the engine speak, where that has a price. */
  readonly askEngine?: Action;
  /** Fetched every second, until the page stops asking for it. */
  readonly poll?: string;
}

export interface StudyView
  extends Pick<Source, 'aside' | 'actions' | 'remove' | 'more' | 'review' | 'askReview'> {
  readonly screen: ScreenView;
  readonly rules: string;
  readonly steps: readonly Action[];
  /** The form that a move in the list, or a point of the graph, is sent with. */
  readonly jump: { readonly path: string; readonly fields: Fields };
  readonly items: readonly ListItem[];
  readonly engine: EngineView | undefined;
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
  readonly playOn: { readonly fields: Fields; readonly choices: readonly Choice[] } | undefined;
}

function playOn({ cast, match }: Desk, { opponent, seat }: Source): StudyView['playOn'] {
  const { t } = cast.words;
  if (match.over) return undefined;
  return {
    fields: playOnFields(match),
    choices: [
      choice('opponent', t('new.opponent'), opponent, OPPONENTS, (id) => t(`opponent.${id}`)),
      choice('seat', t('study.seat'), SIDE_IDS[seat], SIDE_IDS, (id) => t(`side.${id}`)),
    ],
  };
}

export function studyView(desk: Desk, source: Source): StudyView {
  const { cast, study, spot, match, analysis } = desk;
  const { words } = cast;
  const { t } = words;
  const { lesson } = source;
  const { position, moves } = match;
  const node = nodeAt(study.tree, spot.path) as Tree;
  const status = match.status();
  const result =
    source.result ?? (status === 'playing' ? undefined : tellResult(cast, match, status));
  const shown = moves.slice(Math.max(0, moves.length - Math.max(1, desk.sow)));
  const plain = !lesson?.alone && !lesson?.text;
  const comment =
    node.comment && t('study.quoted', { comment: shorten(node.comment, LONGEST_COMMENT) });
  const waiting = spot.engine && !analysis && !match.over && !source.askEngine;
  const { at: _, ...jumpFields } = fieldsAt(desk);

  const screen = screenView(cast, match, {
    ...source,
    classes: `study ${lesson?.grade ?? ''}`,
    headline:
      result ??
      t('study.headline', {
        number: nextMoveNumber(match),
        turn: tellTurn(cast, position),
      }),
    lead: source.lead ?? lesson?.lead,
    note: source.askEngine
      ? t('study.engine-costs')
      : paragraph(
          source.notice,
          plain && (tellMoves(cast, shown) || t('study.start')),
          lesson?.text,
          comment,
        ),
    bottom: desk.bottom,
    lit: !result,
    last: lesson?.onBoard ? -1 : undefined,
    sowFrom: moves.length - Math.min(desk.sow, moves.length),
    marks: analysis
      ? valueMarks(words, position, analysis)
      : lesson?.onBoard
        ? lesson.marks
        : eventMarks(cast, shown),
    press: pitPresses(words, match),
  });
  const tooLong = node.comment.length > LONGEST_COMMENT;
  return {
    screen,
    aside: source.aside,
    actions: source.askEngine
      ? [source.askEngine]
      : lesson?.actions.length
        ? lesson.actions
        : source.actions,
    more: [
      ...(lesson?.actions.length ? source.actions : []),
      { id: 'flip', label: t('play.flip'), path: linkTo(desk, { flip: !spot.flip }), swaps: true },
      {
        id: 'edit',
        label: t('study.edit'),
        path: analysisLink({ ...study.setup, start: position }, '', { edit: 'on' }),
      },
      ...source.more,
    ],
    remove: source.remove,
    review: source.review,
    askReview: source.askReview,
    rules: tellRules(words, study.setup.rules),
    steps: stepsAt(desk, node),
    jump: { path: desk.page, fields: jumpFields },
    items: moveList(desk, source.findings?.grades ?? []),
    engine: source.askEngine ? undefined : engineView(desk),
    waits: [
      ...(waiting
        ? [
            {
              id: 'wait-engine',
              path: linkTo(desk, {}, { analyse: 1 }),
              trigger: 'load delay:200ms, every 2s',
            },
          ]
        : []),
      ...(source.poll ? [{ id: 'wait-review', path: source.poll, trigger: 'every 1s' }] : []),
    ],
    comment: source.comment && {
      ...source.comment,
      text: source.comment.draft ?? (tooLong ? '' : node.comment),
      tooLong,
      most: LONGEST_COMMENT,
      alone: linkTo(desk, { engine: false }, { write: 'on' }),
    },
    share: analysisLink(study.setup, spot.path),
    playOn: playOn(desk, source),
  };
}
