import { tagOf } from '../records/record.ts';
import { SIDE_NAMES, SIDES } from '../rules/position.ts';
import type { GameRow, Opponent } from '../store/games.ts';
import { notesOf } from './saved-game.ts';

export const OPPONENT_NAMES: Record<Opponent, string> = {
  easy: 'Easy',
  medium: 'Medium',
  hard: 'Hard',
  expert: 'Expert',
  human: '2 players',
};

/** South's name and North's. `player` is what to call the person who faces the computer. */
export function namesOf(row: GameRow, player: string): string[] {
  const notes = notesOf(row);
  return SIDES.map((side) => {
    if (row.opponent === 'human') return tagOf(notes, SIDE_NAMES[side]) ?? `Player ${side + 1}`;
    return side === row.seat ? player : OPPONENT_NAMES[row.opponent];
  });
}

export const count = (amount: number, noun: string): string =>
  `${amount} ${noun}${amount === 1 ? '' : 's'}`;
