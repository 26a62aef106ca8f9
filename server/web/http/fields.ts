import { parse } from 'node:querystring';
import type { FastifySchemaValidationError } from 'fastify';
import Type, {
  type TEnum,
  type TObject,
  type TOptional,
  type TProperties,
  type TString,
} from 'typebox';
import { GAME_IDS } from '../../games/games.ts';
import { InputError, quote } from '../../rules/errors.ts';
import type { Fact } from '../../rules/facts.ts';
import { forEachRule } from '../../rules/house-rules.ts';
import { SIDE_IDS } from '../../rules/position.ts';

/** Reads a form body or a query string. An empty field counts as left out. */
export function parseForm(text: string): Record<string, string | string[]> {
  const fields = parse(text);
  for (const name in fields) if (fields[name] === '') delete fields[name];
  return fields as Record<string, string | string[]>;
}

/** Numbers stay text until they have passed this, because coercion would accept 0x3 and 1e0. */
export const whole: TString = Type.String({ pattern: '^[0-9]{1,9}$' });
export const text: TString = Type.String();
export const oneOf = <const T extends readonly string[]>(values: T): TEnum<T[number][]> =>
  Type.Enum([...values] as T[number][]);
/** A field that is either `on` or left out. */
export const switchField = oneOf(['on']);
export const gameField = oneOf(GAME_IDS);
export const sideField = oneOf(SIDE_IDS);
/** The setup checks these, since it knows which rules the game has. */
export const ruleFields = forEachRule(() => text);
/** The right moves so far, a digit each. */
export const pitsField: TString = Type.String({ pattern: '^[1-9]{1,40}$' });
export const idParams = Type.Object({ id: text });

/** A form whose fields may all be left out. */
export function optional<P extends TProperties>(
  fields: P,
): TObject<{ [K in keyof P]: TOptional<P[K]> }> {
  const entries = Object.entries(fields).map(([name, field]) => [name, Type.Optional(field)]);
  return Type.Object(Object.fromEntries(entries)) as never;
}

export const toNumber = (field: string | undefined): number | undefined =>
  field === undefined ? undefined : Number(field);

type Fault = FastifySchemaValidationError & { readonly data?: unknown };

const fieldOf = ({ instancePath }: Fault): string => instancePath.split('/')[1] ?? '';

/** The limit that a field is past, if nothing else is wrong with it. A pattern's limits are its `{least,most}`. */
function limitPassed(fault: Fault): Fact | undefined {
  const { keyword, params, data } = fault;
  const field = fieldOf(fault);
  if (keyword === 'maxLength')
    return { code: 'details.too-long', field, most: Number(params.limit) };
  if (keyword !== 'pattern') return undefined;
  const pattern = String(params.pattern);
  for (const { 0: count, 1: most, index } of pattern.matchAll(/,(\d+)\}/g)) {
    const before = pattern.slice(0, index);
    const unbounded = `${before},}${pattern.slice(index + count.length)}`;
    if (!new RegExp(unbounded).test(String(data))) continue;
    // A list is written as its first entry, and then a group for each of the others.
    if (/\)\{\d+$/.test(before))
      return { code: 'field.many-entries', field, most: Number(most) + 1 };
    const code = /\[0-9\]\{\d+$/.test(before) ? 'field.many-digits' : 'details.too-long';
    return { code, field, most: Number(most) };
  }
  return undefined;
}

/** Turns a schema's complaints into one that names the field, and any limit that it is past. */
export function fieldError(faults: Fault[]): InputError {
  const limit = faults.map(limitPassed).find(Boolean);
  if (limit) return new InputError(limit);
  const [{ keyword, params, data }] = faults;
  const field = fieldOf(faults[0]);
  if (keyword === 'required') {
    return new InputError({ code: 'field.missing', field: String(params.missingProperty) });
  }
  if (Array.isArray(data)) return new InputError({ code: 'field.repeated', field });
  if (keyword === 'enum') {
    const choices = (params.allowedValues as string[]).join(', ');
    return new InputError({ code: 'field.choice', field, choices, given: quote(String(data)) });
  }
  const isWhole = params.pattern === (whole as { pattern?: string }).pattern;
  return new InputError({ code: isWhole ? 'field.not-whole' : 'field.malformed', field });
}
