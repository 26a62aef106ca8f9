import { THEMES, type Theme } from '../../exercises/puzzles/themes.ts';
import type { Game } from '../../rules/game.ts';
import { withTheme } from '../../services/puzzles/puzzles.ts';
import type { Words } from '../../words/words.ts';
import { gameTabs, pathWith, type Tab } from '../http/forms.ts';

/** The ways to other puzzles. */
export interface Chooser {
  readonly daily: string;
  readonly streak: number;
  readonly games: readonly Tab[];
  readonly themes: readonly Tab[];
}

export function chooserFor(language: Words, game: Game, streak: number, theme?: Theme): Chooser {
  const words = language.at(game);
  const themes = THEMES.filter((each) => withTheme(game, each).length > 0);
  return {
    daily: pathWith('/puzzles/daily', { game: game.id }),
    streak,
    games: gameTabs(
      words,
      game.id,
      (id) => pathWith('/puzzles', { game: id }),
      ({ puzzles }) => puzzles,
    ),
    themes: [undefined, ...themes].map((each) => ({
      label: words.t(each ? `theme.${each}` : 'puzzle.any-theme'),
      path: pathWith('/puzzles', { game: game.id, theme: each }),
      current: each === theme,
    })),
  };
}
