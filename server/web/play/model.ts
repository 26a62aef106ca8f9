import { withoutCommands } from '../../records/dialects/pgn.ts';
import { shorten } from '../../rules/errors.ts';
import type { Fact } from '../../rules/facts.ts';
import { moveNumbers } from '../../rules/line.ts';
import type { Match } from '../../rules/match.ts';
import { other, SIDE_IDS, slotOf } from '../../rules/position.ts';
import { hasToKeep, type Series } from '../../services/games/history.ts';
import {
  endsAsWritten,
  isRecord,
  lastOwnMove,
  type SavedGame,
  undoTo,
} from '../../services/games/saved-game.ts';
import { climbAtStake, climbs } from '../../services/ladder/steps.ts';
import { FIRST_RUNG } from '../../store/tables/rungs.ts';
import type { StoredGame } from '../../store/tables/stored-game.ts';
import type { Tally } from '../../store/tables/tallies.ts';
import type { Words } from '../../words/words.ts';
import { listHeading, moveText } from '../board/moves.ts';
import {
  bottomOf,
  type Naming,
  namingOf,
  opponentName,
  tellOccasion,
  who,
} from '../board/naming.ts';
import { paragraph, tellMoves, tellPosition, tellTurn } from '../board/note.ts';
import { tellOutcome } from '../board/outcome.ts';
import { pitButtons } from '../board/pit-buttons.ts';
import { eventMarks } from '../board/replay.ts';
import { tellRules } from '../board/rules.ts';
import { type ScreenOptions, type ScreenView, screenView } from '../board/screen.ts';
import { type Item, pathWith } from '../http/forms.ts';
import { type AgreementView, agreementView } from './agreement.ts';
import { rulesPath, tellHeading } from './heading.ts';
import { hintView } from './hint.ts';
import { type ResultView, resultView } from './result.ts';
import { tellSeries } from './series.ts';

/** Keeps a move's answer small however long the game. The study board lists every move. */
const MOVES_LISTED = 40;
const REST_SHOWN = 40;
const COMMENT_SHOWN = 200;
/** A note of more characters than this leaves no line for a link on a small phone. */
const ROOM_FOR_LINK = 80;

export interface PlayContext {
  readonly tally: Tally;
  /** Where the player stands on this game's ladder now. */
  readonly rung: number;
  /** The score of two friends, once they have finished a game. */
  readonly series: Series | undefined;
  readonly preview: boolean;
  /** The player has yet to finish a game of this kind. It is asked only early in a game. */
  isNew(): boolean;
  /** The first thing that there is to do today. It is asked only once the game is over. */
  offer(): Item | undefined;
  /** What a record says after the last move. */
  readonly comment: string;
  /** The index of the first move to replay seed by seed. */
  readonly sowFrom?: number;
  readonly refusal?: Fact;
}

interface MoveLine {
  readonly number: number;
  /** South's moves, then North's. `at` is the number of moves played once this one is. */
  readonly sides: { readonly at: number; readonly text: string }[][];
}

export interface PlayView {
  readonly screen: ScreenView;
  readonly path: string;
  readonly version: number;
  readonly against: string;
  /** Its names, event and date can be corrected. */
  readonly hasDetails: boolean;
  /** It is under Games, and so can be deleted. */
  readonly listed: boolean;
  readonly tally: Tally;
  readonly tallyText: string;
  readonly rung: number | null;
  readonly rules: string;
  readonly rulesPath: string;
  readonly preview: boolean;
  /** Absent for an avalanche, which no sum can follow. */
  readonly calculator: string | undefined;
  readonly result: ResultView | undefined;
  /** Why Undo and Hint do nothing now, if they do not. */
  readonly noUndo: string | undefined;
  readonly noHint: string | undefined;
  /** What resigning would mean. Absent once the game is over. */
  readonly resigning: string | undefined;
  readonly agreement: AgreementView | undefined;
  readonly names: readonly string[];
  readonly lines: readonly MoveLine[];
  readonly hasEarlier: boolean;
  readonly listHeading: string;
}

