/** Results that neither the board nor a resignation gives. They are kept in the tags that a record has for them. */
import { type Tag, tagOf } from '../../records/record.ts';
import { OUTCOMES } from '../../records/result.ts';
import { countSeeds } from '../../rules/count.ts';
import type { Match, Status } from '../../rules/match.ts';
import { AGREEMENTS, type Agreement } from '../../store/tables/stored-game.ts';

export interface WrittenResult {
  readonly status: Status;
  readonly agreed: Agreement | null;
  readonly tags: readonly Tag[];
}

const TERMINATIONS: Record<Agreement, string> = {
  count: 'Counted by agreement',
  draw: 'Drawn by agreement',
};

export function agreedResult(match: Match, agreed: Agreement): WrittenResult {
  const [south, north] = agreed === 'count' ? countSeeds(match) : [0, 0];
  const status = south === north ? 'draw' : south > north ? 'south' : 'north';
  // In a record, 0-0 is no result.
  const result = south + north > 0 ? `${south}-${north}` : OUTCOMES.draw;
  return {
    status,
    agreed,
    tags: [
      ['Result', result],
      ['Termination', TERMINATIONS[agreed]],
    ],
  };
}

export const plainResult = (status: Status): WrittenResult => ({
  status,
  agreed: null,
  tags: status === 'playing' ? [] : [['Result', OUTCOMES[status]]],
});

/** The agreement that a record tells of, if its result is the one that the agreement gives. */
export const agreementIn = (tags: readonly Tag[], match: Match): Agreement | null =>
  AGREEMENTS.find((how) =>
    agreedResult(match, how).tags.every(([name, value]) => tagOf({ tags }, name) === value),
  ) ?? null;

/** A game's tags with another result, or with none. */
export const withResult = (tags: readonly Tag[], result?: WrittenResult): Tag[] => [
  ...tags.filter(([name]) => name !== 'Result' && name !== 'Termination'),
  ...(result?.tags ?? []),
];
