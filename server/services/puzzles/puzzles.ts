import { isSecured } from '../../exercises/goal.ts';
import { type Answer, answer } from '../../exercises/prover.ts';
import { matchOf, type Puzzle } from '../../exercises/puzzles/puzzle.ts';
import type { Theme } from '../../exercises/puzzles/themes.ts';
import { InputError, within } from '../../rules/errors.ts';
import type { Game } from '../../rules/game.ts';
import { DEFAULT_GAME, GAMES, gameById } from '../../rules/games.ts';
import type { Match } from '../../rules/match.ts';
import type { Try } from '../../store/puzzles.ts';
import type { Store } from '../../store/store.ts';
import type { Players } from '../players/players.ts';
import { idOf, type Visitor } from '../players/visitor.ts';
import { dailyPuzzle, dayAt, dayOfPuzzle, streakOf } from './daily.ts';
import { type Standing, standingAfter } from './rating.ts';
import { puzzlesOf } from './shipped.ts';

declare module '../../rules/facts.ts' {
  interface Facts {
    'puzzle.strayed': Bare;
  }
}

/** The next puzzle may be this much further from the player's rating than the nearest. */
const VARIETY = 150;

export const withTheme = (game: Game, theme: Theme | undefined): readonly Puzzle[] =>
  puzzlesOf(game).filter(({ themes }) => !theme || themes.includes(theme));

/** Plays a solver's pit and what follows. A goal that is met beyond undoing asks for no more moves. */
export function judgeMove(match: Match, { goal }: Puzzle, pit: number): Answer {
  const verdict = answer(match, goal, pit);
  return verdict === 'right' && isSecured(match, goal) ? 'solved' : verdict;
}

/** The match after the solver's right moves so far, a digit each, and the defence to them. */
export function resume(puzzle: Puzzle, pits: string): Match {
  const match = matchOf(puzzle);
  for (const pit of [...pits].map(Number)) {
    const right = match.legalPits().includes(pit) && answer(match, puzzle.goal, pit) === 'right';
    if (!right) throw new InputError({ code: 'puzzle.strayed' });
  }
  return match;
}

/** Which puzzle a player gets, and what their answers count for. */
export class Puzzles {
  private readonly store: Store;
  private readonly players: Players;

  constructor(store: Store, players: Players) {
    this.store = store;
    this.players = players;
  }

  standing(visitor: Visitor, game: Game): Standing {
    return standingAfter(this.store.puzzles.tries(idOf(visitor), game.id));
  }

  streak(visitor: Visitor): number {
    return streakOf(this.store.puzzles.days(idOf(visitor)), dayAt(Date.now()));
  }

  solvedToday(visitor: Visitor): boolean {
    return this.store.puzzles.days(idOf(visitor))[0] === dayAt(Date.now());
  }

  /** True if this is today's puzzle, and the player is known to have solved it. */
  hasSolvedDaily(visitor: Visitor, puzzle: Puzzle): boolean {
    const today = dayAt(Date.now());
    if (!this.solvedToday(visitor) || dailyPuzzle(puzzle.game, today) !== puzzle) return false;
    const tried = GAMES.flatMap((game) => {
      const { id } = dailyPuzzle(game, today);
      return this.store.puzzles.tries(idOf(visitor), game.id).filter((each) => each.puzzle === id);
    });
    // Only first tries are stored, but the day was earned by one of the puzzles that were tried.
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
    const { rating, changes } = this.standing(visitor, game);
    // An id is a hash, so this is as good as chance, and differs after each try.
    const luck = (id: string): number => (Number.parseInt(id, 16) / (changes.size + 1)) % VARIETY;
    const distance = (puzzle: Puzzle): number => Math.abs(puzzle.rating - rating) + luck(puzzle.id);
    const fresh = withTheme(game, theme).filter(({ id }) => !changes.has(id));
    return fresh.reduce<Puzzle | undefined>(
      (best, puzzle) => (best && distance(best) <= distance(puzzle) ? best : puzzle),
      undefined,
    );
  }

  /** Notes a move that settles the puzzle. A pit that cannot be played is no answer. */
  move(visitor: Visitor, puzzle: Puzzle, pits: string, pit: string): void {
    const match = resume(puzzle, pits);
    const played = within('pit', pit, 1, puzzle.game.rowLength);
    if (match.bar(played)) return;
    const verdict = judgeMove(match, puzzle, played);
    if (verdict !== 'right') this.note(visitor, puzzle, verdict === 'solved' ? verdict : 'failed');
  }

  /** A hint makes a first try unrated, and the solution fails it. */
  help(visitor: Visitor, puzzle: Puzzle, pits: string, help: 'hint' | 'solution'): void {
    resume(puzzle, pits);
    this.note(visitor, puzzle, help === 'hint' ? 'hinted' : 'failed');
  }

  private note(visitor: Visitor, puzzle: Puzzle, result: Try['result']): void {
    const { id, game, rating } = puzzle;
    const time = Date.now();
    const day = result === 'solved' ? dayOfPuzzle(puzzle, time) : undefined;
    this.store.transaction(() => {
      const player = this.players.enrolForGood(visitor);
      this.store.puzzles.addTry(player.id, { game: game.id, puzzle: id, rating, result, time });
      if (day !== undefined) this.store.puzzles.addDay(player.id, day);
    });
  }
}
