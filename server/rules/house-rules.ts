/**
 * Every house rule, with its values. The first value is the default. Forms, schemas, flags and
 * record tags follow from this table, and a game lists the fields that it has.
 */
export const HOUSE_RULES = {
  capture: ['standard', 'empty', 'opposite', 'none', 'avalanche'],
  ends: ['any-row', 'own-turn'],
  leftovers: ['owner', 'emptied', 'play-on'],
  board: ['classic', 'random'],
  pits: ['6', '4', '5', '7'],
  repetition: ['any', 'both-rows'],
} as const;

export type RuleField = keyof typeof HOUSE_RULES;
export type RuleValue<F extends RuleField> = (typeof HOUSE_RULES)[F][number];
export const RULE_FIELDS = Object.keys(HOUSE_RULES) as readonly RuleField[];

/** The house rules in force. A rule at its default is left out. */
export type HouseRules = { readonly [F in RuleField]?: RuleValue<F> };

/** House rules as someone gave them, before they are checked. */
export type AskedRules = { readonly [F in RuleField]?: string };

/** One value of one rule, such as `capture.empty`. */
export type RuleChoice = { [F in RuleField]: `${F}.${RuleValue<F>}` }[RuleField];

/** An object with an entry for every rule, such as the fields of a schema. */
export const forEachRule = <T>(make: (field: RuleField) => T): Record<RuleField, T> =>
  Object.fromEntries(RULE_FIELDS.map((field) => [field, make(field)])) as Record<RuleField, T>;

export const choicesOf = (field: RuleField): RuleChoice[] =>
  HOUSE_RULES[field].map((value) => `${field}.${value}` as RuleChoice);

export const choicesInForce = (rules: HouseRules): RuleChoice[] =>
  RULE_FIELDS.flatMap((field) => (rules[field] ? (`${field}.${rules[field]}` as RuleChoice) : []));

/** Without the rule that only lays out the first position. */
export const rulesOfPlay = ({ board: _, ...rules }: HouseRules): Omit<HouseRules, 'board'> => rules;

/** `capture=empty&leftovers=play-on`, or nothing for the standard rules. */
export const formatRules = (rules: HouseRules): string =>
  RULE_FIELDS.filter((field) => rules[field])
    .map((field) => `${field}=${rules[field]}`)
    .join('&');

export const parseRules = (text: string): HouseRules =>
  text ? Object.fromEntries(new URLSearchParams(text)) : {};
