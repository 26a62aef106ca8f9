import { syllabusOf } from '../../exercises/course/syllabus.ts';
import { SET_LEVELS } from '../../exercises/puzzles/sets.ts';
import { THEMES } from '../../exercises/puzzles/themes.ts';
import type { Game } from '../../rules/game.ts';
import { hasSets } from '../../services/puzzles/shipped.ts';
import type { Words } from '../../words/words.ts';
import { lessonPath, standardGame } from '../course/addresses.ts';
import { type Action, gameTabs, type Link, pathWith, type Tab } from '../http/forms.ts';
import { SETS, setFields } from '../puzzles/set.ts';

export interface TeachersView {
  readonly game: Game;
  readonly tabs: readonly Tab[];
  /** For each theme, the levels that have ten puzzles. */
  readonly sets: readonly {
    readonly theme: string;
    readonly levels: readonly (Link | undefined)[];
  }[];
  readonly lessons: readonly Link[];
  readonly twoPlayers: Action;
}

export function teachersView(words: Words, game: Game): TeachersView {
  const { t } = words;
  const sets = [undefined, ...THEMES].map((theme) => ({
    theme: t(theme ? `theme.${theme}` : 'puzzle.any-theme'),
    levels: SET_LEVELS.map((level) =>
      hasSets({ game, level, theme })
        ? {
            label: t(`set.level.${level}`),
            path: pathWith(SETS, { ...setFields({ game, level, theme, set: 1 }), print: 'on' }),
          }
        : undefined,
    ),
  }));
  return {
    game,
    tabs: gameTabs(words, game.id, (id) => pathWith('/learn/teachers', { game: id })),
    sets: sets.filter(({ levels }) => levels.some(Boolean)),
    lessons: syllabusOf(game).map(({ id }) => ({
      label: t(`coach.${id}.name`),
      path: lessonPath(game, id, { print: 'on' }),
    })),
    twoPlayers: {
      id: 'two-players',
      label: t('teachers.start-game'),
      ...standardGame(game, 'human'),
    },
  };
}
