import type { Game } from './game.ts';
import { choicesInForce, type HouseRules, type RuleChoice } from './house-rules.ts';

/** What happens once the seeds are sown. A last seed in the mover's store always earns another move. */
export interface Rules {
  /** A last seed in a pit that held seeds lifts them and sows on. Only a ring with a store makes that end. */
  readonly relay?: boolean;
  /**
   * A last seed in an empty pit of the mover's captures. It goes to the store with the seeds opposite
   * if there are any, or `always`, or else it stays and they go `alone`.
   */
  readonly opposite?: 'with-seeds' | 'always' | 'alone';
  /**
   * The count that a last seed must make to capture: `even` takes that opposing pit, `two-or-three` an
   * unbroken run of such opposing pits, and `one` such a run in either row.
   */
  readonly capture?: 'even' | 'two-or-three' | 'one';
  /** A capture by count of all the other side's seeds, a grand slam, takes nothing. */
  readonly noGrandSlam?: boolean;
  /** A last seed that makes three in an opposing pit takes them, and the pit. */
  readonly tuzdyks?: boolean;
  /** An empty opposing row must be given a seed. */
  readonly mustFeed?: boolean;
  /** A pit of one seed may not be played while a larger one may. */
  readonly singlesLast?: boolean;
  /** An empty row `ends` the game at once, or `ends-on-turn` when its side is to move, or its side `passes`. */
  readonly emptyRow: 'ends' | 'ends-on-turn' | 'passes';
  /** Who takes the seeds that are left when nobody can play on. */
  readonly leftovers: 'owner' | 'emptied' | 'nobody';
  /** A store with over half of the seeds ends the game. That is judged `first`, or `last`, after any leftovers. */
  readonly majority?: 'first' | 'last';
  /** A position with an empty row may come round again. */
  readonly repeatsUntilFed?: boolean;
}

/** What house rules change in the play. They apply in the order of `HOUSE_RULES`, so `play-on` beats `own-turn`. */
const OVERRIDES: Partial<Record<RuleChoice, Partial<Rules>>> = {
  'capture.empty': { opposite: 'always' },
  'capture.opposite': { opposite: 'alone' },
  'capture.none': { opposite: undefined },
  'capture.avalanche': { opposite: undefined, relay: true },
  'ends.own-turn': { emptyRow: 'ends-on-turn' },
  'leftovers.emptied': { leftovers: 'emptied' },
  'leftovers.play-on': { emptyRow: 'passes', leftovers: 'nobody' },
  'repetition.both-rows': { repeatsUntilFed: true },
};

/** A game's rules with its house rules laid over them. */
export const rulesInForce = (setup: { readonly game: Game; readonly rules: HouseRules }): Rules =>
  Object.assign(
    {},
    setup.game.rules,
    ...choicesInForce(setup.rules).map((each) => OVERRIDES[each]),
  );
