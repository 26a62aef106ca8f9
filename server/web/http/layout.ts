import { DEFAULT_GAME, gameById } from '../../games/games.ts';
import type { Game, GameId } from '../../rules/game.ts';
import { OPTIONS, type Options } from '../../store/tables/preferences.ts';
import type { Languages } from '../../words/languages.ts';
import type { Words } from '../../words/words.ts';
import { type Choice, choice, pathWith, type Tab } from './forms.ts';

/** The menu. Each entry keeps the game of the page that it is pressed on, but Learn goes back to a course that is being taken. */
const SECTIONS = {
  play: () => '/',
  puzzles: (game) => pathWith('/puzzles', { game: game?.puzzles && game.id }),
  learn: (game) => (game?.course ? `/learn/${game.id}/course` : '/learn'),
  analyse: (game) => pathWith('/analysis', { game: game?.id }),
  games: () => '/games',
  help: (game) => (game ? `/help/${game.id}` : '/help'),
  you: () => '/you',
} satisfies Record<string, (game?: Game) => string>;
type Section = keyof typeof SECTIONS;
const LESSER: readonly Section[] = ['help', 'you'];

/** What a page tells the layout about itself. */
export interface Frame {
  readonly title: string;
  /** For search results and pasted links. Without it, the page has that of its section. */
  readonly description?: string;
  readonly section?: Section;
  readonly game?: GameId;
  /** It fills one screen, and does not scroll. */
  readonly screen?: boolean;
  /** What it shows depends on the visitor's day. */
  readonly dated?: boolean;
  /** Without JavaScript, the page goes to this path in a moment. */
  readonly refresh?: string;
}

export interface LayoutView extends Frame {
  readonly description: string;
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

function describe({ t }: Words, { section, game = DEFAULT_GAME.id }: Frame): string {
  const { help } = gameById(game);
  const values = { game: t(`game.${game}`), about: help ? t(help.summary) : '' };
  return section ? t(`describe.${section}`, values) : t('site.description');
}

export function layoutView(
  words: Words,
  frame: Frame,
  options: Options,
  languages: Languages,
  course: GameId | undefined,
): LayoutView {
  const { t, language } = words;
  const sections = Object.keys(SECTIONS) as Section[];
  const gameFor = (section: Section): Game | undefined => {
    const id =
      section === 'learn' && frame.section !== 'learn' ? (course ?? frame.game) : frame.game;
    return id && gameById(id);
  };
  const tab = (section: Section): Tab => ({
    label: t(`menu.${section}`),
    path: SECTIONS[section](gameFor(section)),
    current: section === frame.section,
  });
  return {
    ...frame,
    description: frame.description ?? describe(words, frame),
    language,
    options,
    menu: sections.filter((section) => !LESSER.includes(section)).map(tab),
    lesserMenu: LESSER.map(tab),
    choices: (Object.keys(OPTIONS) as (keyof Options)[]).map((name) =>
      choice(name, t(`option.${name}`), options[name], OPTIONS[name], (value) =>
        t(`option.${value}`),
      ),
    ),
    languages: Object.entries(languages).map(([id, each]) => ({
      id,
      name: each.t('language.name'),
      current: each.language === language,
    })),
  };
}
