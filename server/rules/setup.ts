import { endingOf } from './ending.ts';
import { among, InputError } from './errors.ts';
import { gameName } from './facts.ts';
import { allSeedChoices, type Game, withPits } from './game.ts';
import {
  type AskedRules,
  formatRules,
  HOUSE_RULES,
  type HouseRules,
  RULE_FIELDS,
} from './house-rules.ts';
import { formatPosition, parsePosition } from './notation.ts';
import {
  NO_TUZDYK,
  other,
  type Position,
  rowLength,
  rowSeeds,
  type Side,
  SOUTH,
} from './position.ts';
import type { Random } from './random.ts';
import { rulesInForce } from './rules.ts';

/** Everything that is fixed before the first move. */
export interface Setup {
  readonly game: Game;
  readonly rules: HouseRules;
  readonly start: Position;
}

export interface SetupChoices extends AskedRules {
  readonly seeds?: number;
  readonly first?: Side;
  /** Overrides `seeds`, `first` and `pits`. */
  readonly position?: string;
}

/** A setup as plain text, for a database row or a message to another thread. */
export interface SetupText {
  readonly game: string;
  /** As `formatRules` writes them. */
  readonly rules: string;
  readonly start: string;
}

export function openingPosition(game: Game, seeds: number, turn: Side): Position {
  const pits = new Array<number>(2 * game.rowLength).fill(seeds);
  return { pits, stores: [0, 0], turn, tuzdyks: [NO_TUZDYK, NO_TUZDYK] };
}

/** The seeds a pit if the game starts from one of its usual openings. */
export function openingSeeds({ game, start }: Setup): number | undefined {
  const seeds = start.pits[0];
  const even = start.pits.every((count) => count === seeds);
  const unplayed = even && start.stores.every((count) => count === 0);
  return unplayed && allSeedChoices(game).includes(seeds) ? seeds : undefined;
}

/** Each row has its usual seeds, at least one a pit, and North's pits are as South's. */
function randomPosition(game: Game, seeds: number, turn: Side, random: Random): Position {
  const row = new Array<number>(game.rowLength).fill(1);
  for (let left = game.rowLength * (seeds - 1); left > 0; left--) {
    row[Math.floor(random() * game.rowLength)]++;
  }
  return { ...openingPosition(game, seeds, turn), pits: [...row, ...row] };
}

export function checkRules(game: Game, asked: AskedRules): HouseRules {
  const rules: Record<string, string> = {};
  for (const field of RULE_FIELDS) {
    const value = asked[field];
    if (value === undefined) continue;
    if (!game.houseRules.includes(field)) {
      throw new InputError({ code: 'setup.no-such-rule', field, game: gameName(game) });
    }
    if (among(field, value, HOUSE_RULES[field]) !== HOUSE_RULES[field][0]) rules[field] = value;
  }
  return rules;
}

function setupFrom(named: Game, { pits: _, ...asked }: HouseRules, text: string): Setup {
  const position = parsePosition(named, text);
  const game = withPits(named, rowLength(position));
  const rules = game.usual ? checkRules(game, { ...asked, pits: `${game.rowLength}` }) : asked;
  const ending = endingOf(position, game.ring, rulesInForce({ game, rules }));
  if (ending) {
    throw new InputError({ code: 'position.over', reason: { code: `ending.${ending.reason}` } });
  }
  const passedOver = rowSeeds(position, position.turn) === 0;
  const start = passedOver ? { ...position, turn: other(position.turn) } : position;
  return { game, rules, start };
}

/**
 * Checks what someone asked for, and throws an InputError that names the field at fault. A random
 * board needs either its position or a source of chance.
 */
export function makeSetup(named: Game, choices: SetupChoices = {}, random?: Random): Setup {
  const { seeds = named.defaultSeeds, first = SOUTH, position } = choices;
  const rules = checkRules(named, choices);
  if (position !== undefined) return setupFrom(named, rules, position);
  const game = withPits(named, rules.pits);
  if (!allSeedChoices(game).includes(seeds)) {
    const allowed = { or: allSeedChoices(game) };
    throw new InputError({ code: 'setup.seeds', allowed, game: gameName(game), given: seeds });
  }
  if (rules.board !== 'random') return { game, rules, start: openingPosition(game, seeds, first) };
  if (!random) throw new InputError({ code: 'setup.random-board' });
  return { game, rules, start: randomPosition(game, seeds, first, random) };
}

/** Every house rule of the game with its value, the defaults included. */
export const allRules = (game: Game, rules: AskedRules): AskedRules =>
  Object.fromEntries(
    game.houseRules.map((field) => [field, rules[field] ?? HOUSE_RULES[field][0]]),
  );

export const formatSetup = ({ game, rules, start }: Setup): SetupText => ({
  game: game.id,
  rules: formatRules(rules),
  start: formatPosition(start),
});
