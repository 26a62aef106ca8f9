import { accuracy } from '../../coach/grades.ts';
import { IDEA_IDS, type IdeaId } from '../../coach/ideas/index.ts';
import { sum } from '../../coach/lines.ts';
import { weightOf } from '../../coach/moments.ts';
import type { Game } from '../../rules/game.ts';
import type { Visitor } from '../players/visitor.ts';
import type { Reviews } from './reviews.ts';

const GAMES_COUNTED = 12;

/** How the player has done in their latest reviewed games. */
export interface Progress {
  /** The oldest first. */
  readonly accuracies: readonly { readonly id: string; readonly accuracy: number }[];
  /** The idea of most of their key moments, and the kind of game that it last came up in. */
  readonly commonest:
    | { readonly idea: IdeaId; readonly count: number; readonly game: Game }
    | undefined;
}

export async function progressOf(
  reviews: Reviews,
  visitor: Visitor,
  kind?: Game,
): Promise<Progress> {
  const accuracies: Progress['accuracies'][number][] = [];
  const ideas: { idea: IdeaId | null; game: Game; weight: number }[] = [];
  for await (const review of reviews.latest(visitor, GAMES_COUNTED, kind)) {
    const { stored, match, sides, analyses, moments } = review;
    const figure = accuracy(sides[0], match.moves, analyses);
    if (figure !== undefined) accuracies.unshift({ id: stored.id, accuracy: figure });
    ideas.push(
      ...moments.map((moment) => ({
        idea: moment.reason.idea,
        game: match.game,
        weight: weightOf(moment),
      })),
    );
  }
  const counts = IDEA_IDS.flatMap((idea) => {
    const alike = ideas.filter((each) => each.idea === idea);
    return alike.length > 0
      ? {
          idea,
          count: alike.length,
          game: alike[0].game,
          weight: sum(alike, ({ weight }) => weight),
        }
      : [];
  });
  // Of ideas that come up as often, the weightiest, which is the one that a game's story names.
  return {
    accuracies,
    commonest: counts.sort((a, b) => b.count - a.count || b.weight - a.weight)[0],
  };
}
