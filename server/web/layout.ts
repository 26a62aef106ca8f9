import type { GameId } from '../rules/game.ts';
import { OPTIONS, type Options } from '../store/preferences.ts';
import type { Languages } from '../words/languages.ts';
import type { Words } from '../words/words.ts';
import { type Choice, choice, pathWith, type Tab } from './forms.ts';

declare module './views.ts' {
  interface Views {
    layout: { readonly site: LayoutView; readonly signedOut: boolean; readonly body: string };
    'parts/options': { readonly site: LayoutView };
  }
}

/** The menu. Each entry keeps the game of the page that it is pressed on. */
const SECTIONS = {
  play: () => '/',
  puzzles: (game) => pathWith('/puzzles', { game }),
  learn: () => '/learn',
  analyse: (game) => pathWith('/analysis', { game }),
  games: () => '/games',
  help: (game) => (game ? `/help/${game}` : '/help'),
  you: () => '/you',
} satisfies Record<string, (game?: GameId) => string>;
type Section = keyof typeof SECTIONS;
const LESSER: readonly Section[] = ['help', 'you'];

/** What a page tells the layout about itself. */
export interface Frame {
  readonly title: string;
  readonly section?: Section;
  readonly game?: GameId;
  /** It fills one screen, and does not scroll. */
  readonly screen?: boolean;
  /** Without JavaScript, the page goes to this path in a moment. */
  readonly refresh?: string;
}

export interface LayoutView extends Frame {
  readonly language: string;
  readonly options: Options;
  readonly menu: readonly Tab[];
  readonly lesserMenu: readonly Tab[];
  readonly choices: readonly Choice[];
  readonly languages: readonly {
    readonly id: string;
    readonly name: string;
    readonly current: boolean;
  }[];
}

export function layoutView(
  { t, language }: Words,
  frame: Frame,
  options: Options,
  languages: Languages,
): LayoutView {
  const sections = Object.keys(SECTIONS) as Section[];
  const tab = (section: Section): Tab => ({
    label: t(`menu.${section}`),
    path: SECTIONS[section](frame.game),
    current: section === frame.section,
  });
  return {
    ...frame,
    language,
    options,
    menu: sections.filter((section) => !LESSER.includes(section)).map(tab),
    lesserMenu: LESSER.map(tab),
    choices: (Object.keys(OPTIONS) as (keyof Options)[]).map((name) =>
      choice(name, t(`option.${name}`), options[name], OPTIONS[name], (value) =>
        t(`option.${value}`),
      ),
    ),
    languages: Object.entries(languages).map(([id, words]) => ({
      id,
      name: words.t('language.name'),
      current: words.language === language,
    })),
  };
}
