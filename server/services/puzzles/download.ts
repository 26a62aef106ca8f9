import { GAME_IDS } from '../../games/games.ts';
import type { Store } from '../../store/store.ts';
import { formatDay } from '../days.ts';
import { ratingAfter } from './rating.ts';

const dateOf = (due: number | null): string | null => (due === null ? null : formatDay(due));

/** A player's progress with puzzles, as it is downloaded. */
export function puzzleData({ puzzles, practice }: Store, player: number): unknown {
  const played = GAME_IDS.map((game) => puzzles.tries(player, game)).filter(([first]) => first);
  const dailies = puzzles.dailies(player);
  const answered = practice.all(player);
  return {
    ratings: Object.fromEntries(played.map((tries) => [tries[0].game, ratingAfter(tries).rating])),
    tries: played.flat().map((first) => ({ ...first, time: new Date(first.time).toISOString() })),
    dailies: dailies.map(({ day }) => formatDay(day)),
    dailiesEnded: dailies.map(({ ends }) => new Date(ends).toISOString()),
    mistakes: answered
      .filter(({ ply }) => ply !== null)
      .map(({ id, ply, streak, due }) => ({ game: id, ply, streak, due: dateOf(due) })),
    answers: answered
      .filter(({ ply }) => ply === null)
      .map(({ id, streak, due }) => ({ id, streak, due: dateOf(due) })),
  };
}
