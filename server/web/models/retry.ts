import type { Analysis } from '../../ai/search/analysis.ts';
import { judge } from '../../play/judgement.ts';
import { matchOf, type SavedGame } from '../../play/saved-game.ts';
import { whyBarred } from '../../play/turns.ts';
import { within } from '../../rules/errors.ts';
import { moveNumbers } from '../../rules/line.ts';
import type { Match } from '../../rules/match.ts';
import { boardView, pitsOf } from './board.ts';
import { castOf } from './cast.ts';
import { markAnalysis, tellValue } from './hint.ts';
import { judgeAll, ownMistakes, tellCost } from './review.ts';

function verdictOn(
  match: Match,
  analysis: Analysis,
  pit: number,
  playedCost: number,
): { right: boolean; text: string } {
  const bar = match.bar(pit);
  if (bar) return { right: false, text: whyBarred(bar, pit) };
  const tried = judge(analysis, pit);
  if (tried.cost === 0) {
    return { right: true, text: `Yes, pit ${pit} is best: ${tellValue(tried.played)}.` };
  }
  const progress = tried.cost < playedCost ? 'Better, but' : 'Not that one:';
  return {
    right: false,
    text: `${progress} pit ${pit} still costs ${tellCost(tried)}. Try another.`,
  };
}

/** One of the player's mistakes, set up again. Nothing if there is none at or after `from`. */
export function retryView(
  saved: SavedGame,
  analyses: readonly Analysis[],
  from = 0,
  answer?: string,
): object | undefined {
  const judged = judgeAll(saved, analyses);
  const mistakes = ownMistakes(saved, judged);
  const index = mistakes.findIndex((ply) => ply >= from);
  if (index < 0) return undefined;

  const { row } = saved;
  const ply = mistakes[index];
  const move = saved.match.moves[ply];
  const match = matchOf(row, ply);
  const cast = castOf(row);
  const pit = answer === undefined ? undefined : within('pit', answer, 1, match.game.rowLength);
  const verdict =
    pit === undefined ? undefined : verdictOn(match, analyses[ply], pit, judged[ply].cost);
  const board = boardView(match.game, match.position, { cast, bottom: move.side, lit: true });
  const pits = pitsOf(board, move.side);
  if (verdict?.right) markAnalysis(pits, { ...analyses[ply], line: [pit ?? 0] }, true);
  for (const playable of pits.filter((candidate) => !match.bar(candidate.pit))) {
    playable.field = { name: 'pit', value: playable.pit };
    playable.classes += ' playable';
  }
  return {
    row,
    ply,
    board,
    verdict,
    place: `Mistake ${index + 1} of ${mistakes.length}`,
    question:
      `Move ${moveNumbers(saved.match.moves)[ply]}: ${cast.names[move.side]} played pit ${move.pit}, ` +
      `which cost ${tellCost(judged[ply])}. Find a better move.`,
    next: mistakes[index + 1],
  };
}
