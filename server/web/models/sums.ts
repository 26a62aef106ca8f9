import type { Game } from '../../rules/game.ts';
import { landing, ownPlaces, ringSize } from '../../rules/landing.ts';
import type { Match } from '../../rules/match.ts';
import { goesAgain, PUZZLES } from './note.ts';

const signed = (value: number): string => String(value).replace('-', '−');

export function placeName(game: Game, place: number): string {
  if (place > ownPlaces(game)) return `their pit ${place - ownPlaces(game)}`;
  return place > game.rowLength ? 'your store' : `your pit ${place}`;
}

/** The sum as a player would do it, counting from 1 and ending in a label on the board. */
export function tellSum(game: Game, pit: number, seeds: number): string {
  const { place, direction, adjustment, sum } = landing(game, pit, seeds);
  const sign = direction > 0 ? '+' : '−';
  const skipped = adjustment > 0 ? ` ${sign} ${adjustment} skipped` : '';
  const leftBehind = adjustment < 0 ? ' − 1' : '';
  const clauses = [`${pit} ${sign} ${seeds}${skipped}${leftBehind} = ${signed(sum)}`];
  const name = placeName(game, place);
  const theirs = place > ownPlaces(game);

  if (sum !== place) {
    const turns = Math.abs(sum - place) / ringSize(game);
    const rings = turns > 1 ? `${turns} × ${ringSize(game)}` : ringSize(game);
    const wrapped = `${signed(sum)} ${sum > place ? '−' : '+'} ${rings}`;
    clauses.push(theirs ? `${wrapped} = ${place}` : `${wrapped} is ${name}`);
  }
  if (theirs) clauses.push(`${place} − ${ownPlaces(game)} is ${name}`);
  if (clauses.length === 1) return `${clauses[0]}, ${name}`;
  return `${clauses.slice(0, -1).join(', ')}, and ${clauses.at(-1)}`;
}

/** Where a pit's last seed will land, and what follows from that. */
export function previewOf(
  match: Match,
  pit: number,
  seeds: number,
): { slot: number; text: string } {
  return match.trying(pit, (move) => {
    const { last, captured, remarks, end } = move;
    const sentences = [
      tellSum(match.game, pit, seeds),
      goesAgain(move) && 'Go again',
      captured > 0 && `Captures ${captured}`,
      remarks.includes('tuzdyk') && 'Makes a tuzdyk',
      ...remarks.map((remark) => PUZZLES[remark]?.slice(0, -1)),
      end && 'Ends the game',
    ];
    return { slot: last, text: sentences.filter(Boolean).join('. ') };
  });
}
