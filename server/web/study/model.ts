import { withoutCommands } from '../../records/dialects/pgn.ts';
import { shorten } from '../../rules/errors.ts';
import { nextMoveNumber } from '../../rules/line.ts';
import { SIDE_IDS, sideFromId } from '../../rules/position.ts';
import { nodeAt, type Tree } from '../../rules/tree.ts';
import { LONGEST_COMMENT } from '../../services/studies/studies.ts';
import { OPPONENTS, type Seating } from '../../store/tables/stored-game.ts';
import { paragraph, tellEnding, tellMoves, tellTurn } from '../board/note.ts';
import { pitButtons } from '../board/pit-buttons.ts';
import { eventMarks } from '../board/replay.ts';
import { tellRules } from '../board/rules.ts';
import {
  type BoardForm,
  type ScreenOptions,
  type ScreenView,
  screenView,
} from '../board/screen.ts';
import { valueMarks } from '../board/values.ts';
import type { ExplorerView } from '../explorer/panel.ts';
import { type Action, type Choice, choice, type Fields, type Link } from '../http/forms.ts';
import { playOnFields } from '../play/result.ts';
import type { CommentForm } from './comment.ts';
import { type EngineView, engineView } from './engine-line.ts';
import type { SideTab } from './explorer-tabs.ts';
import type { GuidedReview } from './guided-review.ts';
import { type ListItem, moveList } from './move-list.ts';
import { stepsAt } from './steps.ts';
import {
  analysisLink,
  fieldsAt,
  type Jump,
  jumpOf,
  linkTo,
  type StudyBoard,
} from './study-board.ts';

/** What the page that holds the study board says for itself. */
export interface StudyPage extends Pick<ScreenOptions, 'data' | 'lead'> {
  /** Where a press goes, if it does more than move the cursor. */
  readonly form?: BoardForm;
  /** Opens the note's text. */
  readonly notice?: string;
  /** How the game ended, if the cursor is its end and the board does not say. */
  readonly result?: string;
  /** Beside the headline. */
  readonly aside: Action;
  /** Under the note, when the review has no note on the move. */
  readonly actions?: readonly Action[];
  /** In the More panel. */
  readonly more?: readonly Action[];
  /** Who to offer as the opponent for playing on, and the player's side. */
  readonly seating?: Pick<Seating, 'opponent' | 'seat'>;
  /** Lets the engine speak, where that has a price. */
  readonly askEngine?: Action;
}

/** What a page may add to the study board. Each part is built in a file of its own. */
export interface StudyParts {
  readonly review?: GuidedReview;
  readonly tabs?: readonly SideTab[];
  readonly explorer?: ExplorerView;
  readonly comment?: CommentForm;
  /** Deletes the side line from here, once it is confirmed. */
  readonly remove?: Action;
  /** The page on which a saved game is shared. */
  readonly sharePage?: string;
  /** Where the whole game is deleted, if it is listed. */
  readonly deleting?: { readonly path: string; readonly version: number };
  /** The people that the game names. */
  readonly players?: readonly Link[];
}

export interface StudyView extends StudyParts {
  readonly screen: ScreenView;
  readonly aside: Action;
  readonly actions: readonly Action[];
  readonly more: readonly Action[];
  readonly rules: string;
  readonly steps: readonly Action[];
  readonly jump: Jump;
  readonly items: readonly ListItem[];
  readonly engine: EngineView | undefined;
  /** What the page is waiting for, by a name for each. */
  readonly waits: readonly {
    readonly id: string;
    readonly path: string;
    readonly trigger: string;
  }[];
  /** The link to the position, for anyone. */
  readonly position: string;
  readonly playOn: { readonly fields: Fields; readonly choices: readonly Choice[] } | undefined;
}

