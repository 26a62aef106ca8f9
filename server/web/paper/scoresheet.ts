import { upTo } from '../../lists.ts';
import type { Game } from '../../rules/game.ts';
import type { Words } from '../../words/words.ts';
import { paragraph } from '../board/note.ts';
import { pathWith } from '../http/forms.ts';
import type { Head } from './sheet.ts';

/** The part of a scoresheet that is written on. */
export interface Scorecard {
  readonly how: string;
  readonly blanks: readonly { readonly label: string; readonly value: string }[];
  /** The move numbers of each column. */
  readonly columns: readonly (readonly number[])[];
}

export interface Scoresheet {
  readonly head: Head;
  readonly card: Scorecard;
}

const [COLUMNS, ROWS] = [3, 28];
const BLANKS = [
  'side.south',
  'side.north',
  'details.event',
  'details.date',
  'games.result',
] as const;

/** What is written as it asks can be typed straight into Import. `filled` are the first of its blanks. */
export const scorecard = ({ t }: Words, game: Game, filled: readonly string[] = []): Scorecard => ({
  how: paragraph(
    t(game.twoDigitMoves ? 'paper.write-two-digits' : 'paper.write-pits', { last: game.rowLength }),
    game.ring.ownStore && t('paper.write-extra'),
    filled.length === 0 && t('paper.then-import'),
  ),
  blanks: BLANKS.map((key, at) => ({ label: t(key), value: filled[at] ?? '' })),
  columns: upTo(COLUMNS).map((column) => upTo(ROWS).map((row) => (column - 1) * ROWS + row)),
});

export const scoresheet = (words: Words, game: Game): Scoresheet => ({
  head: {
    game: game.id,
    title: words.t('paper.scoresheet'),
    which: words.t(`game.${game.id}`),
    opens: pathWith('/import', { game: game.id }),
  },
  card: scorecard(words, game),
});
