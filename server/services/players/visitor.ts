import type { Owner } from '../../engine/pool/pool.ts';
import type { Usage } from '../../store/tables/games.ts';
import type { Player } from '../../store/tables/players.ts';
import { DEFAULT_PREFERENCES, type Preferences } from '../../store/tables/preferences.ts';
import type { Zone } from '../days.ts';

/** Whoever made a request. They become a player when there is first something to save. */
export interface Visitor {
  player: Player | undefined;
  /** The key to `player`, if a good one came in the cookie or one has been issued. */
  token: string | undefined;
  /** A language that was chosen in this browser, and has outlasted the player who chose it. */
  lang: string | undefined;
  /** The cookie's key was good until another browser signed this one out. */
  readonly signedOut: boolean;
  readonly address: string;
  /** Where their days begin and end. */
  readonly zone: Zone;
  /** They asked only whether a page is there, or fetch it ahead of a click, so nothing may be stored or searched for them. */
  readonly isProbe: boolean;
  /** Rejects if the visitor has asked too much of the engine lately. */
  mayUseEngine(): Promise<void>;
  /** Throws if the visitor's address has stored too much lately. */
  mayStore(more: Usage): void;
}

/** Ends the request of a probe, at the point where it would do something. */
export class ProbeEnded extends Error {}

export function stopIfProbe({ isProbe }: Visitor): void {
  if (isProbe) throw new ProbeEnded();
}

/** No player has the id 0, so a visitor who is not one finds nothing under it. */
export const idOf = ({ player }: Visitor): number => player?.id ?? 0;

export const preferencesOf = (visitor: Visitor | undefined): Preferences =>
  visitor?.player?.preferences ?? DEFAULT_PREFERENCES;

/** Whose turn in the engine's queue a search for this visitor takes. */
export async function searchingAs(visitor: Visitor): Promise<Owner> {
  stopIfProbe(visitor);
  await visitor.mayUseEngine();
  return visitor.player?.id ?? visitor.address;
}
