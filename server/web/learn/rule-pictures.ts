import type { GameId } from '../../rules/game.ts';
import type { RuleChoice } from '../../rules/house-rules.ts';
import type { Key } from '../../words/words.ts';

type KeyOf<Prefix extends string> = Extract<Key, `${Prefix}.${string}`>;
type HelpText = KeyOf<`help.${GameId}`>;

/** A rule and its picture. The real rules play `pit`, so the two cannot disagree. */
export interface Rule {
  readonly idea: KeyOf<'idea'>;
  readonly text: HelpText;
  /** Without one, the game's opening. */
  readonly position?: string;
  /** Without one, the picture is the position alone. In an opening it may depend on the seeds a pit. */
  readonly pit?: number | ((seeds: number) => number);
  /** It holds only where one of these does. */
  readonly under?: readonly RuleChoice[];
}

export interface RulePictures {
  readonly rules: readonly Rule[];
  /** Follows the rules. */
  readonly note?: HelpText;
  /** What else can be chosen. Each of these `rules` has its picture under the house rule that it names. */
  readonly house?: { readonly rules: readonly Rule[]; readonly note: HelpText };
}

const KALAH_END = {
  idea: 'idea.end',
  position: '0-0-0-0-0-1-2-0-1-0-3-0-24-17-S',
  pit: 6,
} as const;
// biome-ignore format: a table
const KALAH_HOUSE: readonly Rule[] = [
  { idea: 'idea.avalanche', text: 'help.kalah.avalanche', position: '2-0-2-1-0-3-2-1-0-4-1-2-16-14-S', pit: 1, under: ['capture.avalanche'] },
  { idea: 'idea.random', text: 'help.kalah.random', position: '2-6-3-7-1-5-2-6-3-7-1-5-0-0-S', under: ['board.random'] },
];

/** All that Help knows of each game. */
// biome-ignore format: a table
export const RULE_PICTURES: Record<GameId, RulePictures> = {
  kalah: {
    rules: [
      { idea: 'idea.sow', text: 'help.kalah.sow', pit: 5, under: ['capture.standard', 'capture.empty'] },
      { idea: 'idea.sow', text: 'help.kalah.sow', position: '4-4-4-4-4-4-4-0-4-4-4-4-2-2-S', pit: 5, under: ['capture.avalanche'] },
      { idea: 'idea.again', text: 'help.kalah.again', pit: (seeds) => 7 - seeds },
      { idea: 'idea.capture', text: 'help.kalah.capture', position: '3-5-5-0-6-1-5-5-5-0-5-5-2-1-S', pit: 1, under: ['capture.standard'] },
      { idea: 'idea.capture', text: 'help.kalah.capture-empty', position: '3-5-5-0-6-1-5-5-0-5-5-5-2-1-S', pit: 1, under: ['capture.empty'] },
      { idea: 'idea.lap', text: 'help.kalah.lap', position: '2-13-0-3-1-2-3-1-4-2-3-0-7-7-S', pit: 2, under: ['capture.standard', 'capture.empty'] },
      ...KALAH_HOUSE,
      { ...KALAH_END, text: 'help.kalah.end', under: ['leftovers.owner'] },
      { ...KALAH_END, text: 'help.kalah.end-emptied', under: ['leftovers.emptied'] },
      { ...KALAH_END, text: 'help.kalah.end-play-on', under: ['leftovers.play-on'] },
    ],
    house: {
      rules: KALAH_HOUSE,
      note: 'help.kalah.house',
    },
  },
  oware: {
    rules: [
      { idea: 'idea.sow', text: 'help.oware.sow', pit: 4 },
      { idea: 'idea.lap', text: 'help.oware.lap', position: '2-0-1-13-4-1-4-0-5-3-1-4-4-6-S', pit: 4 },
      { idea: 'idea.capture', text: 'help.oware.capture', position: '3-0-6-1-5-2-4-1-2-1-7-3-6-7-S', pit: 5 },
      { idea: 'idea.grand-slam', text: 'help.oware.grand-slam', position: '3-0-2-1-0-2-1-2-0-0-0-0-18-19-S', pit: 6 },
      { idea: 'idea.feed', text: 'help.oware.feed', position: '2-1-0-1-3-0-0-0-0-0-0-0-20-21-S', pit: 5 },
      { idea: 'idea.end', text: 'help.oware.end', position: '1-0-0-0-3-1-0-2-0-0-1-0-22-18-S', pit: 5 },
    ],
    house: { rules: [], note: 'help.oware.house' },
  },
  'cross-wari': {
    rules: [
      { idea: 'idea.sow', text: 'help.cross-wari.sow', position: '6-5-6-7-6-6-6-6-7-5-6-6-0-0-S', pit: 2 },
      { idea: 'idea.lap', text: 'help.oware.lap', position: '4-3-5-12-4-6-4-3-5-3-6-4-7-6-S', pit: 4 },
      { idea: 'idea.capture', text: 'help.oware.capture', position: '3-8-0-9-4-2-8-6-9-1-2-5-8-7-S', pit: 1 },
      { idea: 'idea.grand-slam', text: 'help.oware.grand-slam', position: '0-2-1-4-2-0-1-2-0-0-0-0-29-31-S', pit: 4 },
      { idea: 'idea.feed', text: 'help.oware.feed', position: '3-0-2-1-0-0-0-0-0-0-0-0-33-33-S', pit: 1 },
      { idea: 'idea.end', text: 'help.cross-wari.end', position: '1-0-2-0-0-2-1-0-0-0-0-2-34-30-S', pit: 1 },
    ],
    note: 'help.cross-wari.note',
  },
  'vai-lung-thlan': {
    rules: [
      { idea: 'idea.sow', text: 'help.vai-lung-thlan.sow', pit: 4 },
      { idea: 'idea.capture', text: 'help.vai-lung-thlan.capture', position: '7-8-2-4-6-0-0-0-9-7-3-8-3-3-S', pit: 4 },
      { idea: 'idea.pass', text: 'help.vai-lung-thlan.pass', position: '1-2-0-2-0-0-0-0-0-0-0-0-27-28-S', pit: 1 },
      { idea: 'idea.end', text: 'help.vai-lung-thlan.end', position: '0-0-0-0-0-2-0-0-0-0-0-0-29-29-S', pit: 6 },
    ],
  },
  'toguz-kumalak': {
    rules: [
      { idea: 'idea.sow', text: 'help.toguz-kumalak.sow', pit: 1 },
      { idea: 'idea.capture', text: 'help.toguz-kumalak.capture', pit: 7 },
      { idea: 'idea.tuzdyk', text: 'help.toguz-kumalak.tuzdyk', position: '10-3-11-11-1-12-2-5-10-11-10-2-12-1-11-4-10-2-20-14-S', pit: 8 },
      { idea: 'idea.no-capture', text: 'help.toguz-kumalak.no-tuzdyk', position: '10-3-11-11-1-12-2-5-10-11-10-2-12-1-11-4-10-2-20-14-S', pit: 9 },
      { idea: 'idea.end', text: 'help.toguz-kumalak.end', position: '0-3-0-0-0-6-0-5-2-0-1-5-0-0-4-0-0-0-76-60-S', pit: 8 },
    ],
    note: 'help.toguz-kumalak.note',
  },
};
