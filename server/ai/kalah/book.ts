import { readFileSync } from 'node:fs';
import { packagePath } from '../../paths.ts';
import type { Match } from '../../rules/match.ts';
import { lead, type Position } from '../../rules/position.ts';
import { ruleFlags } from '../search/rule-flags.ts';
import type { Verdict } from '../search/solver.ts';

/*
 * Proven openings of standard Kalah. Each line is a position's pits with the mover's row first,
 * the pit to play, and what the mover gains from there with best play.
 */
export const BOOK_FILE = packagePath('server/ai/kalah/book.txt');

export const bookKey = ({ pits, turn }: Position): string =>
  [...pits.slice(6 * turn), ...pits.slice(0, 6 * turn)].join('-');

export const bookLine = (position: Position, { pit, margin }: Verdict): string =>
  `${bookKey(position)} ${pit} ${margin - lead(position, position.turn)}\n`;

export class Book {
  private readonly entries = new Map<string, { pit: number; gain: number }>();

  constructor() {
    for (const line of readFileSync(BOOK_FILE, 'utf8').split('\n').filter(Boolean)) {
      const [key, pit, gain] = line.split(' ');
      this.entries.set(key, { pit: Number(pit), gain: Number(gain) });
    }
  }

  find({ position, setup }: Match): Verdict | undefined {
    const entry = ruleFlags(setup.rules) ? undefined : this.entries.get(bookKey(position));
    if (!entry) return undefined;
    return { pit: entry.pit, margin: lead(position, position.turn) + entry.gain, exact: true };
  }
}
