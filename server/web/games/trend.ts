import type { Trend } from '../../services/reviews/trend.ts';
import type { Words } from '../../words/words.ts';
import { lessonLink } from '../course/addresses.ts';
import type { Item } from '../http/forms.ts';
import { MISTAKES } from '../puzzles/mistake.ts';

export interface TrendView {
  /** A bar for each game, the oldest first. */
  readonly bars: Trend['accuracies'];
  /** The lesson that most of the reviews named, and the way to the player's mistakes. */
  readonly workOn: readonly Item[];
  readonly summary: string;
}

const mean = (bars: TrendView['bars']): number =>
  Math.round(bars.reduce((sum, { accuracy }) => sum + accuracy, 0) / bars.length);

export function trendView(
  words: Words,
  { accuracies: bars, commonest }: Trend,
): TrendView | undefined {
  const { t } = words;
  if (bars.length === 0) return undefined;
  const half = Math.floor(bars.length / 2);
  const summary =
    half < 2
      ? t('trend.few', { games: bars.length, accuracy: mean(bars) })
      : t('trend.halves', {
          games: half,
          now: mean(bars.slice(-half)),
          before: mean(bars.slice(-2 * half, -half)),
        });
  const mistakes: Item = { icon: 'repeat', label: t('mistakes.title'), path: MISTAKES };
  if (!commonest) return { bars, summary, workOn: [] };
  const { game, idea, count } = commonest;
  const lesson: Item = {
    icon: 'lightbulb',
    label: t('trend.work-on', { idea: t(`coach.${idea}.name`) }),
    detail: t('trend.idea', { count, games: bars.length }),
    path: lessonLink(words, game, idea)?.path ?? MISTAKES,
  };
  return { bars, summary, workOn: [lesson, mistakes] };
}
