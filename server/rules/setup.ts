import { InputError, quote } from './errors.ts';
import {
  type EndReason,
  type Game,
  HOUSE_RULE_FIELDS,
  type HouseRuleField,
  type HouseRules,
} from './game.ts';
import { gameById } from './games.ts';
import { formatPosition, parsePosition } from './notation.ts';
import { NO_TUZDYK, other, type Position, rowSeeds, type Side, SOUTH } from './position.ts';

/** Everything that is fixed before the first move. */
export interface Setup {
  readonly game: Game;
  readonly rules: HouseRules;
  readonly start: Position;
}

export interface SetupChoices extends HouseRules {
  readonly seeds?: number;
  readonly first?: Side;
  /** Overrides `seeds` and `first`. */
  readonly position?: string;
}

/** A setup as plain text, for a database row or a message to another thread. */
export interface SetupText {
  readonly game: string;
  /** As `formatRules` writes them. */
  readonly rules: string;
  readonly start: string;
}

export const END_REASONS: Record<EndReason, string> = {
  'row-empty': 'a row is empty',
  cleared: 'the pits are empty',
  majority: 'a store holds more than half of the seeds',
  'cannot-feed': 'the side to move cannot feed the other',
  repetition: 'a position came round a second time',
};

export function openingPosition(game: Game, seeds: number, turn: Side): Position {
  const pits = new Array<number>(2 * game.rowLength).fill(seeds);
  return { pits, stores: [0, 0], turn, tuzdyks: [NO_TUZDYK, NO_TUZDYK] };
}

/** The seeds a pit if the game starts from one of its usual openings. */
export function openingSeeds({ game, start }: Setup): number | undefined {
  const seeds = start.pits[0];
  const even = start.pits.every((count) => count === seeds);
  const unplayed = even && start.stores.every((count) => count === 0);
  return unplayed && game.seedChoices.includes(seeds) ? seeds : undefined;
}

export function checkRules(game: Game, choices: HouseRules): HouseRules {
  const rules: Partial<Record<HouseRuleField, string>> = {};
  for (const field of HOUSE_RULE_FIELDS) {
    const value = choices[field];
    if (value === undefined) continue;
    const rule = game.houseRules?.find((candidate) => candidate.field === field);
    if (!rule) throw new InputError(`${field} is not a rule that ${game.name} has`);
    const values = rule.choices.map((choice) => choice.value);
    if (!values.includes(value)) {
      throw new InputError(`${field} must be one of ${values.join(', ')}, not ${quote(value)}`);
    }
    if (value !== values[0]) rules[field] = value;
  }
  return rules;
}

function playablePosition(game: Game, rules: HouseRules, text: string): Position {
  const position = parsePosition(game, text);
  const ending = game.ending(position, rules);
  if (ending) {
    throw new InputError(`position is a game that is already over: ${END_REASONS[ending.reason]}`);
  }
  const passedOver = rowSeeds(position, position.turn) === 0;
  return passedOver ? { ...position, turn: other(position.turn) } : position;
}

/** Checks what someone asked for, and throws an InputError that names the field at fault. */
export function makeSetup(game: Game, choices: SetupChoices = {}): Setup {
  const { seeds = game.defaultSeeds, first = SOUTH, position } = choices;
  const rules = checkRules(game, choices);
  if (position !== undefined) {
    return { game, rules, start: playablePosition(game, rules, position) };
  }
  if (!game.seedChoices.includes(seeds)) {
    const allowed = game.seedChoices.join(', ').replace(/, (\d+)$/, ' or $1');
    throw new InputError(`seeds must be ${allowed} in ${game.name}, not ${seeds}`);
  }
  return { game, rules, start: openingPosition(game, seeds, first) };
}

/** `capture=empty&leftovers=play-on`, or nothing for the standard rules. */
export const formatRules = (rules: HouseRules): string =>
  HOUSE_RULE_FIELDS.filter((field) => rules[field])
    .map((field) => `${field}=${rules[field]}`)
    .join('&');

export const parseRules = (text: string): HouseRules =>
  text ? Object.fromEntries(new URLSearchParams(text)) : {};

/** Every house rule of the game with its value, the defaults included. */
export const allRules = (game: Game, rules: HouseRules): HouseRules =>
  Object.fromEntries(
    (game.houseRules ?? []).map(({ field, choices }) => [field, rules[field] ?? choices[0].value]),
  );

export const ruleLabels = (game: Game, rules: HouseRules): string[] =>
  (game.houseRules ?? []).flatMap(({ field, choices }) =>
    choices.filter(({ value }) => value === rules[field]).map(({ label }) => label),
  );

export const formatSetup = ({ game, rules, start }: Setup): SetupText => ({
  game: game.id,
  rules: formatRules(rules),
  start: formatPosition(start),
});

export function parseSetup(text: SetupText): Setup {
  const game = gameById(text.game);
  return { game, rules: parseRules(text.rules), start: parsePosition(game, text.start) };
}