function moveLines({ game, moves }: Match): MoveLine[] {
  const numbers = moveNumbers(moves);
  const lines: MoveLine[] = [];
  for (let ply = Math.max(0, moves.length - MOVES_LISTED); ply < moves.length; ply++) {
    if (lines.at(-1)?.number !== numbers[ply])
      lines.push({ number: numbers[ply], sides: [[], []] });
    lines[lines.length - 1].sides[moves[ply].side].push({
      at: ply + 1,
      text: moveText(game, moves[ply]),
    });
  }
  return lines;
}

const isEmpty = ({ wins, losses, draws }: Tally): boolean => wins + losses + draws === 0;

/** The calculator, set to the fullest pit that can be played now. */
function calculatorOf(match: Match): string | undefined {
  if (match.rules.relay) return undefined;
  const { position } = match;
  const seeds = (pit: number): number => position.pits[slotOf(position, position.turn, pit)];
  const [pit] = match.legalPits().sort((a, b) => seeds(b) - seeds(a));
  return pathWith(`/learn/${match.game.id}`, { pit, count: pit && seeds(pit) });
}

/** The way to the calculator and the preview, until the preview is on. */
function landingLink({ t }: Words, match: Match, { preview }: PlayContext): ScreenOptions['link'] {
  const path = calculatorOf(match);
  return path && !preview ? { path, label: t('play.where') } : undefined;
}

/** Before the player's first move: the goal, what to press, and for a newcomer the tutorial. */
function welcome(
  naming: Naming,
  { stored, match }: SavedGame,
  context: PlayContext,
): Pick<ScreenOptions, 'note' | 'link'> {
  const { t } = naming.words;
  const { id } = match.game;
  const isNew = stored.origin === 'opening' && stored.rung === null && context.isNew();
  return {
    note: paragraph(
      isNew && match.moves.length === 0 && t('play.goal'),
      context.series && t('result.sentence', { result: tellTally(naming, stored, context) }),
      t('play.pick'),
      climbAtStake(stored, context.rung) && t('play.ladder'),
      context.preview && t('play.hold'),
    ),
    link:
      isNew && match.game.tutorial
        ? { path: `/tutorial/${id}`, label: t('play.tutorial', { game: t(`game.${id}`) }) }
        : landingLink(naming.words, match, context),
  };
}

/** A newcomer's first note offers the tutorial, so the landing is offered in their second, if it has room. */
function secondLink(
  words: Words,
  { stored, match }: SavedGame,
  context: PlayContext,
  note: string,
): ScreenOptions['link'] {
  const isSecond =
    stored.origin === 'opening' && stored.version === 1 && stored.status === 'playing';
  const offers = isSecond && note.length <= ROOM_FOR_LINK && context.isNew();
  return offers ? landingLink(words, match, context) : undefined;
}

function tellResigning(naming: Naming, { stored, match }: SavedGame, rung: number): string {
  const { t } = naming.words;
  const { turn } = match.position;
  const winner = naming.names[other(turn)];
  if (stored.opponent === 'human') return t('resign.two', { winner, ...who(naming, turn) });
  if (climbs(stored, rung) && rung > FIRST_RUNG) return t('resign.ladder', { winner });
  const counted = stored.counts && lastOwnMove(stored, match) >= 0;
  return t(counted ? 'resign.counted' : 'resign.uncounted', { winner });
}

function tellTally(naming: Naming, game: StoredGame, { tally, series }: PlayContext): string {
  const { t } = naming.words;
  if (series) return tellSeries(naming, game.setup.game, series);
  if (!game.counts) return t('play.uncounted');
  return isEmpty(tally) ? '' : t('play.tally', tally);
}

