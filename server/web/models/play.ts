import { OPPONENT_NAMES } from '../../play/names.ts';
import { lastOwnMove, notesOf, type SavedGame } from '../../play/saved-game.ts';
import { type Hint, WRONG_ROW, whyBarred } from '../../play/turns.ts';
import { formatPosition } from '../../rules/notation.ts';
import { other, SIDE_IDS } from '../../rules/position.ts';
import { allRules, openingSeeds } from '../../rules/setup.ts';
import type { Tally } from '../../store/results.ts';
import { type BoardView, boardView, pitsOf } from './board.ts';
import { bottomOf, type Cast, castOf } from './cast.ts';
import { markAnalysis, tellHint, tellValues } from './hint.ts';
import { moveLines, stepsOf } from './moves.ts';
import { ruleLabels } from './new-game.ts';
import { tellMoves, tellPosition, tellResult, tellScore, tellTurn } from './note.ts';
import { previewOf } from './sums.ts';

/** Keeps a move's answer small however long the game. The replay lists every move. */
const MOVES_LISTED = 40;

export interface PlayContext {
  readonly record: Tally;
  readonly preview: boolean;
  readonly sowFrom?: number;
  readonly refusal?: string;
}

/** Makes every pit a button: playable, or able to say why it is not. */
function wirePits(board: BoardView, { row, match }: SavedGame, preview: boolean): void {
  const { turn } = match.position;
  const over = row.status !== 'playing';
  for (const pit of pitsOf(board, other(turn))) {
    pit.field = { name: 'pit', value: pit.pit };
    pit.action = `/games/${row.id}/moves?side=${SIDE_IDS[other(turn)]}`;
    pit.why = over ? whyBarred('over', pit.pit) : WRONG_ROW;
  }
  for (const pit of pitsOf(board, turn)) {
    const bar = over ? 'over' : match.bar(pit.pit);
    pit.field = { name: 'pit', value: pit.pit };
    pit.key = pit.pit;
    if (bar) pit.why = whyBarred(bar, pit.pit);
    else pit.classes += ' playable';
    if (bar === 'must-feed') pit.label += ', barred: it does not feed the other row';
    if (!bar && preview) pit.preview = previewOf(match, pit.pit, pit.seeds);
  }
}

function noteOf(cast: Cast, { row, match }: SavedGame, ownMove: number, hint: Hint | null): string {
  if (hint) {
    return hint.full
      ? `Pit ${hint.line[0]} is best. ${tellValues(hint).join(' ')}`
      : tellHint(match, hint);
  }
  const playing = row.status === 'playing';
  const sentences = [
    row.notice,
    row.resigned === null && tellMoves(cast, match.moves.slice(Math.max(0, ownMove))),
    playing ? tellPosition(cast, match) : `${tellResult(cast, match.position, row.resigned)}.`,
    playing && ownMove < 0 && 'Pick a pit with a dashed ring to sow its seeds.',
    notesOf(row)?.comments[match.moves.length],
  ];
  return sentences.filter(Boolean).join(' ');
}

/** The fields that start the same game afresh. */
function rematchOf({
  row,
  match: { game, setup },
}: SavedGame): Record<string, string | number | undefined> {
  const start =
    row.origin === 'position'
      ? { position: row.start }
      : { seeds: openingSeeds(setup), first: SIDE_IDS[setup.start.turn] };
  return {
    game: game.id,
    opponent: row.opponent,
    seat: SIDE_IDS[row.seat],
    ...start,
    ...allRules(game, setup.rules),
  };
}

export function playView(saved: SavedGame, context: PlayContext): object {
  const { row, match } = saved;
  const { game, position } = match;
  const cast = castOf(row);
  const playing = row.status === 'playing';
  const ownMove = lastOwnMove(row, match);
  const hint: Hint | null = JSON.parse(row.hint ?? 'null');
  const board = boardView(game, position, {
    cast,
    bottom: bottomOf(row),
    last: match.lastMove?.last,
    lit: playing,
  });
  wirePits(board, saved, context.preview);
  if (hint) markAnalysis(pitsOf(board, position.turn), hint, hint.full);

  // When the computer opens, the player has yet to see its move.
  const opening = row.version === 0 && ownMove < 0 && !hint && !context.refusal;
  const sowFrom = context.sowFrom ?? (opening ? 0 : match.moves.length);
  return {
    game,
    row,
    board,
    playing,
    position: formatPosition(position),
    steps: JSON.stringify(stepsOf(cast, match.moves.slice(sowFrom))),
    headline: playing ? tellTurn(cast, position) : tellResult(cast, position, row.resigned),
    score: tellScore(cast, position),
    refusal: context.refusal,
    note: noteOf(cast, saved, ownMove, hint),
    rules: ruleLabels(match.setup.rules).join('. '),
    opponent: OPPONENT_NAMES[row.opponent],
    record: context.record,
    canUndo: ownMove >= 0 || row.resigned !== null,
    lines: moveLines(match, MOVES_LISTED),
    rematch: playing ? undefined : rematchOf(saved),
  };
}
