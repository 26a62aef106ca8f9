import type { Findings } from '../../coach/findings.ts';
import { type Course, storyOf } from '../../coach/story.ts';
import { moveNumbers } from '../../rules/line.ts';
import { other } from '../../rules/position.ts';
import { type Naming, who } from '../board/naming.ts';
import { paragraph } from '../board/note.ts';

function tellCourse(naming: Naming, { ahead, since: number, overcame, source }: Course): string {
  const { t } = naming.words;
  const lead =
    overcame > 1
      ? t('story.turned', { ...who(naming, other(ahead)), seeds: overcame, number })
      : t('story.ahead', { ...who(naming, ahead), number });
  if (!source) return t('result.sentence', { result: lead });
  const [first, second] = [ahead, other(ahead)].map((side) => naming.names[side]);
  const [most, fewest] = source.seeds;
  return t('story.source', { lead, source: source.kind, first, second, most, fewest });
}

/** The game in two or three sentences. */
export function tellStory(naming: Naming, findings: Findings): string {
  const { t } = naming.words;
  const { moves, position } = findings.match;
  const { course, goodPly: ply, workOn } = storyOf(findings);
  return paragraph(
    course ? tellCourse(naming, course) : t('story.level', { seeds: position.stores[0] }),
    ply !== undefined &&
      t('story.good', {
        ...who(naming, moves[ply].side),
        pit: moves[ply].pit,
        number: moveNumbers(moves)[ply],
      }),
    workOn && t('story.work-on', { advice: t(`coach.${workOn}.advice`) }),
    findings.moments.length === 0 && t('review.no-moments'),
  );
}
