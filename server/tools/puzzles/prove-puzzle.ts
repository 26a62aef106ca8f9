import { type ProofGoal, solversMoves } from '../../exercises/goal.ts';
import { answer, Prover, playSolution, Unproven } from '../../exercises/prover.ts';
import { idOf, matchOf, type Puzzle, type Task } from '../../exercises/puzzles/puzzle.ts';
import { themesOf } from '../../exercises/puzzles/themes.ts';
import type { Match } from '../../rules/match.ts';
import { lead } from '../../rules/position.ts';
import { ratingOf } from './difficulty.ts';

/** A task with more ways to go on than this is too loose to be a puzzle. */
const MOST_ANSWERS = 150;

/** For the letters of each position that a solver can come to, the share of its pits that are right. */
type Shares = Map<string, number>;

/** Answers every move that a solver could ever try, so that none is left unproven in play. */
export function tryEverything(match: Match, goal: ProofGoal, most = MOST_ANSWERS): Shares {
  const shares: Shares = new Map();
  let answers = 0;
  const visit = (): void => {
    // A hint may be asked for anywhere.
    new Prover(match, goal).bestPit();
    const pits = match.legalPits();
    const { length } = match.moves;
    let right = 0;
    for (const pit of pits) {
      if (++answers > most) throw new Unproven();
      const verdict = answer(match, goal, pit);
      // Nobody should be told that a move was wrong when it wins the game.
      const won = match.over && lead(match.position, match.setup.start.turn) > 0;
      if (verdict === 'wrong' && won) throw new Unproven();
      if (verdict !== 'wrong') right++;
      if (verdict === 'right') visit();
      match.rewind(length);
    }
    shares.set(match.letters, right / pits.length);
  };
  visit();
  return shares;
}

/** The result of a proof, or nothing if the prover gave up. */
export function ifProven<T>(prove: () => T): T | undefined {
  try {
    return prove();
  } catch (error) {
    if (error instanceof Unproven) return undefined;
    throw error;
  }
}

/** The puzzle that a task makes, if exactly one first move solves it and all of its play is proven. */
export function provePuzzle(task: Task): Puzzle | undefined {
  const { goal } = task;
  const match = matchOf(task);
  return ifProven(() => {
    const pits = match.legalPits();
    const solving = pits.filter((pit) =>
      match.trying(pit, () => new Prover(match, goal).reaches()),
    );
    if (pits.length < 2 || solving.length !== 1) return undefined;
    const shares = tryEverything(match, goal);
    playSolution(match, goal);
    const line = match.letters;
    const luck = solversMoves(match).reduce(
      (chance, move) => chance * (shares.get(line.slice(0, match.moves.indexOf(move))) ?? 1),
      1,
    );
    const themes = themesOf(match, goal);
    return { ...task, id: idOf(task), line, rating: ratingOf(match, goal, luck), themes };
  });
}
