import type { Analysis } from '../../ai/search/analysis.ts';
import type { Value } from '../../ai/search/solver.ts';
import type { Match, Move } from '../../rules/match.ts';
import type { Pit } from './board.ts';

export function tellValue({ margin, exact }: Value): string {
  const size = Math.abs(margin);
  if (!exact) {
    return margin === 0 ? 'about level' : `about ${size} ${margin > 0 ? 'ahead' : 'behind'}`;
  }
  return `${margin === 0 ? 'draws' : `${margin > 0 ? 'wins' : 'loses'} by ${size}`} with best play`;
}

const shortValue = ({ margin, exact }: Value): string =>
  `${exact ? '' : '≈'}${margin > 0 ? '+' : margin < 0 ? '−' : ''}${Math.abs(margin)}`;

function biggestCapture(match: Match): number {
  return Math.max(0, ...match.legalPits().map((pit) => match.trying(pit, (move) => move.captured)));
}

/** The most that the opponent could capture in answer to a pit. */
const exposure = (match: Match, pit: number): number =>
  match.trying(pit, (move) => (move.after.turn === move.side ? 0 : biggestCapture(match)));

/** Why a move that earns nothing at once is still the one to play. */
function quietReason(match: Match, pit: number): string {
  const others = match.legalPits().filter((candidate) => candidate !== pit);
  if (others.length === 0) return 'is the only move';
  const risk = exposure(match, pit);
  const worst = Math.max(...others.map((candidate) => exposure(match, candidate)));
  if (worst > risk) return `keeps you out of a capture of ${worst}`;
  return 'gains nothing at once, but leaves you best placed for later';
}

function deed(move: Move): string | undefined {
  if (move.remarks.includes('tuzdyk')) return 'makes a tuzdyk';
  if (move.captured > 0) return `captures ${move.captured}`;
  if (move.end) return 'ends the game';
  return move.remarks.includes('again') ? 'earns another move' : undefined;
}

function tellLine(match: Match, [pit, ...rest]: readonly number[], first = true): string[] {
  const quiet = first ? quietReason(match, pit) : 'is next';
  return match.trying(pit, (move) => [
    `pit ${pit} ${deed(move) ?? quiet}`,
    ...(rest.length > 0 ? tellLine(match, rest, false) : []),
  ]);
}

/** The best pit, and why, with no word of who is winning. */
export const tellHint = (match: Match, { line }: Analysis): string =>
  `Hint: ${tellLine(match, line).join(', then ')}.`;

export function tellValues({ values }: Analysis): string[] {
  return values.flatMap((value, index) =>
    value ? [`Pit ${index + 1}: ${tellValue(value)}.`] : [],
  );
}

/** Marks the best pit of the mover's row, and with `withValues` writes each pit's value on it. */
export function markAnalysis(
  pits: readonly Pit[],
  { line, values }: Analysis,
  withValues: boolean,
): void {
  for (const pit of pits) {
    const value = values[pit.pit - 1];
    if (pit.pit === line[0]) {
      pit.classes += ' best';
      pit.label += ', best';
      pit.badge = '★';
    }
    if (value && withValues) {
      pit.badge = `${pit.badge ?? ''}${shortValue(value)}`;
      pit.label += `, ${tellValue(value)}`;
    }
  }
}
