import type { Findings } from '../../coach/findings.ts';
import { looksLost, type Moment } from '../../coach/moments.ts';
import { type Story, storyOf } from '../../coach/story.ts';
import { moveNumbers } from '../../rules/line.ts';
import { other, SIDE_IDS, type Side } from '../../rules/position.ts';
import { type Naming, who } from '../board/naming.ts';
import { paragraph } from '../board/note.ts';
import { tellOutcome } from '../board/outcome.ts';
import type { Icon } from '../http/icons.ts';

/** A result that the board did not give, and how the board stood. */
function tellStop(naming: Naming, { match, result }: Findings, { ahead }: Story): string {
  const { t } = naming.words;
  const { stores } = match.position;
  const level = ahead === undefined && t('story.level', { seeds: stores[0] });
  const outcome = !match.over && tellOutcome(naming, match, result);
  if (!outcome) return level || '';
  return paragraph(
    result.resigned === null
      ? t('result.sentence', { result: outcome })
      : t('story.resigned', who(naming, result.resigned)),
    ahead === undefined
      ? level
      : t('story.ahead', {
          ...who(naming, ahead),
          score: `${stores[ahead]}–${stores[other(ahead)]}`,
        }),
  );
}

function moveAt(
  naming: Naming,
  { match: { moves } }: Findings,
  ply: number,
): ReturnType<typeof who> & { pit: number; number: number } {
  return { ...who(naming, moves[ply].side), pit: moves[ply].pit, number: moveNumbers(moves)[ply] };
}

/** A move lost the game only if that is proven, and its side did lose. */
function tellMain(
  naming: Naming,
  findings: Findings,
  { ply, losing, theory, judged }: Moment,
): string {
  const { status } = findings.result;
  const move = findings.match.moves[ply];
  const lost = status === SIDE_IDS[other(move.side)];
  const turned = losing && (lost || status === 'playing');
  const certain = lost && judged.proven && !theory;
  const key = !turned ? 'learn' : certain ? 'lost' : looksLost(move) ? 'chance' : 'turned';
  return naming.words.t(`story.${key}`, moveAt(naming, findings, ply));
}

export interface StoryPart {
  readonly icon: Icon;
  readonly text: string;
}

/** The game in a few sentences. */
export function storyParts(naming: Naming, findings: Findings): StoryPart[] {
  const { t } = naming.words;
  const story = storyOf(findings);
  const { ahead, difference, main, goodPly, workOn } = story;
  const source =
    difference &&
    t('story.source', {
      source: difference.source,
      first: naming.names[ahead as Side],
      second: naming.names[other(ahead as Side)],
      most: difference.seeds[0],
      fewest: difference.seeds[1],
    });
  const parts: [Icon, string | false | undefined][] = [
    ['flag', tellStop(naming, findings, story)],
    ['trending-down', main && tellMain(naming, findings, main)],
    ['hand', source],
    ['star', goodPly !== undefined && t('story.good', moveAt(naming, findings, goodPly))],
    ['lightbulb', workOn && t('story.work-on', { advice: t(`coach.${workOn.idea}.advice`) })],
    ['check', !main && t('review.no-moments')],
  ];
  return parts.flatMap(([icon, text]) => (text ? { icon, text } : []));
}

export const tellStory = (naming: Naming, findings: Findings): string =>
  paragraph(...storyParts(naming, findings).map(({ text }) => text));
