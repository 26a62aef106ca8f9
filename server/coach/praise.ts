import { goesAgain } from '../rules/line.ts';
import type { Move } from '../rules/match.ts';
import { Match } from '../rules/match.ts';
import { lead } from '../rules/position.ts';
import { mostAtOnce } from './at-once.ts';
import { type Examined, isFault, isMistake, judge } from './grades.ts';
import { isOpening, type Judged } from './moments.ts';

/** A find counts only if this many of the side's choices on either side of it were sound too. */
const SOUND_NEIGHBOURS = 2;

const choicesIn = (analysis?: Examined): number[] =>
  analysis?.values.flatMap((value, index) => (value ? index + 1 : [])) ?? [];

/** It kept the game, and each of at least two other pits was a mistake that would have lost it. */
function mattered({ before, pit }: Move, analysis: Examined): boolean {
  const others = choicesIn(analysis).filter((choice) => choice !== pit);
  const loses = (choice: number): boolean => {
    const judged = judge(before, analysis, choice);
    return isMistake(judged) && judged.played.margin < 0;
  };
  return (
    others.length >= 2 && judge(before, analysis, pit).played.margin >= 0 && others.every(loses)
  );
}

/** It takes nothing, and one move and its reply make another pit look at least as good. */
function wasHidden({ match: { setup } }: Judged, move: Move): boolean {
  if (move.captured > 0 || goesAgain(move)) return false;
  const match = new Match({ ...setup, start: move.before });
  const looks = (pit: number): number =>
    match.trying(pit, ({ after, side, end }) => {
      const theirs = !end && after.turn !== side;
      return (
        lead(after, side) - (theirs ? mostAtOnce(setup, after, ({ captured }) => captured) : 0)
      );
    });
  const own = looks(move.pit);
  return match.legalPits().some((pit) => pit !== move.pit && looks(pit) >= own);
}

/** Anyone hits on the one good pit now and then. It was found only if the play round it was sound. */
function wasNoLuck({ match: { moves }, analyses, judged }: Judged, ply: number): boolean {
  return [-1, 1].every((step) => {
    for (let at = ply + step, seen = 0; moves[at] && seen < SOUND_NEIGHBOURS; at += step) {
      if (moves[at].side !== moves[ply].side || choicesIn(analyses[at]).length < 2) continue;
      const each = judged[at];
      if (!each || isFault(each)) return false;
      seen++;
    }
    return true;
  });
}

/** The only good move, where that mattered and was hard to find. */
export function deservesPraise(game: Judged, ply: number): boolean {
  const move = game.match.moves[ply];
  return (
    game.judged[ply]?.grade === 'best' &&
    !isOpening(game.match, ply) &&
    mattered(move, game.analyses[ply] as Examined) &&
    wasNoLuck(game, ply) &&
    wasHidden(game, move)
  );
}
