import { accuracy } from '../../coach/accuracy.ts';
import type { IdeaId } from '../../coach/ideas/index.ts';
import { storyOf } from '../../coach/story.ts';
import { highest } from '../../lists.ts';
import type { Game } from '../../rules/game.ts';
import type { Visitor } from '../players/visitor.ts';
import type { Reviews } from './reviews.ts';

const GAMES_COUNTED = 12;

/** How the player has done in their latest reviewed games. */
export interface Trend {
  /** The oldest first. */
  readonly accuracies: readonly { readonly id: string; readonly accuracy: number }[];
  /** What most of their stories said to work on, and the kind of game that it last came up in. */
  readonly commonest:
    | { readonly idea: IdeaId; readonly count: number; readonly game: Game }
    | undefined;
}

export async function trendOf(reviews: Reviews, visitor: Visitor, kind?: Game): Promise<Trend> {
  const accuracies: Trend['accuracies'][number][] = [];
  const lessons: { idea: IdeaId; game: Game }[] = [];
  for await (const review of reviews.latest(visitor, GAMES_COUNTED, kind)) {
    const { stored, match, sides, analyses } = review;
    const figure = accuracy(sides[0], match.moves, analyses);
    if (figure === undefined) continue;
    accuracies.unshift({ id: stored.id, accuracy: figure });
    const { workOn } = storyOf(review);
    if (workOn) lessons.push({ idea: workOn.idea, game: match.game });
  }
  const counted = lessons.map((lesson) => ({
    ...lesson,
    count: lessons.filter(({ idea }) => idea === lesson.idea).length,
  }));
  // Of ideas that come up as often, the latest.
  return { accuracies, commonest: highest(counted, ({ count }) => count) };
}
