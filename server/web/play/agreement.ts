import { keepsRows } from '../../rules/count.ts';
import { isRecord, type SavedGame } from '../../services/games/saved-game.ts';
import type { Naming } from '../board/naming.ts';
import { tellCount } from '../board/outcome.ts';

export interface AgreementView {
  /** Where the seeds in the pits go. */
  readonly rule: string;
  /** The result that a count would give. */
  readonly count: string;
}

/** For a game that two people are in the middle of. */
export function agreementView(
  naming: Naming,
  { stored, match }: SavedGame,
): AgreementView | undefined {
  const { opponent, status, moves } = stored;
  if (opponent !== 'human' || status !== 'playing' || !moves || isRecord(stored)) return undefined;
  const { t } = naming.words;
  return {
    rule: t(keepsRows(match) ? 'agree.rows' : 'agree.stores'),
    count: tellCount(naming, match),
  };
}
