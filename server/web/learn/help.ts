import { TOP_RUNG } from '../../engine/levels/ladder.ts';
import { LEVELS, type Level } from '../../engine/levels/levels.ts';
import { MEGABYTE } from '../../records/record.ts';
import { allSeedChoices, type Game } from '../../rules/game.ts';
import { rulesOfPlay } from '../../rules/house-rules.ts';
import { hasFormula } from '../../rules/landing.ts';
import { Match } from '../../rules/match.ts';
import { formatPosition, parsePosition } from '../../rules/notation.ts';
import { allSeeds, type Position, rowSlots, SOUTH, slotOf } from '../../rules/position.ts';
import { rulesInForce } from '../../rules/rules.ts';
import { allRules, checkRules, makeSetup, openingSeeds, type Setup } from '../../rules/setup.ts';
import { IDLE_DAYS } from '../../services/players/cleaner.ts';
import { QUOTA } from '../../services/players/quota.ts';
import type { Words } from '../../words/words.ts';
import { type BoardView, boardView, type Marks } from '../board/board.ts';
import { lessonNaming, type Naming } from '../board/naming.ts';
import { paragraph, tellEnding, tellMoves } from '../board/note.ts';
import { eventMarks } from '../board/replay.ts';
import { tellRules } from '../board/rules.ts';
import { gameTabs, type Tab } from '../http/forms.ts';
import { plainRules, plainValues, type Rule } from './rule-pictures.ts';

export interface RuleView {
  readonly heading: string;
  readonly text: string;
  readonly pictures: readonly {
    readonly label?: string;
    readonly board: BoardView;
    readonly position: Position;
    /** The slot that is about to be played. */
    readonly played?: number;
  }[];
  readonly caption?: string;
}

export interface HelpView {
  readonly title: string;
  readonly game: Game;
  readonly tabs: readonly Tab[];
  readonly back: string | undefined;
  readonly goal: string;
  /** The house rules of the game in hand. Empty for the standard rules. */
  readonly inForce: string;
  readonly row: string;
  readonly opening: BoardView;
  readonly rules: readonly RuleView[];
  readonly notes: readonly string[];
  readonly counting: string | undefined;
  readonly house: { readonly rules: readonly RuleView[]; readonly note: string } | undefined;
  readonly opponents: readonly string[];
  readonly keys: readonly (readonly [caps: readonly string[], effect: string])[];
  readonly stored: readonly string[];
  readonly quota: string;
}

/** The fewest seeds that are more than half. */
export const seedsToWin = (position: Position): number => Math.floor(allSeeds(position) / 2) + 1;

/** What a match's moves did, and who won if they ended it. */
export function tellMatch(naming: Naming, match: Match): string {
  const result = tellEnding(naming, match);
  return paragraph(
    tellMoves(naming, match.moves),
    result && naming.words.t('result.sentence', { result }),
  );
}

const dashed = (slots: number[]): Marks =>
  new Map(slots.map((slot) => [slot, { ring: 'playable' }]));

/** A picture's position with the seeds of the game in hand, where its stores can make up the difference. */
function fitted(game: Game, text: string, all: number): string {
  const position = parsePosition(game, text);
  const more = (all - allSeeds(position)) / 2;
  const stores = [position.stores[0] + more, position.stores[1] + more] as const;
  const fits = Number.isInteger(more) && Math.min(...stores) >= 0;
  return fits ? formatPosition({ ...position, stores }) : text;
}

