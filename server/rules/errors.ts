/** Input that cannot be a position, a setup or a record. The message names the cause. */
export class InputError extends Error {}

/** Shortens outside text so that it can be quoted in a message. */
export function quote(text: string): string {
  return `"${text.length > 40 ? `${text.slice(0, 40)}…` : text}"`;
}

/** A whole number, or a field that holds one, whose range a schema cannot know. */
export function within(name: string, field: string | number, least: number, most: number): number {
  const value = Number(field);
  if (value >= least && value <= most) return value;
  throw new InputError(`${name} must be from ${least} to ${most}, not ${field}`);
}
