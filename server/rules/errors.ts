/** Input that cannot be a position, a setup or a record. The message names the cause. */
export class InputError extends Error {}

/** Shortens outside text so that it can be quoted in a message. */
export function quote(text: string): string {
  return `"${text.length > 40 ? `${text.slice(0, 40)}…` : text}"`;
}
