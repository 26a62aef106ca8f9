import type { Try } from '../../store/tables/puzzles.ts';

/** Among the one-turn puzzles, which suit someone who has just finished a tutorial. */
const FIRST_RATING = 600;

/** The most that one puzzle can move a rating. It starts large, so that a strong player soon rises. */
const stake = (rated: number): number => Math.max(32, 160 - 8 * rated);

export interface PuzzleRating {
  readonly rating: number;
  /** For each puzzle that has been tried, how it moved the rating. Undefined if it was not rated. */
  readonly changes: ReadonlyMap<string, number | undefined>;
}

/** Elo's rating, worked out afresh from the tries, so that two players' tries can be merged. */
export function ratingAfter(tries: readonly Try[]): PuzzleRating {
  const changes = new Map<string, number | undefined>();
  let rating = FIRST_RATING;
  let rated = 0;
  for (const { puzzle, result, rating: difficulty, rated: counted } of tries) {
    const expected = 1 / (1 + 10 ** ((difficulty - rating) / 400));
    const surprise = Number(result === 'solved') - expected;
    const change =
      result === 'hinted' || !counted ? undefined : Math.round(stake(rated++) * surprise);
    changes.set(puzzle, change);
    rating += change ?? 0;
  }
  return { rating, changes };
}
