import { namesOf } from '../../play/names.ts';
import { other, SIDE_NAMES, type Side, SOUTH } from '../../rules/position.ts';
import type { GameRow } from '../../store/games.ts';

/** What the two sides are called. One of them may be the reader. */
export interface Cast {
  readonly names: readonly string[];
  readonly you?: Side;
}

export const SIDES_CAST: Cast = { names: SIDE_NAMES };
export const LESSON_CAST: Cast = { names: ['You', 'They'], you: SOUTH };

export const castOf = (row: GameRow): Cast => ({
  names: namesOf(row, 'You'),
  you: row.opponent === 'human' ? undefined : row.seat,
});

/** The player's own row is at the bottom, unless the board has been flipped. */
export const bottomOf = (row: GameRow): Side => (row.flipped ? other(row.seat) : row.seat);

export function possessive(cast: Cast, side: Side, midSentence = false): string {
  if (side !== cast.you && cast !== LESSON_CAST) return `${cast.names[side]}’s`;
  const pronoun = side === cast.you ? 'Your' : 'Their';
  return midSentence ? pronoun.toLowerCase() : pronoun;
}

export const midSentence = (cast: Cast, side: Side): string =>
  side === cast.you ? 'you' : cast.names[side];

/** "You win" or "Hard wins". */
export const does = (cast: Cast, side: Side, youForm: string, theyForm = `${youForm}s`): string =>
  `${cast.names[side]} ${side === cast.you ? youForm : theyForm}`;
