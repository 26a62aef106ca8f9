import type { Game } from '../../rules/game.ts';
import {
  type AskedRules,
  choicesInForce,
  choicesOf,
  HOUSE_RULES,
  type HouseRules,
  type RuleField,
} from '../../rules/house-rules.ts';
import type { Words } from '../../words/words.ts';
import type { Choice } from '../http/forms.ts';

export const ruleChoices = (
  { t }: Words,
  fields: Game['houseRules'],
  rules: AskedRules,
): Choice[] =>
  fields.map((field: RuleField) => ({
    name: field,
    legend: t(`rule.${field}`),
    chosen: rules[field] ?? HOUSE_RULES[field][0],
    options: (field === 'pits' ? choicesOf(field).sort() : choicesOf(field)).map((each) => ({
      value: each.split('.')[1],
      label: t(`rule.${each}`),
    })),
  }));

/** Empty for the standard rules. */
export const tellRules = ({ t }: Words, rules: HouseRules): string =>
  choicesInForce(rules)
    .map((each) => t(`rule.${each}`))
    .join(' · ');

export function tellDirection({ t }: Words, { ring, clockwise }: Game): string {
  if (ring.oddReverses) return t('board.both-ways');
  return t(clockwise ? 'board.clockwise' : 'board.anticlockwise');
}
