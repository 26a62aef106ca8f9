import { accuracy } from '../../coach/grades.ts';
import { IDEA_IDS, type IdeaId } from '../../coach/ideas/index.ts';
import { highest } from '../../coach/lines.ts';
import type { Visitor } from '../players/visitor.ts';
import type { Reviews } from './reviews.ts';

const GAMES_COUNTED = 12;

/** How the player has done in their latest reviewed games. */
export interface Progress {
  /** The oldest first. */
  readonly accuracies: readonly { readonly id: string; readonly accuracy: number }[];
  /** The idea of most of their key moments. */
  readonly commonest: { readonly idea: IdeaId; readonly count: number } | undefined;
}

export async function progressOf(reviews: Reviews, visitor: Visitor): Promise<Progress> {
  const accuracies: Progress['accuracies'][number][] = [];
  const ideas: (IdeaId | null)[] = [];
  for await (const review of reviews.latest(visitor, GAMES_COUNTED)) {
    const { stored, match, sides, analyses, moments } = review;
    const figure = accuracy(sides[0], match.moves, analyses);
    if (figure !== undefined) accuracies.unshift({ id: stored.id, accuracy: figure });
    ideas.push(...moments.map(({ reason }) => reason.idea));
  }
  const counts = IDEA_IDS.map((idea) => ({
    idea,
    count: ideas.filter((each) => each === idea).length,
  })).filter(({ count }) => count > 0);
  return { accuracies, commonest: highest(counts, ({ count }) => count) };
}
