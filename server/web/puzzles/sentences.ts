import {
  gained,
  isSecured,
  isSeedGoal,
  type ProofGoal,
  turnsPlayed,
} from '../../exercises/goal.ts';
import type { Puzzle } from '../../exercises/puzzles/puzzle.ts';
import type { Match } from '../../rules/match.ts';
import type { PuzzleRating } from '../../services/puzzles/rating.ts';
import type { Words } from '../../words/words.ts';
import type { Naming } from '../board/naming.ts';
import { paragraph, tellPosition } from '../board/note.ts';

const signed = (count: number): string => (count > 0 ? `+${count}` : `${count}`.replace('-', '−'));

export const tellGoal = ({ t }: Words, goal: ProofGoal): string =>
  isSeedGoal(goal) ? t(`puzzle.goal-${goal.kind}`, goal) : t(`puzzle.goal-${goal.kind}`);

/** What is asked of the player now. */
export function tellTask(naming: Naming, match: Match, goal: ProofGoal): string {
  const { t } = naming.words;
  const barred = tellPosition(naming, match);
  if (!isSeedGoal(goal)) {
    return paragraph(t(match.lastMove ? 'puzzle.go-on' : 'puzzle.ask-win'), barred);
  }
  const turns = goal.turns - turnsPlayed(match, goal);
  if (goal.kind === 'hold') {
    return match.lastMove
      ? paragraph(t('puzzle.held-so-far', { gain: signed(gained(match)), turns }), barred)
      : paragraph(t('puzzle.ask-hold', goal), barred);
  }
  if (match.lastMove) {
    const enough = gained(match) >= goal.seeds && !isSecured(match, goal) && t('puzzle.keep-it');
    return paragraph(t('puzzle.so-far', { gain: signed(gained(match)), turns }), enough, barred);
  }
  return paragraph(
    turns === 1 ? t('puzzle.ask-one-turn', goal) : t('puzzle.ask-gain'),
    match.game.ring.ownStore && t('puzzle.extra-moves'),
    barred,
  );
}

export function tellSuccess(naming: Naming, match: Match, goal: ProofGoal): string {
  const { t } = naming.words;
  if (goal.kind === 'gain') return t('puzzle.gained', { seeds: gained(match) });
  if (goal.kind === 'hold') return t('puzzle.held', { lost: Math.max(0, -gained(match)) });
  if (goal.kind === 'draw') return t('puzzle.drawn');
  return match.over ? t('puzzle.won') : tellPosition(naming, match);
}

export function tellFailure({ t }: Words, match: Match, goal: ProofGoal): string {
  if (!isSeedGoal(goal)) return t(`puzzle.no-${goal.kind}`);
  return goal.kind === 'hold'
    ? t('puzzle.not-held', { lost: -gained(match) })
    : t('puzzle.falls-short', { gain: signed(gained(match)), seeds: goal.seeds });
}

export const tellThemes = ({ t }: Words, { themes }: Puzzle): string =>
  t('puzzle.themes', {
    count: themes.length,
    themes: themes.map((theme) => t(`theme.${theme}`)).join(', '),
  });

/** What the player's first try counted for, if one is stored. */
export function tellChange({ t }: Words, changes: PuzzleRating['changes'], id: string): string {
  const change = changes.get(id);
  if (change !== undefined) return t('puzzle.change', { change: signed(change) });
  return changes.has(id) ? t('puzzle.unrated') : '';
}
