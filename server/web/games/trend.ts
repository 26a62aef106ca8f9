import type { Trend } from '../../services/reviews/trend.ts';
import type { Words } from '../../words/words.ts';
import { lessonLink } from '../course/addresses.ts';
import type { Link } from '../http/forms.ts';

export interface TrendView {
  /** A bar for each game, the oldest first. */
  readonly bars: Trend['accuracies'];
  readonly workOn: string | undefined;
  readonly lesson: Link | undefined;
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
  const workOn =
    commonest &&
    t('trend.idea', {
      idea: t(`coach.${commonest.idea}.name`),
      advice: t(`coach.${commonest.idea}.advice`),
      count: commonest.count,
      games: bars.length,
    });
  return {
    bars,
    summary,
    workOn,
    lesson: commonest && lessonLink(words, commonest.game, commonest.idea),
  };
}
