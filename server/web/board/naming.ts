import type { Game } from '../../rules/game.ts';
import { other, SIDE_IDS, SIDES, type Side, SOUTH } from '../../rules/position.ts';
import { dayIn } from '../../services/games/dates.ts';
import type { Seating, StoredGame } from '../../store/tables/stored-game.ts';
import type { Words } from '../../words/words.ts';
import { type Animal, animalOf } from './animals.ts';

/** What the two sides are called, and the language that they are spoken of in. */
export interface Naming {
  readonly words: Words;
  readonly names: readonly string[];
  /** The reader's side, if they have one. */
  readonly you?: Side;
  /** The picture of the side that is not the reader's. */
  readonly animal?: Animal;
}

export const sidesNaming = (words: Words, game: Game): Naming => ({
  words: words.at(game),
  names: SIDE_IDS.map((id) => words.t(`side.${id}`)),
});

/** For lessons and puzzles: the reader against nobody in particular. */
export const lessonNaming = (words: Words, game: Game): Naming => ({
  words: words.at(game),
  you: SOUTH,
  names: SIDES.map((side) => words.t(side === SOUTH ? 'name.you' : 'name.opponent')),
});

export const opponentName = ({ t }: Words, { opponent, rung }: Omit<Seating, 'seat'>): string =>
  rung === null ? t(`opponent.${opponent}`) : t('name.rung', { rung });

/** In a game between people, `claimed` is the side that the reader has said was theirs. */
export function namingOf(language: Words, game: StoredGame, claimed?: Side | null): Naming {
  const words = language.at(game.setup.game);
  if (game.opponent === 'human') {
    const nameOf = (side: Side): string =>
      game.heading[SIDE_IDS[side]] ?? words.t('name.player', { number: side + 1 });
    return { words, names: SIDES.map(nameOf), you: claimed ?? undefined };
  }
  const names = SIDES.map((side) =>
    side === game.seat ? words.t('name.you') : opponentName(words, game),
  );
  return { words, names, you: game.seat, animal: animalOf(game.setup.game, game) };
}

/** For a class, or whoever has a study's link: nobody is "you". */
export function onlookersNaming(language: Words, game: StoredGame): Naming {
  if (game.opponent === 'human') return namingOf(language, game);
  const { words, names } = sidesNaming(language, game.setup.game);
  const nameOf = (side: Side): string =>
    side === game.seat ? (game.heading[SIDE_IDS[side]] ?? names[side]) : opponentName(words, game);
  return { words, names: SIDES.map(nameOf) };
}

/** A whole date with its year first, in the reader's way. Anything else that a record gives stays as it is written. */
export function tellDate({ t }: Words, date: string): string {
  const [year, month, day] = (/^\d{4}\S{4,6}$/.test(date) && dayIn(date)?.split('-')) || [];
  return year ? t('games.day', { year, month, day }) : date;
}

/** The game, with the event and the date that its record gives, if it gives either. */
export function tellOccasion(words: Words, { setup, heading }: StoredGame): string | undefined {
  const known = [heading.event, heading.date && tellDate(words, heading.date)].filter(Boolean);
  return known.length > 0 ? [words.t(`game.${setup.game.id}`), ...known].join(' · ') : undefined;
}

/** The values that a message takes to speak of one side. */
export const who = ({ names, you }: Naming, side: Side): { you: boolean; name: string } => ({
  you: side === you,
  name: names[side],
});

/** The player's own row is at the bottom, unless the board has been flipped. */
export const bottomOf = ({ flipped, seat }: StoredGame): Side => (flipped ? other(seat) : seat);
