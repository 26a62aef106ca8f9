import type { Game } from '../../rules/game.ts';
import type { Series } from '../../services/games/history.ts';
import type { Naming } from '../board/naming.ts';
import { inHalves } from '../board/points.ts';

/** Two friends' score. In a match a draw is half a point each. */
export function tellSeries({ words, names }: Naming, game: Game, series: Series): string {
  const [first, second] = names;
  const { south, north, draw, set } = series;
  if (!set || !game.matchLength) return words.t('play.series', { ...series, first, second });
  const isOver = south + north + draw === game.matchLength;
  return words.t('play.match', {
    ...{ first, second, set, sets: game.matchLength },
    state: isOver ? (south === north ? 'drawn' : 'won') : 'playing',
    winner: south > north ? first : second,
    south: inHalves(south + draw / 2),
    north: inHalves(north + draw / 2),
  });
}
