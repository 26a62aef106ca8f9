import { highest } from '../lists.ts';
import type { Match } from '../rules/match.ts';
import { lead, NORTH, other, SIDE_IDS, type Side, SOUTH } from '../rules/position.ts';
import type { Findings } from './findings.ts';
import type { IdeaId } from './ideas/index.ts';
import type { Whose } from './lines.ts';
import { type Moment, weightOf } from './moments.ts';
import { type Source, seedsFrom } from './sources.ts';

export interface Story {
  /** The side with more in its store. */
  readonly ahead: Side | undefined;
  /** Where it gained over half of its lead, with what each got from there. Absent if it did not win. */
  readonly difference: { readonly source: Source; readonly seeds: readonly number[] } | undefined;
  /** The losing move, or else the moment with most to teach. */
  readonly main: Moment | undefined;
  /** The last of the reviewed sides' hard moves. */
  readonly goodPly: number | undefined;
  /** The one thing to work on, and the move that shows it. */
  readonly workOn: { readonly idea: IdeaId; readonly ply: number } | undefined;
}

/** What to work on after a fault that has no idea, by where its seeds went and who got them. */
const REMEDIES: Record<Source, Record<Whose, IdeaId>> = {
  captures: { own: 'attack', theirs: 'trap' },
  leftovers: { own: 'outlast', theirs: 'run-dry' },
  sowing: { own: 'prepare', theirs: 'spoil' },
  tuzdyk: { own: 'tuzdyk', theirs: 'deny-tuzdyk' },
};

function lessonOf({ rules }: Match, { reason: { idea, contrast } }: Moment): IdeaId | undefined {
  if (idea || !contrast) return idea ?? undefined;
  // Where the emptied side takes the rest, advice to keep seeds would be wrong.
  if (contrast.source === 'leftovers' && rules.leftovers === 'emptied') return 'empty-first';
  return REMEDIES[contrast.source][contrast.whose];
}

function differenceOf({ game, moves, position }: Match, ahead: Side): Story['difference'] {
  const [won, lost] = [ahead, other(ahead)].map((side) => seedsFrom(game, moves, side));
  const parts = won.map(({ source, seeds }, index) => ({
    source,
    seeds: [seeds, lost[index].seeds],
  }));
  return highest(
    parts.filter(({ seeds }) => 2 * (seeds[0] - seeds[1]) > lead(position, ahead)),
    ({ seeds }) => seeds[0] - seeds[1],
  );
}

export function storyOf({ match, sides, grades, moments, result }: Findings): Story {
  const margin = lead(match.position, SOUTH);
  const ahead = margin === 0 ? undefined : margin > 0 ? SOUTH : NORTH;
  const counts = ahead !== undefined && ['playing', SIDE_IDS[ahead]].includes(result.status);
  const difference = counts ? differenceOf(match, ahead) : undefined;
  const good = grades.findLastIndex(
    (grade, ply) => grade === 'great' && sides.includes(match.moves[ply].side),
  );
  const main = moments.find(({ losing }) => losing) ?? highest(moments, weightOf);
  // A first turn that loses only in theory has least to teach, and an idea more than a remedy.
  const worth = (each: Moment): number =>
    weightOf(each) + Number(each === main) + (each.reason.idea ? 2 : 0) - (each.theory ? 4 : 0);
  const lessonIn = (moment: Moment): IdeaId | undefined => lessonOf(match, moment);
  const teacher = highest(moments.filter(lessonIn), worth);
  return {
    ...{ ahead, difference, main },
    goodPly: good < 0 ? undefined : good,
    workOn: teacher && { idea: lessonIn(teacher) as IdeaId, ply: teacher.ply },
  };
}
