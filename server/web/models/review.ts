import type { Analysis } from '../../ai/search/analysis.ts';
import type { Value } from '../../ai/search/solver.ts';
import { type Judgement, judge, turningPoint } from '../../play/judgement.ts';
import { count } from '../../play/names.ts';
import type { Review } from '../../play/reviews.ts';
import { isPerson, type SavedGame } from '../../play/saved-game.ts';
import { formatMove, moveNumbers } from '../../rules/line.ts';
import { Match, type Move } from '../../rules/match.ts';
import { other, type Side } from '../../rules/position.ts';
import type { Setup } from '../../rules/setup.ts';
import { bottomOf, type Cast, castOf, midSentence } from './cast.ts';
import { graphView } from './graph.ts';
import { tellValue } from './hint.ts';
import { tellResult } from './note.ts';

export const tellCost = ({ cost, exact }: Judgement): string =>
  `${exact ? '' : 'about '}${count(cost, 'seed')}`;

export const judgeAll = ({ match }: SavedGame, analyses: readonly Analysis[]): Judgement[] =>
  match.moves.map((move, ply) => judge(analyses[ply], move.pit));

/** The indexes of the moves where a person could have done better. */
export const ownMistakes = ({ row, match }: SavedGame, judged: readonly Judgement[]): number[] =>
  match.moves.flatMap((move, ply) =>
    judged[ply].cost > 0 && isPerson(row, move.side) ? [ply] : [],
  );

const seenFrom = (side: Side, move: Move, { margin, exact }: Value): Value => ({
  margin: move.side === side ? margin : -margin,
  exact,
});

function tellAhead(cast: Cast, side: Side, { margin, exact }: Value): string {
  if (margin === 0) return exact ? 'Level' : 'About level';
  return `${cast.names[margin > 0 ? side : other(side)]} by ${exact ? '' : 'about '}${Math.abs(margin)}`;
}

/** The better move in the game's own notation, where that says more than the pit does. */
function betterMove(setup: Setup, { before }: Move, pit: number): string {
  if (!setup.game.twoDigitMoves) return `pit ${pit}`;
  return formatMove(setup.game, new Match({ ...setup, start: before }).play(pit));
}

function findings(saved: SavedGame, analyses: readonly Analysis[]): object {
  const { row, match } = saved;
  const { game, moves } = match;
  const cast = castOf(row);
  const side = bottomOf(row);
  const judged = judgeAll(saved, analyses);
  const numbers = moveNumbers(moves);
  const values = moves.map((move, ply) => ({
    ...seenFrom(side, move, judged[ply].played),
    mark: judged[ply].mark,
  }));
  const entries = moves.map((move, ply) => {
    const { mark, cost, exact, bestPit } = judged[ply];
    return {
      ply,
      mark,
      exact,
      cost,
      number: numbers[ply],
      mover: cast.names[move.side],
      move: game.twoDigitMoves ? formatMove(game, move) : `pit ${move.pit}`,
      costText: cost > 0 ? tellCost(judged[ply]) : '',
      better: cost > 0 ? betterMove(match.setup, move, bestPit) : '',
      ahead: tellAhead(cast, side, values[ply]),
      proven: values[ply].exact,
    };
  });

  const turn = turningPoint(moves, judged, row.status);
  const tellTurn = (ply: number): string =>
    `The turning point was move ${numbers[ply]}, when ${midSentence(cast, moves[ply].side)} played ` +
    `${entries[ply].move}. That cost ${entries[ply].costText}. The better move was ` +
    `${entries[ply].better}: ${tellValue(judged[ply].best)}.`;
  return {
    entries,
    above: cast.names[side],
    below: cast.names[other(side)],
    graph: graphView(
      [seenFrom(side, moves[0], judged[0].best), ...values],
      turn === undefined ? turn : turn + 1,
    ),
    turningPly: turn,
    turningPoint:
      turn === undefined
        ? 'There was no turning point: no mistake changed the course of this game.'
        : tellTurn(turn),
    mistakes: ownMistakes(saved, judged).length,
  };
}

type ReviewView = { running: boolean } & Record<string, unknown>;

export function reviewView(saved: SavedGame, review: Review | undefined): ReviewView {
  const { row, match } = saved;
  return {
    game: match.game,
    row,
    result:
      row.status === 'playing'
        ? 'Unfinished'
        : tellResult(castOf(row), match.position, row.resigned),
    running: review !== undefined && !review.analyses,
    done: review?.done,
    total: match.moves.length,
    findings: review?.analyses && findings(saved, review.analyses),
  };
}
