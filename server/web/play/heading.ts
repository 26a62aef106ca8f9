import { formatPosition } from '../../rules/notation.ts';
import { rowSeeds, SOUTH } from '../../rules/position.ts';
import { openingSeeds } from '../../rules/setup.ts';
import type { StoredGame } from '../../store/tables/stored-game.ts';
import type { Words } from '../../words/words.ts';
import { opponentName, tellOccasion } from '../board/naming.ts';
import { pathWith } from '../http/forms.ts';

/** The seeds a pit that a game began with, on average for a random board. A set position has none. */
export const seedsOf = ({ setup, origin }: StoredGame): number | undefined =>
  origin === 'opening' ? rowSeeds(setup.start, SOUTH) / setup.game.rowLength : openingSeeds(setup);

/** What is being played, and against whom: "Kalah vs Medium · 6 seeds". */
export function tellHeading(words: Words, stored: StoredGame): string {
  const { t } = words;
  const { id, defaultSeeds } = stored.setup.game;
  const game = t(`game.${id}`);
  const seeds = seedsOf(stored) ?? defaultSeeds;
  const sides =
    stored.opponent === 'human'
      ? (tellOccasion(words, stored) ?? t('play.two-players', { game }))
      : t('play.against', { game, name: opponentName(words, stored) });
  return seeds === defaultSeeds ? sides : `${sides} · ${t('play.seeds', { seeds })}`;
}

/** The rules as they hold in this game, with the way back to it. */
export function rulesPath({ id, setup }: StoredGame): string {
  const seeds = openingSeeds(setup);
  const position = seeds ? undefined : formatPosition(setup.start);
  return pathWith(`/help/${setup.game.id}`, { seeds, position, ...setup.rules, back: id });
}
