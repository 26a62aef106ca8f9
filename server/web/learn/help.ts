import { TOP_RUNG } from '../../ai/levels/ladder.ts';
import { LEVELS } from '../../ai/levels/levels.ts';
import { IDLE_DAYS } from '../../play/play.ts';
import { QUOTA } from '../../play/quota.ts';
import { MEGABYTE } from '../../records/record.ts';
import type { Game } from '../../rules/game.ts';
import { Match } from '../../rules/match.ts';
import { allSeeds, type Position, rowSlots, SOUTH, slotOf } from '../../rules/position.ts';
import { makeSetup } from '../../rules/setup.ts';
import type { Words } from '../../words/words.ts';
import { type BoardView, boardView, type Marks } from '../board/board.ts';
import { type Cast, lessonCast } from '../board/cast.ts';
import { paragraph, tellMoves, tellResult } from '../board/note.ts';
import { eventMarks } from '../board/replay.ts';
import { gameTabs, type Tab } from '../forms.ts';
import { CONTENT, type Rule } from './content.ts';

declare module '../views.ts' {
  interface Views {
    'learn/help': HelpView;
    'learn/rule': { readonly rule: RuleView };
  }
}

interface RuleView {
  readonly heading: string;
  readonly text: string;
  readonly pictures: readonly { readonly label?: string; readonly board: BoardView }[];
  readonly caption?: string;
}

interface HelpView {
  readonly title: string;
  readonly game: Game;
  readonly tabs: readonly Tab[];
  readonly goal: string;
  readonly row: string;
  readonly opening: BoardView;
  readonly rules: readonly RuleView[];
  readonly notes: readonly string[];
  readonly house: { readonly rules: readonly RuleView[]; readonly note: string } | undefined;
  readonly opponents: readonly string[];
  readonly keys: readonly (readonly [caps: readonly string[], effect: string])[];
  readonly stored: readonly string[];
  readonly quota: string;
}

/** The fewest seeds that are more than half. */
export const seedsToWin = (position: Position): number => Math.floor(allSeeds(position) / 2) + 1;

/** What a match's moves did, and who won if they ended it. */
export function tellMatch(cast: Cast, match: Match): string {
  const status = match.status();
  const result = status !== 'playing' && tellResult(cast, match, status);
  return paragraph(
    tellMoves(cast, match.moves),
    result && cast.words.t('result.sentence', { result }),
  );
}

const dashed = (slots: number[]): Marks =>
  new Map(slots.map((slot) => [slot, { ring: 'playable' }]));

function ruleView(cast: Cast, game: Game, { idea, text, position, pit, rules }: Rule): RuleView {
  const { t } = cast.words;
  const match = new Match(makeSetup(game, { ...rules, position }));
  const told = { heading: t(idea), text: t(text) };
  if (!pit) return { ...told, pictures: [{ board: boardView(cast, match) }] };
  const before = boardView(cast, match, { marks: dashed([slotOf(match.position, SOUTH, pit)]) });
  match.play(pit);
  // "Go again" would not fit beside a store this small, and the caption says it.
  const marks = match.lastMove?.captured ? eventMarks(cast, match.moves) : undefined;
  const pictures = [
    { label: t('help.before'), board: before },
    { label: t('help.after'), board: boardView(cast, match, { marks }) },
  ];
  return { ...told, pictures, caption: tellMatch(cast, match) };
}

const keysOf = ({ t }: Words, game: Game): HelpView['keys'] => [
  [[`1–${game.rowLength}`], t('help.key.pit')],
  [['←', '→', '↑', '↓'], t('help.key.arrows')],
  [['Enter'], t('help.key.enter')],
  [['U'], t('help.key.undo')],
  [['H'], t('help.key.hint')],
  [['B'], t('help.key.read')],
  [['N'], t('help.key.next')],
  [['←', '→', 'Home', 'End'], t('help.key.step')],
  [['E'], t('help.key.engine')],
];

export function helpView(words: Words, game: Game): HelpView {
  const cast = lessonCast(words, game);
  const { t } = cast.words;
  const { rules, note, house } = CONTENT[game.id];
  const { start } = makeSetup(game);
  const { easy, medium, hard } = LEVELS;
  const pictured = (rule: Rule): RuleView => ruleView(cast, game, rule);
  const marks = dashed(rowSlots(start, SOUTH));
  return {
    title: t('help.title', { game: t(`game.${game.id}`) }),
    game,
    tabs: gameTabs(words, game.id, (id) => `/help/${id}`),
    goal: t('help.goal', { all: allSeeds(start), enough: seedsToWin(start) }),
    row: t('help.row'),
    opening: boardView(cast, { game, position: start }, { lit: true, marks }),
    rules: rules.map(pictured),
    notes: [t(`help.${game.id}.about`), ...(note ? [t(note)] : [])],
    house: house && { rules: house.rules.map(pictured), note: t(house.note) },
    opponents: [
      t('help.ladder', { rungs: TOP_RUNG }),
      t('help.levels', { easy: easy.turns, medium: medium.turns, hard: hard.turns }),
      t('help.expert'),
      t('help.two'),
    ],
    keys: keysOf(words, game),
    stored: [
      t('stored.settings'),
      t('stored.games'),
      t('stored.notes'),
      t('stored.puzzles'),
      t('stored.code'),
      t('stored.idle', { days: IDLE_DAYS }),
    ],
    quota: t('stored.quota', { games: QUOTA.games, megabytes: QUOTA.bytes / MEGABYTE }),
  };
}