function ruleView(naming: Naming, setup: Setup, rule: Rule): RuleView {
  const { game, rules, start } = setup;
  const { t } = naming.words;
  const { idea, text, pit } = rule;
  const all = allSeeds(start);
  const seeds =
    allSeedChoices(game).find((each) => each * start.pits.length === all) ?? game.defaultSeeds;
  const position = rule.position && fitted(game, rule.position, all);
  const match = new Match(makeSetup(game, { ...rulesOfPlay(rules), seeds, position }));
  const told = { heading: t(idea), text: t(text, plainValues(setup)) };
  if (!pit)
    return { ...told, pictures: [{ board: boardView(naming, match), position: match.position }] };
  const played = slotOf(match.position, SOUTH, pit);
  const board = boardView(naming, match, { marks: dashed([played]) });
  const { before, after } = match.play(pit);
  // "Go again" would not fit beside a store this small, and the caption says it.
  const marks = match.lastMove?.captured ? eventMarks(naming, match.moves) : undefined;
  const pictures = [
    { label: t('help.before'), board, position: before, played },
    { label: t('help.after'), board: boardView(naming, match, { marks }), position: after },
  ];
  return { ...told, pictures, caption: tellMatch(naming, match) };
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

function tellGoal({ t }: Words, setup: Setup): string {
  const all = allSeeds(setup.start);
  return paragraph(
    t('help.goal', { all, enough: seedsToWin(setup.start) }),
    all % 2 === 0 && t('help.draw', { half: all / 2 }),
  );
}

function tellLevels({ t }: Words, setup: Setup): string {
  const each = (sight: (level: Level) => number) => ({
    easy: sight(LEVELS.easy),
    medium: sight(LEVELS.medium),
    hard: sight(LEVELS.hard),
  });
  return rulesInForce(setup).relay
    ? t(
        'help.levels-avalanche',
        each(({ relays }) => relays.moves),
      )
    : t(
        'help.levels',
        each(({ turns }) => turns),
      );
}

/** The rules as they hold in a setup. `back` is the id of the game that the reader came from. */
export function helpView(language: Words, setup: Setup, back?: string): HelpView {
  const { game } = setup;
  const naming = lessonNaming(language, game);
  const { words } = naming;
  const { t } = words;
  const { about, note, house } = game.help ?? {};
  // A game's own pictures are of its usual board.
  const rules = (!game.usual && game.help?.rules) || plainRules(setup);
  const start = { ...setup.start, turn: SOUTH } as const;
  const seeds = openingSeeds(setup);
  const chosen = Object.entries(allRules(game, setup.rules)).map((rule) => rule.join('.'));
  const holds = ({ under, unless }: Rule): boolean =>
    (under?.some((each) => chosen.includes(each)) ?? true) && !(unless && chosen.includes(unless));
  const offered = (rule: Rule): RuleView => {
    const asked = Object.fromEntries((rule.under ?? []).map((each) => each.split('.')));
    return ruleView(naming, { ...setup, rules: checkRules(game, asked) }, rule);
  };
  const inForce = tellRules(words, setup.rules);
  const marks = dashed(rowSlots(start, SOUTH));
  return {
    title: t('help.title', { game: t(`game.${game.id}`) }),
    game,
    back: back && `/games/${back}`,
    tabs: gameTabs(words, game.id, (id) => `/help/${id}`),
    goal: tellGoal(words, setup),
    inForce: inForce && t('help.in-force', { rules: inForce }),
    row: paragraph(seeds !== undefined && t('help.seeds', { seeds }), t('help.row')),
    opening: boardView(naming, { game, position: start }, { lit: true, marks }),
    rules: rules.filter(holds).map((rule) => ruleView(naming, setup, rule)),
    notes: [about, note].flatMap((text) => (text ? t(text, plainValues(setup)) : [])),
    counting: hasFormula(game) ? `/learn/${game.id}` : undefined,
    house: house && {
      rules: house.rules.filter((rule) => !holds(rule)).map(offered),
      note: t(house.note, plainValues(setup)),
    },
    opponents: [
      t('help.ladder', { rungs: TOP_RUNG }),
      tellLevels(words, setup),
      t('help.expert'),
      t('help.two'),
    ],
    keys: keysOf(words, game),
    stored: [
      t('stored.settings'),
      t('stored.games'),
      t('stored.notes'),
      t('stored.tournaments'),
      t('stored.puzzles'),
      t('stored.code'),
      t('stored.idle', { days: IDLE_DAYS }),
    ],
    quota: t('stored.quota', { games: QUOTA.games, megabytes: QUOTA.bytes / MEGABYTE }),
  };
}
