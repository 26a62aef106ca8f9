import type { Verdict } from '../../exercises/attempt.ts';
import type { Puzzle } from '../../exercises/puzzles/puzzle.ts';
import type { Theme } from '../../exercises/puzzles/themes.ts';
import { DEFAULT_GAME, GAMES, gameById } from '../../games/games.ts';
import { highest } from '../../lists.ts';
import type { Game } from '../../rules/game.ts';
import type { Try } from '../../store/tables/puzzles.ts';
import { today } from '../days.ts';
import { idOf, type Visitor } from '../players/visitor.ts';
import type { Practice } from '../practice/practice.ts';
import { Service } from '../service.ts';
import { dailyOf, dailyPuzzle, dayOfPuzzle, streakOf } from './daily.ts';
import { type PuzzleRating, ratingAfter } from './rating.ts';
import { puzzlesOf } from './shipped.ts';

/** The next puzzle may be this much further from the player's rating than the nearest. */
const VARIETY = 150;
/** One puzzle in so many is a defence, so that grabbing is not always the answer. */
const DEFENCE_EVERY = 3;

/** A hint makes a first try unrated, and the solution fails it. */
const RESULTS: Record<Verdict, Try['result']> = {
  solved: 'solved',
  wrong: 'failed',
  hint: 'hinted',
  solution: 'failed',
};

export const withTheme = (game: Game, theme: Theme | undefined): readonly Puzzle[] =>
  puzzlesOf(game).filter(({ themes }) => !theme || themes.includes(theme));

/** Which puzzle a player gets, and what their answers count for. */
export class Puzzles extends Service<{ practice: Practice }> {
  rating(visitor: Visitor, game: Game): PuzzleRating {
    return ratingAfter(this.store.puzzles.tries(idOf(visitor), game.id));
  }

  streak(visitor: Visitor): number {
    const { zone } = visitor;
    return streakOf(this.store.puzzles.dailies(idOf(visitor)), dailyOf(today(zone), zone));
  }

  solvedToday(visitor: Visitor): boolean {
    const now = today(visitor.zone);
    return this.store.puzzles.dailies(idOf(visitor)).some(({ day }) => day === now);
  }

  /** True if this is today's puzzle, and the player is known to have solved it. */
  hasSolvedDaily(visitor: Visitor, puzzle: Puzzle): boolean {
    const day = today(visitor.zone);
    if (!this.solvedToday(visitor) || dailyPuzzle(puzzle.game, day) !== puzzle) return false;
    const tried = GAMES.filter(({ puzzles }) => puzzles).flatMap((game) => {
      const { id } = dailyPuzzle(game, day);
      return this.store.puzzles.tries(idOf(visitor), game.id).filter((each) => each.puzzle === id);
    });
    // Only first tries are stored. If this is the only daily puzzle tried, it is the one that was solved.
    const own = tried.find((each) => each.puzzle === puzzle.id);
    return own !== undefined && (own.result === 'solved' || tried.length === 1);
  }

  /** The game of the player's last puzzle, or else the first that has the theme. */
  usualGame(visitor: Visitor, theme?: Theme): Game {
    const last = gameById(this.store.puzzles.lastGame(idOf(visitor)) ?? DEFAULT_GAME.id);
    return [last, ...GAMES].find((game) => withTheme(game, theme).length > 0) ?? last;
  }

  /** A puzzle near the player's rating that they have not tried. It stays the same until they do. */
  next(visitor: Visitor, game: Game, theme?: Theme): Puzzle | undefined {
    const { rating, changes } = this.rating(visitor, game);
    // An id is a hash, so this is as good as chance, and differs after each try.
    const luck = (id: string): number => (Number.parseInt(id, 16) / (changes.size + 1)) % VARIETY;
    const distance = (puzzle: Puzzle): number => Math.abs(puzzle.rating - rating) + luck(puzzle.id);
    const fresh = withTheme(game, theme).filter(({ id }) => !changes.has(id));
    const defends = changes.size % DEFENCE_EVERY === DEFENCE_EVERY - 1;
    const inTurn = fresh.filter(({ goal }) => (goal.kind === 'hold') === defends);
    return highest(inTurn.length > 0 ? inTurn : fresh, (puzzle) => -distance(puzzle));
  }

  note(visitor: Visitor, puzzle: Puzzle, verdict: Verdict): void {
    const result = RESULTS[verdict];
    const { id, game, rating } = puzzle;
    const time = Date.now();
    const day = result === 'solved' ? dayOfPuzzle(puzzle, time, visitor.zone) : undefined;
    this.store.transaction(() => {
      const player = this.players.enrolForGood(visitor);
      this.store.puzzles.addTry(player.id, { game: game.id, puzzle: id, rating, result, time });
      if (result !== 'hinted') this.uses.practice.note(visitor, id, result === 'solved');
      if (day !== undefined) this.store.puzzles.addDaily(player.id, dailyOf(day, visitor.zone));
    });
  }
}
