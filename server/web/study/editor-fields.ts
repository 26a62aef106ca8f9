/** What the position editor sends, and which of its boxes are at fault. */
import { InputError, quote } from '../../rules/errors.ts';
import type { Fact } from '../../rules/facts.ts';
import type { Game } from '../../rules/game.ts';
import { formatPosition } from '../../rules/notation.ts';
import { SOUTH } from '../../rules/position.ts';
import { openingPosition } from '../../rules/setup.ts';
import { oneOf, text } from '../http/fields.ts';

/** Beside these comes a count for each slot, in `c0`, `c1` and so on. */
export const editorFields = {
  turn: oneOf(['S', 'N']),
  /** A position in place of the counts. */
  paste: text,
  shown: text,
  /** The box of each row that is to hold an x, which a number keyboard lacks. */
  x0: text,
  x1: text,
};
type Sent = { readonly [F in keyof typeof editorFields]?: string };

/** The editor's fields, each as it was typed. */
export interface Typed {
  readonly counts: readonly string[];
  readonly turn: string;
  /** Absent if counts have been typed since. */
  readonly pasted?: string;
}

export const isCount = (typed: string): boolean => /^\d+$/.test(typed);
const isTuzdyk = (typed: string): boolean => /^[xх]$/i.test(typed);

export const openingCounts = (game: Game): string[] =>
  formatPosition(openingPosition(game, game.defaultSeeds, SOUTH))
    .split('-')
    .slice(0, -1);

export function readTyped(game: Game, query: Sent & Readonly<Record<string, unknown>>): Typed {
  const counts = openingCounts(game).map((_, slot) => {
    const field = `c${slot}`;
    const typed = query[field] ?? '0';
    if (typeof typed !== 'string') throw new InputError({ code: 'field.repeated', field });
    return field === query.x0 || field === query.x1 ? 'x' : typed.trim() || '0';
  });
  const typedOver = query.shown !== undefined && query.shown !== counts.join('-');
  return { counts, turn: query.turn ?? 'S', pasted: typedOver ? undefined : query.paste };
}

/** The slot of the first box that holds neither a number nor a tuzdyk that may be there, or -1. */
const firstUnread = (game: Game, counts: readonly string[]): number =>
  counts.findIndex(
    (typed, slot) =>
      !isCount(typed) && !(isTuzdyk(typed) && game.rules.tuzdyks && slot < 2 * game.rowLength),
  );

export function typedPosition(game: Game, { counts, turn, pasted }: Typed): string {
  if (pasted !== undefined) return pasted;
  const unread = counts[firstUnread(game, counts)];
  if (unread) throw new InputError({ code: 'editor.not-count', given: quote(unread) });
  return `${counts.join('-')}-${turn}`;
}

/** The boxes to look at, when these counts have been refused. */
export function slotsAtFault(game: Game, counts: readonly string[], { code }: Fact): number[] {
  const { rowLength } = game;
  const tuzdyks = [...counts.keys()].filter((slot) => isTuzdyk(counts[slot]));
  const sharing = (part: (slot: number) => number): number[] =>
    tuzdyks.filter((slot) => tuzdyks.some((other) => other !== slot && part(other) === part(slot)));
  switch (code) {
    case 'editor.not-count':
      return [firstUnread(game, counts)];
    case 'position.no-last-pit-tuzdyk':
      return tuzdyks.filter((slot) => (slot + 1) % rowLength === 0);
    case 'position.no-second-tuzdyk':
      return sharing((slot) => Math.floor(slot / rowLength));
    case 'position.no-mirrored-tuzdyk':
      return sharing((slot) => slot % rowLength);
    case 'position.too-many': {
      const seeds = counts.map((typed) => Number(typed) || 0);
      const most = Math.max(...seeds);
      return seeds.indexOf(most) === seeds.lastIndexOf(most) ? [seeds.indexOf(most)] : [];
    }
    default:
      return [];
  }
}

/** The same board in another game: each pit keeps its number. An untouched opening becomes that game's. */
export function countsFor(to: Game, from: Game, counts: readonly string[]): string[] {
  if (String(counts) === String(openingCounts(from))) return openingCounts(to);
  const row = (start: number): string[] =>
    Array.from({ length: to.rowLength }, (_, pit) =>
      pit < from.rowLength ? counts[start + pit] : '0',
    );
  const kept = [...row(0), ...row(from.rowLength), ...counts.slice(-2)];
  return kept.map((typed) => (isTuzdyk(typed) && !to.rules.tuzdyks ? '0' : typed));
}
