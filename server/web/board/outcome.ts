import type { Result } from '../../coach/findings.ts';
import { countSeeds } from '../../rules/count.ts';
import type { Snapshot } from '../../rules/match.ts';
import { NORTH, SOUTH } from '../../rules/position.ts';
import { type Naming, who } from './naming.ts';
import { tellResult } from './note.ts';

/** The winner and the score if the seeds are counted now, with no full stop. */
export function tellCount(naming: Naming, match: Snapshot): string {
  const { t } = naming.words;
  const [south, north] = countSeeds(match);
  const score = `${Math.max(south, north)}–${Math.min(south, north)}`;
  if (south === north) return t('result.draw', { score });
  return t('result.win', { ...who(naming, south > north ? SOUTH : NORTH), score });
}

/** How a saved game ended, if it has, with no full stop. `match` is after its last move. */
export function tellOutcome(
  naming: Naming,
  match: Snapshot,
  { status, resigned, agreed }: Result,
): string | undefined {
  const { t } = naming.words;
  if (status === 'playing') return undefined;
  if (agreed === 'count') return t('agreed.count', { result: tellCount(naming, match) });
  return agreed ? t('agreed.draw') : tellResult(naming, match, status, resigned);
}
