import { upTo } from '../../lists.ts';
import type { Game } from '../../rules/game.ts';
import type { Words } from '../../words/words.ts';
import { paragraph } from '../board/note.ts';
import { pathWith } from '../http/forms.ts';
import type { Head } from './sheet.ts';

export interface Scoresheet {
  readonly head: Head;
  readonly how: string;
  readonly blanks: readonly string[];
  /** The move numbers of each column. */
  readonly columns: readonly (readonly number[])[];
}

const [COLUMNS, ROWS] = [3, 28];

/** A blank scoresheet. What is written as it asks can be typed straight into Import. */
export const scoresheet = ({ t }: Words, game: Game): Scoresheet => ({
  head: {
    game: game.id,
    title: t('paper.scoresheet'),
    which: t(`game.${game.id}`),
    opens: pathWith('/import', { game: game.id }),
  },
  how: paragraph(
    t(game.twoDigitMoves ? 'paper.write-two-digits' : 'paper.write-pits', { last: game.rowLength }),
    game.ring.ownStore && t('paper.write-extra'),
    t('paper.then-import'),
  ),
  blanks: [
    t('side.south'),
    t('side.north'),
    t('details.event'),
    t('details.date'),
    t('games.result'),
  ],
  columns: upTo(COLUMNS).map((column) => upTo(ROWS).map((row) => (column - 1) * ROWS + row)),
});
