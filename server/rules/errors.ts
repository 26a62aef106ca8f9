import type { Fact } from './facts.ts';

/** Input that cannot be a position, a setup or a record. Its fact names the cause. */
export class InputError extends Error {
  readonly fact: Fact;

  constructor(fact: Fact) {
    super(fact.code);
    this.fact = fact;
  }
}

/** Input that is past a limit on size. */
export class TooLargeError extends InputError {}

/** At most `most` characters of someone's text, and a mark if there was more. */
export function shorten(text: string, most: number): string {
  if (text.length <= most) return text;
  return `${text.slice(0, most).replace(/[\ud800-\udbff]$/, '')}…`;
}

/** Shortens outside text so that it can be quoted in a message. */
export const quote = (text: string): string => `"${shorten(text, 40)}"`;

/** A whole number, or a field that holds one, whose range a schema cannot know. */
export function within(field: string, given: string | number, least: number, most: number): number {
  const value = Number(given);
  if (value >= least && value <= most) return value;
  throw new InputError({ code: 'field.range', field, least, most, given: String(given) });
}

export function among<T extends string>(field: string, given: string, choices: readonly T[]): T {
  if (choices.includes(given as T)) return given as T;
  const values = { field, choices: choices.join(', '), given: quote(given) };
  throw new InputError({ code: 'field.choice', ...values });
}
