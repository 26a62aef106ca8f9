import { OPPONENT_NAMES } from '../../play/names.ts';
import type { Preferences } from '../../play/preferences.ts';
import type { SavedGame } from '../../play/saved-game.ts';
import type { Game } from '../../rules/game.ts';
import {
  type AskedRules,
  choicesInForce,
  choicesOf,
  HOUSE_RULES,
  type HouseRules,
} from '../../rules/house-rules.ts';
import { SIDE_IDS, type Side } from '../../rules/position.ts';
import type { Opponent } from '../../store/games.ts';
import { ENGLISH } from '../../words/words.ts';

/** A group of radio buttons, as views/parts/choice.eta draws it. */
export interface Choice {
  readonly name: string;
  readonly legend: string;
  readonly chosen: string;
  readonly options: readonly { readonly value: string; readonly label: string }[];
}

function choice(
  name: string,
  legend: string,
  chosen: string,
  labels: Record<string, string>,
): Choice {
  return {
    name,
    legend,
    chosen,
    options: Object.entries(labels).map(([value, label]) => ({ value, label })),
  };
}

export const ruleChoices = (game: Game, rules: AskedRules): Choice[] =>
  game.houseRules
    .filter((field) => field === 'capture' || field === 'leftovers')
    .map((field) => ({
      name: field,
      legend: ENGLISH.t(`rule.${field}`),
      chosen: rules[field] ?? HOUSE_RULES[field][0],
      options: choicesOf(field)
        .filter((each) => each !== 'capture.avalanche')
        .map((each) => ({ value: each.split('.')[1], label: ENGLISH.t(`rule.${each}`) })),
    }));

export const ruleLabels = (rules: HouseRules): string[] =>
  choicesInForce(rules).map((each) => ENGLISH.t(`rule.${each}`));

/** What to ask before playing on from a set position. */
export const seatChoices = (opponent: Opponent, seat: Side): Choice[] => [
  choice('opponent', 'Opponent', opponent, OPPONENT_NAMES),
  choice('seat', 'You play', SIDE_IDS[seat], { south: 'South', north: 'North' }),
];

export function newGameView({ row, match: { game } }: SavedGame, preferences: Preferences): object {
  const saved = preferences.games[game.id] ?? {};
  const seeds = Object.fromEntries(game.seedChoices.map((amount) => [amount, String(amount)]));
  return {
    choices: [
      choice('opponent', 'Opponent', row.opponent, OPPONENT_NAMES),
      choice('seeds', 'Seeds a pit', String(saved.seeds ?? game.defaultSeeds), seeds),
      choice('first', 'Who starts', saved.first ?? 'south', {
        south: 'You, or Player 1',
        north: 'The opponent',
      }),
    ].filter(({ options }) => options.length > 1),
    houseRules: ruleChoices(game, saved),
    houseRulesInForce: row.rules !== '',
  };
}
