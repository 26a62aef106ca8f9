import { notesOf, type SavedGame } from '../../play/saved-game.ts';
import { moveNumbers } from '../../rules/line.ts';
import { formatPosition } from '../../rules/notation.ts';
import { boardView } from './board.ts';
import { bottomOf, castOf } from './cast.ts';
import { moveLines, stepsOf } from './moves.ts';
import { ruleLabels } from './new-game.ts';
import { tellMoves, tellResult, tellScore } from './note.ts';
import { playOnView } from './position.ts';

/** The game after `ply` moves. With `sow`, the client replays the last of them. */
export function replayView({ row, match }: SavedGame, ply: number, sow: boolean): object {
  const { game, setup, moves } = match;
  const cast = castOf(row);
  const shown = moves.slice(Math.max(0, ply - 1), ply);
  const [move] = shown;
  const position = move?.after ?? setup.start;
  const ended = ply === moves.length && row.status !== 'playing';
  const seat = row.opponent === 'human' ? position.turn : row.seat;
  const sentences = [
    move
      ? tellMoves(cast, shown)
      : 'Step through with the buttons, the arrow keys or the list of moves.',
    ended && `${tellResult(cast, position, row.resigned)}.`,
    notesOf(row)?.comments[ply],
  ];
  return {
    game,
    row,
    ply,
    total: moves.length,
    board: boardView(game, position, {
      cast,
      bottom: bottomOf(row),
      last: move?.last,
      lit: !ended,
    }),
    position: formatPosition(position),
    status: ended ? row.status : 'playing',
    steps: JSON.stringify(stepsOf(cast, sow ? shown : [])),
    headline: move ? `Move ${moveNumbers(moves)[ply - 1]}, ${cast.names[move.side]}` : 'The start',
    score: tellScore(cast, position),
    note: sentences.filter(Boolean).join(' '),
    rules: ruleLabels(setup.rules).join('. '),
    lines: moveLines(match),
    playOn: move?.end ? undefined : playOnView(setup, position, row.opponent, seat),
  };
}
