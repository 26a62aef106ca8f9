import { readFileSync } from 'node:fs';
import { packagePath } from '../../paths.ts';
import type { Game } from '../../rules/game.ts';
import { formatRules, rulesOfPlay } from '../../rules/house-rules.ts';
import type { Match } from '../../rules/match.ts';
import { lead, type Position, rowLength } from '../../rules/position.ts';
import type { BestMove, Solver } from './solver.ts';

/*
 * A game's openings under its standard rules. Each line is a position's pits with the mover's row
 * first, the pit to play, and what the mover gains from there: proven, or after `~` an estimate.
 */
export const bookFile = (game: Game): string => packagePath(`server/data/books/${game.id}.book`);

export function bookKey(position: Position): string {
  const start = rowLength(position) * position.turn;
  return [...position.pits.slice(start), ...position.pits.slice(0, start)].join('-');
}

export const bookLine = (position: Position, { pit, margin, exact }: BestMove): string =>
  `${bookKey(position)} ${pit} ${exact ? '' : '~'}${margin - lead(position, position.turn)}\n`;

export interface BookEntry {
  readonly pit: number;
  readonly gain: number;
  readonly exact: boolean;
}

export class Book {
  readonly entries = new Map<string, BookEntry>();

  constructor(game: Game) {
    for (const line of readFileSync(bookFile(game), 'utf8').split('\n').filter(Boolean)) {
      const [key, pit, gain] = line.split(' ');
      const exact = !gain.startsWith('~');
      this.entries.set(key, { pit: Number(pit), gain: Number(gain.slice(exact ? 0 : 1)), exact });
    }
  }

  find({ position, setup }: Match): BestMove | undefined {
    const entry = formatRules(rulesOfPlay(setup.rules))
      ? undefined
      : this.entries.get(bookKey(position));
    if (!entry) return undefined;
    const { pit, gain, exact } = entry;
    return { pit, margin: lead(position, position.turn) + gain, exact };
  }

  /** A solver that looks here first. With ample time, it can do better than the book's estimates. */
  before(solver: Solver): Solver {
    return {
      pitReaching: solver.pitReaching?.bind(solver),
      solve: (match, budget) => {
        const found = this.find(match);
        return found && (found.exact || !budget.ample) ? found : solver.solve(match, budget);
      },
    };
  }
}
