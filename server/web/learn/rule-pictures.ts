import { canRepeat } from '../../rules/game.ts';
import type { RuleChoice } from '../../rules/house-rules.ts';
import { Match, type Move } from '../../rules/match.ts';
import { formatPosition } from '../../rules/notation.ts';
import { SOUTH } from '../../rules/position.ts';
import { pick, seededRandom } from '../../rules/random.ts';
import { rulesInForce } from '../../rules/rules.ts';
import type { Setup } from '../../rules/setup.ts';
import type { Remark } from '../../rules/sowing.ts';
import type { KeyUnder } from '../../words/words.ts';

type HelpText = KeyUnder<`help.${string}` | 'plain'>;

/** A rule and its picture. The real rules play `pit`, so the two cannot disagree. */
export interface Rule {
  readonly idea: KeyUnder<'idea'>;
  readonly text: HelpText;
  /** Without one, the game's opening. */
  readonly position?: string;
  /** Without one, the picture is the position alone. */
  readonly pit?: number;
  /** It holds only where one of these does. */
  readonly under?: readonly RuleChoice[];
  readonly unless?: RuleChoice;
}

declare module '../../rules/game.ts' {
  interface Game {
    /** The game's own words and pictures for its rules. */
    readonly help?: {
      /** For New game. */
      readonly summary: KeyUnder<'about'>;
      readonly about: HelpText;
      readonly rules: readonly Rule[];
      /** Follows the rules. */
      readonly note?: HelpText;
      /** What else can be chosen. Each of these `rules` has its picture under the house rule that it names. */
      readonly house?: { readonly rules: readonly Rule[]; readonly note: HelpText };
    };
  }
}

/** So many games are played at random in search of a move for each picture. */
const GAMES_SEARCHED = 6;

function someMoves(setup: Setup): Move[] {
  const random = seededRandom(1);
  return Array.from({ length: GAMES_SEARCHED }, () => {
    const match = new Match(setup);
    while (!match.over && match.moves.length < 200) match.play(pick(match.legalPits(), random));
    return match.moves.filter(({ side }) => side === SOUTH);
  }).flat();
}

/** The rules of a game that has no words of its own for them, each with a move from random play that shows it. */
export function plainRules(setup: Setup): Rule[] {
  const { game } = setup;
  const rules = rulesInForce(setup);
  const moves = someMoves(setup);
  const rule = (idea: Rule['idea'], text: HelpText, shows: (move: Move) => unknown): Rule => {
    const move = moves.find(shows);
    return { idea, text, position: move && formatPosition(move.before), pit: move?.pit };
  };
  const remark = (code: Remark) => (move: Move) => move.remarks.includes(code);
  const takes = (across: boolean) => (move: Move) =>
    move.captured > 0 && !remark('tuzdyk')(move) && move.last >= game.rowLength === across;
  const { opposite, capture } = rules;
  return [
    rule('idea.sow', 'plain.sow', Boolean),
    game.ring.ownStore && rule('idea.again', 'help.kalah.again', remark('again')),
    rules.relay && rule('idea.avalanche', 'plain.relay', ({ steps }) => steps[1]?.[0] === 'sow'),
    opposite && rule('idea.opposite', OPPOSITE[opposite], takes(false)),
    capture && rule('idea.capture', BY_COUNT[capture], takes(true)),
    rules.noGrandSlam && rule('idea.grand-slam', 'help.oware.grand-slam', remark('grand-slam')),
    rules.tuzdyks && rule('idea.tuzdyk', 'plain.tuzdyk', remark('tuzdyk')),
    rules.mustFeed &&
      rule(
        'idea.feed',
        'help.oware.feed',
        ({ before }) => !before.pits.slice(game.rowLength).some(Boolean),
      ),
    rules.singlesLast && rule('idea.singles', 'plain.singles', () => false),
    rule('idea.end', 'plain.end', ({ end }) => end),
  ].filter((each) => typeof each === 'object');
}

const OPPOSITE = {
  'with-seeds': 'help.kalah.capture',
  always: 'help.kalah.capture-empty',
  alone: 'plain.opposite',
} as const;

const BY_COUNT = {
  even: 'plain.even',
  'two-or-three': 'help.oware.capture',
  one: 'help.vai-lung-thlan.capture',
} as const;

/** What the plain rules' sentences choose their cases by. */
export function plainValues(
  setup: Setup,
): Record<'way' | 'origin' | 'row' | 'leftovers', string> &
  Record<'store' | 'majority' | 'repeats', boolean> {
  const { game } = setup;
  const { ownStore, skipsOrigin, startsAtOrigin, oddReverses } = game.ring;
  const { emptyRow, leftovers, majority } = rulesInForce(setup);
  return {
    way: oddReverses ? 'both' : game.clockwise ? 'clockwise' : 'anticlockwise',
    origin: skipsOrigin ? 'skipped' : startsAtOrigin ? 'first' : 'sown',
    row: emptyRow === 'ends-on-turn' ? 'turn' : emptyRow,
    ...{
      store: Boolean(ownStore),
      majority: Boolean(majority),
      repeats: canRepeat(game),
      leftovers,
    },
  };
}
