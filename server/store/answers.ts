import type { Practice } from './mistakes.ts';
import { Queries } from './sql.ts';

/** How far each player has got with the shipped puzzles, exercises and endings, by their ids. */
export class AnswerStore extends Queries {
  of(player: number, exercise: string): Practice | undefined {
    return this.sql.get(
      'SELECT streak, due FROM answers WHERE player = ? AND exercise = ?',
      player,
      exercise,
    );
  }

  all(player: number): (Practice & { readonly exercise: string })[] {
    return this.sql.all('SELECT exercise, streak, due FROM answers WHERE player = ?', player);
  }

  /** Those that come back, the soonest first. */
  coming(player: number): { readonly exercise: string; readonly due: number }[] {
    return this.sql.all(
      'SELECT exercise, due FROM answers WHERE player = ? AND due IS NOT NULL ORDER BY due, exercise',
      player,
    );
  }

  save(player: number, exercise: string, { streak, due }: Practice): void {
    this.sql.run(
      'INSERT OR REPLACE INTO answers VALUES (?, ?, ?, ?)',
      player,
      exercise,
      streak,
      due,
    );
  }

  /** Where both answered, whichever comes back sooner stands. */
  merge(from: number, into: number): void {
    this.sql.run(
      `INSERT INTO answers SELECT ?, exercise, streak, due FROM answers WHERE player = ?
       ON CONFLICT DO UPDATE SET streak = excluded.streak, due = excluded.due
       WHERE excluded.due < due OR due IS NULL`,
      into,
      from,
    );
  }
}
