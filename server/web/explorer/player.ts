import { Match } from '../../rules/match.ts';
import { other, SIDE_IDS, type Side } from '../../rules/position.ts';
import { nameKey, type Results } from '../../services/explorer/entry.ts';
import type { PlayerGames } from '../../services/explorer/explorer.ts';
import { type Opening, type Profile, scoreOf } from '../../services/explorer/profile.ts';
import type { Words } from '../../words/words.ts';
import { tellRules } from '../board/rules.ts';
import { type Link, pathWith } from '../http/forms.ts';
import { analysisLink } from '../study/study-board.ts';
import {
  barOf,
  type GameLink,
  gameLink,
  playerLinks,
  type ResultBar,
  tellOpening,
} from './parts.ts';

interface LineView extends Link {
  readonly games: number;
  readonly score: string;
}

interface SideView {
  readonly heading: string;
  readonly tally: string;
  readonly bar: ResultBar;
  readonly explore: string;
  readonly tables: readonly { readonly caption: string; readonly lines: readonly LineView[] }[];
}

export interface PlayerView {
  readonly name: string;
  readonly kinds: readonly { readonly heading: string; readonly sides: readonly SideView[] }[];
  readonly latest: readonly GameLink[];
  readonly all: string;
}

function tellScore({ percent }: Words, results: Results, side: Side): string {
  const score = scoreOf(results, side);
  return Number.isNaN(score) ? '–' : percent(score);
}

function sidesOf(words: Words, name: string, { setup, sides }: Profile): SideView[] {
  const { t } = words;
  return sides.map(({ side, results, firstMoves, worstLines }) => {
    // Whoever prepares for this player sits opposite.
    const fields = {
      explore: 'on',
      player: name,
      side: SIDE_IDS[side],
      flip: side ? undefined : 'on',
    };
    const lineOf = (opening: Opening): LineView => ({
      label: tellOpening(new Match(setup, opening.line)),
      path: analysisLink(setup, opening.line, fields),
      games: opening.games,
      score: tellScore(words, opening, side),
    });
    const [wins, losses] = [results[SIDE_IDS[side]], results[SIDE_IDS[other(side)]]];
    return {
      heading: t('player.as', { side: t(`side.${SIDE_IDS[side]}`), games: results.games }),
      tally: `${t('play.tally', { wins, losses, draws: results.draw })} · ${tellScore(words, results, side)}`,
      bar: barOf(words, results, side),
      explore: analysisLink(setup, '', fields),
      tables: [
        { caption: t('player.first-moves'), lines: firstMoves.map(lineOf) },
        { caption: t('player.worst-lines'), lines: worstLines.map(lineOf) },
      ].filter(({ lines }) => lines.length > 0),
    };
  });
}

export function playerView(
  words: Words,
  typed: string,
  { profiles, latest }: PlayerGames,
): PlayerView {
  const name =
    latest.flatMap(playerLinks).find(({ label }) => nameKey(label) === nameKey(typed))?.label ??
    typed;
  return {
    name,
    kinds: profiles.map((profile) => {
      const { game, rules } = profile.setup;
      return {
        heading: [words.t(`game.${game.id}`), tellRules(words, rules)].filter(Boolean).join(' · '),
        sides: sidesOf(words.at(game), name, profile),
      };
    }),
    latest: latest.map((game) => gameLink(words, game, `/games/${game.id}/study`)),
    all: pathWith('/games', { q: name }),
  };
}
