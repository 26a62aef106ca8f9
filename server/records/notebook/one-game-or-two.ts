/** Where moves have no numbers, only titles and blank lines show where a game ends. */
import { Match } from '../../rules/match.ts';
import { type Item, movesOf } from '../dialect.ts';
import { arePlayable } from '../moves.ts';
import { recordError } from '../record.ts';

/** Fewer moves before or after a blank line are not taken for a game of their own. */
const SHORTEST_GAME = 4;

/** Refuses moves without numbers if those after a blank line are also a game from the start. */
export function checkParagraphs(body: readonly Item[], { setup }: Match): void {
  if (body.some(({ kind }) => kind === 'number')) return;
  const moves = movesOf(body);
  const starts = moves.flatMap(({ apart }, index) =>
    apart && index >= SHORTEST_GAME ? index : [],
  );
  starts.forEach((start, index) => {
    const paragraph = moves.slice(start, starts[index + 1]);
    if (paragraph.length >= SHORTEST_GAME && arePlayable(new Match(setup), paragraph)) {
      throw recordError(paragraph[0].line, { code: 'record.one-game-or-two' });
    }
  });
}
