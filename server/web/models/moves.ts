import { formatMove, moveNumbers } from '../../rules/line.ts';
import type { Match, Move } from '../../rules/match.ts';
import type { Step } from '../../rules/step.ts';
import type { Cast } from './cast.ts';

/** What the client replays: the counts to start from, a caption for each move, and its steps. */
export type ClientStep = Step | ['set', counts: number[]] | ['say', caption: string];

export function stepsOf(cast: Cast, moves: readonly Move[]): ClientStep[] {
  if (moves.length === 0) return [];
  const { pits, stores } = moves[0].before;
  const steps: ClientStep[] = [['set', [...pits, ...stores]]];
  for (const move of moves) {
    steps.push(['say', `${cast.names[move.side]}: pit ${move.pit}`], ...move.steps);
  }
  return steps;
}

export interface MoveLine {
  readonly number: number;
  /** `ply` is the number of moves played once this one is. */
  readonly moves: { readonly ply: number; readonly text: string }[];
}

/** The numbered move list, or its end if there are more than `most` moves. */
export function moveLines({ game, moves }: Match, most = Infinity): MoveLine[] {
  const numbers = moveNumbers(moves);
  const lines: MoveLine[] = [];
  const cut = moves.length > most ? numbers.indexOf(numbers[moves.length - most]) : 0;
  for (let index = cut; index < moves.length; index++) {
    const move = moves[index];
    if (lines.at(-1)?.number !== numbers[index]) lines.push({ number: numbers[index], moves: [] });
    lines[lines.length - 1].moves.push({
      ply: index + 1,
      text: formatMove(game, move),
    });
  }
  return lines;
}
