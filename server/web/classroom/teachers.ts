import { pathOf } from '../../exercises/course/syllabus.ts';
import { SET_LEVELS } from '../../exercises/puzzles/sets.ts';
import { THEMES } from '../../exercises/puzzles/themes.ts';
import type { Game } from '../../rules/game.ts';
import { hasFormula } from '../../rules/landing.ts';
import { makeSetup } from '../../rules/setup.ts';
import { hasSets } from '../../services/puzzles/shipped.ts';
import type { Words } from '../../words/words.ts';
import { type Picture, pictureOf } from '../board/picture.ts';
import { lessonPath, standardGame } from '../course/addresses.ts';
import { demonstrationPicture, iconOf, isLesson } from '../course/steps.ts';
import { type Action, gameTabs, type Link, pathWith, type Tab } from '../http/forms.ts';
import type { Icon } from '../http/icons.ts';
import { cardOf } from '../play/gallery.ts';
import { SETS, setFields } from '../puzzles/set.ts';

/** A sheet, with a likeness of its page: some boards, or else a table to fill in. */
export interface SheetCard extends Link {
  readonly boards: readonly Picture[];
  readonly icon?: Icon;
}

export interface TeachersView {
  readonly game: Game;
  readonly tabs: readonly Tab[];
  /** For each theme, the levels that have ten puzzles. */
  readonly sets: readonly {
    readonly theme: string;
    readonly levels: readonly (Link | undefined)[];
  }[];
  readonly sheets: readonly SheetCard[];
  readonly lessons: readonly SheetCard[];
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
  const [portrait, opening] = [cardOf(words, game).picture, pictureOf(game, makeSetup(game).start)];
  const counting = {
    label: t('teachers.counting'),
    path: `/learn/${game.id}/worksheet`,
    boards: [opening, opening],
  };
  return {
    game,
    tabs: gameTabs(words, game.id, (id) => pathWith('/learn/teachers', { game: id })),
    sets: sets.filter(({ levels }) => levels.some(Boolean)),
    sheets: [
      {
        label: t('teachers.rules'),
        path: `/help/${game.id}?print=on`,
        boards: [portrait, opening],
      },
      { label: t('paper.scoresheet'), path: `/learn/${game.id}/scoresheet`, boards: [] },
      ...(hasFormula(game) ? [counting] : []),
      { label: t('teachers.unit-sheet'), path: '/learn/arithmetic?print=on', boards: [opening] },
      { label: t('teachers.unit-plan'), path: '/learn/arithmetic?print=plan', boards: [] },
    ],
    lessons: pathOf(game)
      .filter(isLesson)
      .map((id) => ({
        label: t(`coach.${id}.name`),
        path: lessonPath(game, id, { print: 'on' }),
        icon: iconOf(id),
        boards: [demonstrationPicture(game, id)],
      })),
    twoPlayers: {
      id: 'two-players',
      icon: 'users',
      label: t('teachers.start-game'),
      ...standardGame(game, 'human'),
    },
  };
}
