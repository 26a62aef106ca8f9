import { DEFAULT_GAME, GAMES } from '../../games/games.ts';
import { upTo } from '../../lists.ts';
import type { Game } from '../../rules/game.ts';
import {
  countsLanding,
  countsUpTo,
  hasFormula,
  landing,
  lapLength,
  ownPlaces,
  ringSize,
  slotOfPlace,
} from '../../rules/landing.ts';
import { SOUTH } from '../../rules/position.ts';
import { makeSetup } from '../../rules/setup.ts';
import type { Words } from '../../words/words.ts';
import { type BoardView, boardView, type Mark } from '../board/board.ts';
import { lessonNaming } from '../board/naming.ts';
import { paragraph } from '../board/note.ts';
import { placeName } from '../board/sums.ts';
import { gameTabs, type Item, type Link, type Tab } from '../http/forms.ts';
import { clockPath, clockRing } from './clock.ts';
import type { CounterView } from './counter.ts';
import { drillPath, levelTabs } from './drill.ts';
import { type RingView, ringView } from './ring.ts';
import { unitItem } from './unit.ts';
import { lapSum } from './working.ts';

/** For each pit, the counts that end in the mover's own store. */
export interface StoreTable {
  readonly caption: string;
  readonly pits: readonly number[];
  readonly rows: readonly { readonly label: string; readonly counts: readonly number[] }[];
}

interface PreviewSwitch {
  readonly on: boolean;
  readonly how: string;
}

/** What both pages about counting have. */
interface CountingView {
  readonly unit: Item;
  readonly counter: CounterView;
  readonly storeTables: readonly StoreTable[];
  readonly preview: PreviewSwitch;
}

export interface ClockView extends CountingView {
  readonly finger: { readonly text: string; readonly board: BoardView };
  readonly drill: string;
  readonly examples: readonly Link[];
  readonly calculators: readonly Item[];
  readonly eights: readonly { readonly sum: string; readonly ring: RingView }[];
}

export interface LessonView extends CountingView {
  readonly title: string;
  readonly formula: readonly string[];
  readonly tabs: readonly Tab[];
  readonly practice: readonly Item[];
}

const previewSwitch = ({ t }: Words, on: boolean): PreviewSwitch => ({
  on,
  how: t('learn.preview-how'),
});

function storeTables({ t }: Words, games: readonly Game[]): StoreTable[] {
  return games
    .filter(({ ring }) => ring.ownStore)
    .map((game) => {
      const pits = upTo(game.rowLength);
      const counts = pits.map((pit) =>
        countsUpTo(countsLanding(game, pit, ownPlaces(game)), 3 * lapLength(game)),
      );
      const rows = [0, 1, 2].map((laps) => ({
        label: laps === 0 ? t('lesson.straight') : t('lesson.after-laps', { laps }),
        counts: counts.map((each) => each[laps]),
      }));
      return { caption: t('lesson.to-store', { game: t(`game.${game.id}`) }), pits, rows };
    });
}

/** A sowing counted out on the opening board, with a number by each place that it reaches. */
function fingerCount(words: Words, game: Game, pit: number): ClockView['finger'] {
  const { start: position } = makeSetup(game);
  const seeds = position.pits[pit - 1];
  const placeOf = (count: number): number => landing(game, pit, count).place;
  const marks = new Map<number, Mark>([[pit - 1, { ring: 'playable' }]]);
  for (const count of upTo(seeds)) {
    const mark = { ring: count === seeds ? 'best' : undefined, badge: String(count) } as const;
    marks.set(slotOfPlace(game, position, SOUTH, placeOf(count)), mark);
  }
  return {
    text: words.t('learn.finger', { seeds, place: placeName(words, game, placeOf(seeds)) }),
    board: boardView(lessonNaming(words, game), { game, position }, { marks }),
  };
}

export const clockView = (
  words: Words,
  game: Game,
  counter: CounterView,
  preview: boolean,
): ClockView => ({
  finger: fingerCount(words, DEFAULT_GAME, 2),
  drill: drillPath(game, {}),
  unit: unitItem(words),
  counter,
  examples: [
    { label: '9 + 5', path: clockPath({ size: 12, from: 9, steps: 5 }) },
    { label: '3 − 5', path: clockPath({ size: 12, from: 3, steps: -5 }) },
    { label: '4 + 26', path: clockPath({ size: 12, from: 4, steps: 26 }) },
  ],
  eights: [3, 11, 19, 27].map((steps) => ({
    sum: lapSum(steps, 8),
    ring: ringView(clockRing(words, { size: 8, from: 8, steps })),
  })),
  storeTables: storeTables(words, [DEFAULT_GAME]),
  calculators: GAMES.filter(hasFormula).map(({ id }) => ({
    icon: 'calculator',
    label: words.t(`game.${id}`),
    path: `/learn/${id}`,
  })),
  preview: previewSwitch(words, preview),
});

function formulaOf({ t }: Words, game: Game): string[] {
  const { ring, rowLength } = game;
  const own = ownPlaces(game);
  const [once, twice, thrice] = upTo(3).map((laps) => laps * lapLength(game) + 1);
  return [
    t(ring.oddReverses ? 'formula.add-or-subtract' : 'formula.add'),
    ...(ring.skipsOrigin ? [t('formula.skip', { once, twice, thrice })] : []),
    ...(ring.startsAtOrigin ? [t('formula.first-back')] : []),
    t('formula.wrap', { size: ringSize(game) }),
    paragraph(
      t('formula.read', { pits: rowLength, own }),
      ring.ownStore && t('formula.store', { own }),
    ),
  ];
}

export const lessonView = (
  words: Words,
  game: Game,
  counter: CounterView,
  preview: boolean,
): LessonView => ({
  title: words.t('lesson.title', { game: words.t(`game.${game.id}`) }),
  tabs: gameTabs(words, game.id, (id) => `/learn/${id}`, hasFormula),
  counter,
  formula: formulaOf(words, game),
  storeTables: storeTables(words, [game]),
  unit: unitItem(words),
  practice: [
    ...levelTabs(words, game).map(({ label, path }): Item => ({ icon: 'crosshair', label, path })),
    { icon: 'printer', label: words.t('sheet.link'), path: `/learn/${game.id}/worksheet` },
  ],
  preview: previewSwitch(words, preview),
});
