/* What the explorer's panel and a player's page both show. */

import { OUTCOMES } from '../../records/result.ts';
import { moveNumbers } from '../../rules/line.ts';
import type { Match } from '../../rules/match.ts';
import { other, SIDE_IDS, type Side, type SideId, SOUTH } from '../../rules/position.ts';
import type { Results } from '../../services/explorer/entry.ts';
import { dayOf } from '../../services/games/saved-game.ts';
import type { StoredGame } from '../../store/tables/stored-game.ts';
import type { Words } from '../../words/words.ts';
import { moveText } from '../board/moves.ts';
import { namingOf, tellDate } from '../board/naming.ts';
import { type Link, pathWith } from '../http/forms.ts';

/** How some games ended: wins for one side, draws, and wins for the other. */
export interface ResultBar {
  readonly label: string;
  /** Each from and to a percentage of the finished games. */
  readonly parts: readonly {
    readonly name: SideId | 'draw';
    readonly from: number;
    readonly width: number;
    readonly text: string;
  }[];
}

export interface GameLink extends Link {
  readonly detail: string;
}

/** A narrower part has no room for its figure. */
const ROOM_FOR_TEXT = 24;

export function barOf({ t, percent }: Words, results: Results, first: Side = SOUTH): ResultBar {
  const finished = results.games - results.playing;
  let from = 0;
  const parts = ([SIDE_IDS[first], 'draw', SIDE_IDS[other(first)]] as const)
    .filter((name) => results[name] > 0)
    .map((name) => {
      const share = (100 * results[name]) / finished;
      const width = Math.round(10 * share) / 10;
      from += width;
      return {
        name,
        from: from - width,
        width,
        text: width < ROOM_FOR_TEXT ? '' : percent(share / 100),
      };
    });
  return { label: t('explorer.results', results), parts };
}

export function gameLink(words: Words, game: StoredGame, path: string): GameLink {
  const { heading, origin, status } = game;
  const date = heading.date ?? (origin !== 'import' && dayOf(game));
  return {
    path,
    label: namingOf(words, game).names.join(' – '),
    detail: [status === 'draw' ? '½-½' : OUTCOMES[status], date && tellDate(words, date)]
      .filter(Boolean)
      .join(' · '),
  };
}

/** A line from the start, with its move numbers. The moves of one turn are joined by hyphens. */
export function tellOpening({ game, moves }: Match): string {
  const numbers = moveNumbers(moves);
  const before = (ply: number): string => {
    if (numbers[ply] !== numbers[ply - 1]) return `${ply > 0 ? ', ' : ''}${numbers[ply]}.\u00a0`;
    return moves[ply].side === moves[ply - 1].side ? '-' : ' ';
  };
  return moves.map((move, ply) => before(ply) + moveText(game, move)).join('');
}

export const playerPath = (name: string): string => pathWith('/players', { name });

/** The people that a game names. */
export const playerLinks = ({ heading }: StoredGame): Link[] =>
  [heading.south, heading.north].flatMap((name) =>
    name ? { label: name, path: playerPath(name) } : [],
  );