function playOn({ naming, match }: StudyBoard, { seating }: StudyPage): StudyView['playOn'] {
  const { t } = naming.words;
  if (match.over) return undefined;
  const { opponent, seat } = seating ?? { opponent: 'medium', seat: match.position.turn };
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

function screenOf(board: StudyBoard, page: StudyPage, parts: StudyParts): ScreenView {
  const { naming, study, cursor, match, analysis } = board;
  const { words } = naming;
  const { t } = words;
  const { note, guide } = parts.review ?? {};
  const { position, moves } = match;
  const ending = tellEnding(naming, match);
  // A side line's result is not the game's.
  const result =
    page.result ??
    (ending && cursor.path !== study.line ? t('study.line-ends', { result: ending }) : ending);
  const shown = moves.slice(-Math.max(1, board.sow));
  const { comment } = nodeAt(study.tree, parts.comment?.about ?? cursor.path) as Tree;
  const said = withoutCommands(comment);
  const turn = guide ?? tellTurn(naming, position);
  return screenView(naming, match, {
    classes: paragraph('study', note?.grade, guide && 'guided', note?.form && 'asking'),
    data: page.data,
    form: note?.form ?? page.form ?? { method: 'get', path: board.page, fields: fieldsAt(board) },
    advice: Boolean(note?.text),
    idea: note?.idea,
    lesson: note?.lesson,
    headline: result ?? t('study.headline', { number: nextMoveNumber(match), turn }),
    lead: page.lead ?? note?.lead,
    note: page.askEngine
      ? t(cursor.engine ? 'study.engine-costs' : 'explorer.costs')
      : paragraph(
          page.notice,
          note?.text || (!note?.alone && (tellMoves(naming, shown) || t('study.start'))),
          said && t('study.quoted', { comment: shorten(said, LONGEST_COMMENT) }),
        ),
    bottom: board.bottom,
    lit: !result,
    last: note?.onBoard ? -1 : undefined,
    sowFrom: moves.length - Math.min(board.sow, moves.length),
    marks: analysis
      ? valueMarks(words, position, analysis)
      : note?.onBoard
        ? note.marks
        : eventMarks(naming, guide ? shown.slice(-1) : shown),
    press: pitButtons(words, match),
  });
}

function waitsOf(board: StudyBoard, { askEngine }: StudyPage, poll?: string): StudyView['waits'] {
  const thinking = board.cursor.engine && !board.analysis && !board.match.over && !askEngine;
  const path = linkTo(board, {}, { analyse: 1 });
  return [
    ...(thinking ? [{ id: 'wait-engine', path, trigger: 'load delay:200ms, every 2s' }] : []),
    ...(poll ? [{ id: 'wait-review', path: poll, trigger: 'every 1s' }] : []),
  ];
}

export function studyView(board: StudyBoard, page: StudyPage, parts: StudyParts): StudyView {
  const { naming, study, cursor, match } = board;
  const { t } = naming.words;
  const { aside, askEngine, actions = [], more = [] } = page;
  const { note, grades = [], poll } = parts.review ?? {};
  // The review's buttons take the place of the page's, which move to the More panel.
  const [underNote, displaced] = note?.actions.length ? [note.actions, actions] : [actions, []];
  const editor = analysisLink({ ...study.setup, start: match.position }, '', { edit: 'on' });
  return {
    ...parts,
    screen: screenOf(board, page, parts),
    aside,
    actions: askEngine ? [askEngine] : underNote,
    more: [
      ...displaced,
      {
        id: 'flip',
        icon: 'repeat',
        label: t('play.flip'),
        path: linkTo(board, { flip: !cursor.flip }),
        swaps: true,
      },
      { id: 'edit', icon: 'pencil', label: t('study.edit'), path: editor },
      ...more,
    ],
    rules: tellRules(naming.words, study.setup.rules),
    steps: stepsAt(board, nodeAt(study.tree, cursor.path) as Tree, Boolean(askEngine)),
    jump: jumpOf(board),
    items: moveList(board, grades),
    engine: askEngine ? undefined : engineView(board),
    waits: waitsOf(board, page, poll),
    position: analysisLink(study.setup, cursor.path),
    playOn: playOn(board, page),
  };
}
