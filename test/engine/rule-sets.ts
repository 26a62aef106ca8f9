import { GAMES, gameById } from '../../server/games/games.ts';
import { HOUSE_RULES } from '../../server/rules/house-rules.ts';
import { pick, seededRandom } from '../../server/rules/random.ts';
import { makeSetup } from '../../server/rules/setup.ts';

/** Each game with each combination of its house rules. */
const EVERY_RULE_SET = GAMES.flatMap((game) =>
  game.houseRules.reduce(
    (sets, field) =>
      sets.flatMap((set) => HOUSE_RULES[field].map((value) => ({ ...set, [field]: value }))),
    [{ game: game.id }],
  ),
);

/** The same, but that boards of other sizes have only the usual rules. */
export const RULE_SETS = EVERY_RULE_SET.filter(
  ({ game: _, pits = '6', ...rules }) =>
    pits === '6' ||
    Object.entries(rules).every(([field, value]) => value === HOUSE_RULES[field][0]),
);

/** The seed picks the seeds a pit, who starts and any random board. */
export function setupWith({ game: id, ...rules }, seed) {
  const game = gameById(id);
  const random = seededRandom(seed);
  const choices = { seeds: pick(game.seedChoices, random), first: pick([0, 1], random) };
  return makeSetup(game, { ...choices, ...rules }, random);
}
