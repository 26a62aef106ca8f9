import { sum } from '../../lists.ts';
import { endsTurn } from '../../rules/line.ts';
import type { Match, Move } from '../../rules/match.ts';
import { lead } from '../../rules/position.ts';
import { type LessonId, type Outlook, RULES_OF_THUMB } from './rules-of-thumb.ts';

/** A rule of thumb, and how many seeds each thing that it counts is worth. */
export interface Teaching {
  readonly id: LessonId;
  readonly worth: number;
}

/** A pupil is the lessons that it knows. */
export type Pupil = readonly Teaching[];

export interface Plan extends Outlook {
  readonly pit: number;
  readonly score: number;
}

/** The most moves of one turn that a person can follow: their own, and the other side's. */
const LONGEST = { own: 5, reply: 4 };

/** Every pupil knows how the game ends, and a win is worth more than anything that it counts. */
const WIN = 1000;

const knows = (pupil: Pupil, lesson: LessonId): boolean => pupil.some(({ id }) => id === lesson);

export const weigh = ({ id, worth }: Teaching, outlook: Outlook): number =>
  worth * RULES_OF_THUMB[id](outlook).count;

/** Plays each way to go on with a turn for up to `most` moves, the rightmost first, until `look` has seen enough. */
function someTurn(
  match: Match,
  pits: readonly number[],
  most: number,
  look: (moves: readonly Move[]) => boolean,
  earlier: readonly Move[] = [],
): boolean {
  return pits.some((pit) =>
    match.trying(pit, (move) => {
      const moves = [...earlier, move];
      return endsTurn(move) || moves.length === most
        ? look(moves)
        : someTurn(match, match.legalPits().reverse(), most, look, moves);
    }),
  );
}

/**
 * For each pit, the turn that the pupil would make of it, with the reply that it fears most. It looks
 * at the reply once it has learnt to guard, and past a first move once it has learnt of extra moves.
 */
export function plansOf(pupil: Pupil, match: Match): Plan[] {
  const { setup } = match;
  const side = match.position.turn;
  const longestReply = knows(pupil, 'spoil') ? LONGEST.reply : Number(knows(pupil, 'guard'));

  function planOf(own: readonly Move[], reply: readonly Move[]): Plan {
    const { position, over } = match;
    const plan = { setup, own, reply, position, over, pit: own[0].pit, score: 0 };
    const result = over ? WIN * Math.sign(lead(position, side)) : 0;
    plan.score = result + sum(pupil, (lesson) => weigh(lesson, plan));
    return plan;
  }

  /** The worst reply, or any that leaves no more than `floor`. */
  function answered(own: readonly Move[], floor: number): Plan {
    if (longestReply === 0 || match.over || match.position.turn === side) return planOf(own, []);
    let worst: Plan | undefined;
    someTurn(match, match.legalPits(), longestReply, (reply) => {
      const plan = planOf(own, reply);
      if (!worst || plan.score < worst.score) worst = plan;
      return plan.score <= floor;
    });
    return worst as Plan;
  }

  return match.legalPits().map((pit) => {
    let best: Plan | undefined;
    someTurn(match, [pit], knows(pupil, 'extra-move') ? LONGEST.own : 1, (own) => {
      const plan = answered(own, best?.score ?? -Infinity);
      if (!best || plan.score > best.score) best = plan;
      return false;
    });
    return best as Plan;
  });
}

/** The plans that score most. Worths are sixteenths of a seed, so ties are exact. */
export function favourites(plans: readonly Plan[]): Plan[] {
  const most = Math.max(...plans.map(({ score }) => score));
  return plans.filter(({ score }) => score === most);
}
