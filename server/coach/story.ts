import { endsTurn, moveNumbers } from '../rules/line.ts';
import type { Match, Move } from '../rules/match.ts';
import { lead, NORTH, other, type Side, SOUTH } from '../rules/position.ts';
import type { Findings } from './findings.ts';
import type { IdeaId } from './ideas/index.ts';
import { highest, sum } from './lines.ts';
import { weightOf } from './moments.ts';

/** The ways in which a seed reaches a store. */
export type Source = 'captures' | 'leftovers' | 'sowing' | 'tuzdyk';

/** How the side that is ahead in the stores came to be so. */
export interface Course {
  readonly ahead: Side;
  /** The number of the move since which it has led. */
  readonly since: number;
  /** The other side's largest lead before that, at the end of a turn. */
  readonly overcame: number;
  /** Where it gained most on the other side, with what each got from there. */
  readonly source: { readonly kind: Source; readonly seeds: readonly number[] } | undefined;
}

export interface Story {
  /** Absent if the stores are level. */
  readonly course: Course | undefined;
  /** The last of the reviewed sides' hard moves. */
  readonly goodPly: number | undefined;
  readonly workOn: IdeaId | undefined;
}

/** What to work on after a loss in which no single move has an idea. */
const REMEDIES: Record<Source, IdeaId> = {
  captures: 'trap',
  leftovers: 'run-dry',
  sowing: 'spoil',
  tuzdyk: 'deny-tuzdyk',
};

function seedsFrom({ moves, game }: Match, side: Side): [Source, number][] {
  const total = (count: (move: Move) => number): number => sum(moves, count);
  const captures = total((move) => (move.side === side ? move.captured : 0));
  const leftovers = total(({ end }) => end?.taken[side] ?? 0);
  const all = total(({ before, after }) => after.stores[side] - before.stores[side]);
  return [
    ['captures', captures],
    ['leftovers', leftovers],
    [game.hasTuzdyks ? 'tuzdyk' : 'sowing', all - captures - leftovers],
  ];
}

function courseOf(match: Match): Course | undefined {
  const { moves, position } = match;
  if (lead(position, SOUTH) === 0) return undefined;
  const ahead = lead(position, SOUTH) > 0 ? SOUTH : NORTH;
  const [won, lost] = [ahead, other(ahead)].map((side) => seedsFrom(match, side));
  const sources = won.map(([kind, seeds], index) => ({ kind, seeds: [seeds, lost[index][1]] }));
  const taken = moves.findLastIndex(({ before }) => lead(before, ahead) <= 0);
  return {
    ahead,
    since: moveNumbers(moves)[Math.max(0, taken)],
    overcame: moves.reduce(
      (most, move) => (endsTurn(move) ? Math.max(most, -lead(move.after, ahead)) : most),
      0,
    ),
    source: highest(
      sources.filter(({ seeds }) => seeds[0] > seeds[1]),
      ({ seeds }) => seeds[0] - seeds[1],
    ),
  };
}

export function storyOf({ match, sides, grades, moments }: Findings): Story {
  const good = grades.findLastIndex(
    (grade, ply) => grade === 'great' && sides.includes(match.moves[ply].side),
  );
  const course = courseOf(match);
  const lostTo =
    course?.source && sides.includes(other(course.ahead))
      ? REMEDIES[course.source.kind]
      : undefined;
  return {
    course,
    goodPly: good < 0 ? undefined : good,
    workOn: highest(moments, weightOf)?.reason.idea ?? lostTo,
  };
}