export function playView(language: Words, game: SavedGame, context: PlayContext): PlayView {
  const { stored, match } = game;
  const words = language.at(match.game);
  const { t, tell } = words;
  const { status, resigned, version, hint } = stored;
  const { position } = match;
  const naming = namingOf(words, stored);
  const path = `/games/${stored.id}`;
  const ownMove = lastOwnMove(stored, match);
  const lastMoves =
    resigned === null && !stored.agreed ? match.moves.slice(Math.max(0, ownMove)) : [];
  const result = tellOutcome(naming, match, stored);
  const start = !result && ownMove < 0 ? welcome(naming, game, context) : undefined;
  const undo = undoTo(game);
  const canUndo = typeof undo === 'number';
  const record = isRecord(stored);
  const written = endsAsWritten(game) ? t('refusal.written') : undefined;
  const noClimb = climbs(stored, context.rung) && t('play.helped');
  const oldRung =
    !result && stored.origin === 'opening' && stored.rung !== null && !climbs(stored, context.rung);
  const occasion = tellOccasion(words, stored);
  const opponent = opponentName(words, stored);
  const undone = stored.notice.some(({ code }) => code === 'notice.undone');
  const ending = result === undefined ? undefined : resultView(naming, game, result, context);
  const comment = withoutCommands(context.comment);
  // At a slip, the last comment is the rest of the record, and the note needs the room.
  const slipped = stored.notice.some(({ code }) => code === 'record.slip');
  const moved = slipped ? '' : tellMoves(naming, lastMoves);

  const screen = screenView(naming, match, {
    // Nobody here won a game that was imported whole.
    classes: result && `over ${record ? '' : stored.outcome}`,
    advice: Boolean(hint),
    headline: result ? t('play.over') : tellTurn(naming, position),
    thinking: stored.opponent === 'human' ? undefined : t('play.thinking', { name: opponent }),
    lead: context.refusal && tell(context.refusal),
    note: paragraph(
      // The result takes the place of the line that gives the occasion.
      result && occasion && t('result.sentence', { result: occasion }),
      ...stored.notice.map(tell),
      // After an undo, the moves before it would read as the ones taken back.
      undone ? noClimb : moved,
      !result && tellPosition(naming, match),
      start?.note,
      oldRung && t('play.old-rung', { rung: context.rung }),
      slipped && comment
        ? t('record.not-played', { rest: shorten(comment, REST_SHOWN) })
        : shorten(comment, COMMENT_SHOWN),
    ),
    // The eye has the result above the board.
    unseen: result && paragraph(t('result.sentence', { result }), ending?.remark),
    link: hint ? undefined : (start?.link ?? secondLink(words, game, context, moved)),
    marks: eventMarks(naming, lastMoves),
    ...(hint && hintView(naming, match, hint, noClimb)),
    // A tap on a record tries a side line on the study board, and leaves the record as it is.
    form: record
      ? { method: 'post', path: `${path}/study`, fields: { at: match.moves.length, version } }
      : { method: 'post', path: `${path}/moves`, fields: { version } },
    press: pitButtons(words, match, {
      over: Boolean(result),
      preview: context.preview,
      wrongRow: record ? undefined : `${path}/moves?side=${SIDE_IDS[other(position.turn)]}`,
    }),
    bottom: bottomOf(stored),
    lit: !result,
    sowFrom: context.sowFrom,
    data: {
      'game-id': stored.id,
      version,
      status,
      'under-way': !result && canUndo ? '' : undefined,
      friends: hasToKeep(stored, context.series) ? '' : undefined,
    },
  });
  return {
    screen,
    path,
    version,
    against: tellHeading(words, stored),
    hasDetails: stored.opponent === 'human',
    listed: stored.listed,
    tally: context.tally,
    tallyText: tellTally(naming, stored, context),
    rung: stored.rung,
    rules: tellRules(words, match.setup.rules),
    rulesPath: rulesPath(stored),
    preview: context.preview,
    calculator: calculatorOf(match),
    result: ending,
    noUndo: written ?? (canUndo ? undefined : tell(undo)),
    noHint: written ?? (result && t('refusal.over')),
    resigning: result || record ? undefined : tellResigning(naming, game, context.rung),
    agreement: agreementView(naming, game),
    names: naming.names,
    lines: moveLines(match),
    hasEarlier: match.moves.length > MOVES_LISTED,
    listHeading: listHeading(match, match.moves.length - MOVES_LISTED),
  };
}
