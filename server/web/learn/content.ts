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

/** What a tutorial's move must do. */
export type Goal =
  | { readonly kind: 'sow' | 'feed' | 'store' | 'again' | 'tuzdyk' | 'win' }
  | { readonly kind: 'star'; readonly place: number }
  | { readonly kind: 'capture'; readonly seeds: number };

export interface TutorialStep {
  readonly idea: KeyOf<'idea'>;
  readonly task: KeyOf<'task'>;
  readonly position?: string;
  readonly goal: Goal;
}

export interface Content {
  readonly rules: readonly Rule[];
  /** Follows the rules. */
  readonly note?: HelpText;
  /** What else can be chosen. Each of these `rules` has its picture under the house rule that it names. */
  readonly house?: { readonly rules: readonly Rule[]; readonly note: HelpText };
  readonly tutorial: readonly TutorialStep[];
}

const star = (place: number): Goal => ({ kind: 'star', place });
const capture = (seeds: number): Goal => ({ kind: 'capture', seeds });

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

/** All that Help and the tutorials know of each game. */
// biome-ignore format: a table
export const CONTENT: Record<GameId, Content> = {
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
    tutorial: [
      { idea: 'idea.sow', task: 'task.sow', position: '3-2-3-1-3-2-3-2-3-1-3-2-0-0-S', goal: { kind: 'sow' } },
      { idea: 'idea.store', task: 'task.kalah.store', position: '2-3-1-1-4-0-2-3-1-2-2-1-0-0-S', goal: { kind: 'store' } },
      { idea: 'idea.again', task: 'task.kalah.again', position: '2-1-2-3-1-3-2-2-3-1-2-2-1-1-S', goal: { kind: 'again' } },
      { idea: 'idea.capture', task: 'task.kalah.capture', position: '1-2-3-0-3-2-2-1-5-2-1-2-3-3-S', goal: capture(6) },
      { idea: 'idea.opposite', task: 'task.kalah.opposite', position: '1-0-2-2-0-2-2-4-1-2-0-3-6-7-S', goal: capture(5) },
      { idea: 'idea.lap', task: 'task.kalah.lap', position: '0-2-1-1-9-2-1-2-0-1-2-3-11-13-S', goal: capture(5) },
      { idea: 'idea.end', task: 'task.kalah.end', position: '0-2-0-0-1-0-0-0-3-0-0-0-20-22-S', goal: { kind: 'win' } },
    ],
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
    tutorial: [
      { idea: 'idea.sow', task: 'task.sow', goal: { kind: 'sow' } },
      { idea: 'idea.aim', task: 'task.star', position: '4-2-5-1-2-3-4-5-4-4-5-5-0-0-S', goal: star(8) },
      { idea: 'idea.capture', task: 'task.oware.capture', position: '2-1-3-4-2-1-4-2-5-0-3-4-0-0-S', goal: capture(3) },
      { idea: 'idea.run', task: 'task.oware.run', position: '1-2-0-3-4-1-1-2-1-4-3-2-3-2-S', goal: capture(7) },
      { idea: 'idea.lap', task: 'task.oware.lap', position: '0-13-0-12-0-0-1-0-3-0-2-1-10-6-S', goal: star(4) },
      { idea: 'idea.grand-slam', task: 'task.oware.grand-slam', position: '2-0-1-0-2-2-1-2-0-0-0-0-18-20-S', goal: capture(2) },
      { idea: 'idea.feed', task: 'task.oware.feed', position: '2-1-0-1-3-0-0-0-0-0-0-0-20-21-S', goal: { kind: 'feed' } },
      { idea: 'idea.end', task: 'task.majority', position: '1-0-0-0-3-1-0-2-0-0-1-0-22-18-S', goal: { kind: 'win' } },
    ],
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
    tutorial: [
      { idea: 'idea.sow', task: 'task.sow', position: '4-4-4-4-4-4-4-4-4-4-4-4-0-0-S', goal: { kind: 'sow' } },
      { idea: 'idea.aim', task: 'task.cross-wari.even', position: '2-4-4-4-2-4-4-5-4-6-5-4-0-0-S', goal: star(8) },
      { idea: 'idea.aim', task: 'task.cross-wari.odd', position: '2-3-4-1-2-4-4-5-4-6-5-4-0-0-S', goal: star(11) },
      { idea: 'idea.capture', task: 'task.oware.capture', position: '3-2-1-4-2-1-4-5-0-1-4-6-0-0-S', goal: capture(2) },
      { idea: 'idea.run', task: 'task.oware.run', position: '3-0-1-2-2-1-1-4-3-1-2-1-2-3-S', goal: capture(7) },
      { idea: 'idea.grand-slam', task: 'task.oware.grand-slam', position: '0-2-1-4-2-0-1-2-0-0-0-0-29-31-S', goal: capture(2) },
      { idea: 'idea.feed', task: 'task.oware.feed', position: '3-0-2-1-0-0-0-0-0-0-0-0-33-33-S', goal: { kind: 'feed' } },
      { idea: 'idea.end', task: 'task.majority', position: '1-0-2-0-0-2-1-0-0-0-0-2-34-30-S', goal: { kind: 'win' } },
    ],
  },
  'vai-lung-thlan': {
    rules: [
      { idea: 'idea.sow', text: 'help.vai-lung-thlan.sow', pit: 4 },
      { idea: 'idea.capture', text: 'help.vai-lung-thlan.capture', position: '7-8-2-4-6-0-0-0-9-7-3-8-3-3-S', pit: 4 },
      { idea: 'idea.pass', text: 'help.vai-lung-thlan.pass', position: '1-2-0-2-0-0-0-0-0-0-0-0-27-28-S', pit: 1 },
      { idea: 'idea.end', text: 'help.vai-lung-thlan.end', position: '0-0-0-0-0-2-0-0-0-0-0-0-29-29-S', pit: 6 },
    ],
    tutorial: [
      { idea: 'idea.sow', task: 'task.sow', goal: { kind: 'sow' } },
      { idea: 'idea.aim', task: 'task.star', position: '2-4-5-1-2-3-3-4-2-5-3-4-0-0-S', goal: star(8) },
      { idea: 'idea.capture', task: 'task.vai-lung-thlan.capture', position: '2-3-1-4-2-3-2-3-0-4-2-3-0-0-S', goal: capture(1) },
      { idea: 'idea.run', task: 'task.vai-lung-thlan.run', position: '1-2-2-4-5-1-3-0-0-0-2-4-1-2-S', goal: capture(3) },
      { idea: 'idea.run', task: 'task.vai-lung-thlan.corner', position: '2-1-3-4-0-0-0-0-3-2-4-1-4-5-S', goal: capture(4) },
      { idea: 'idea.pass', task: 'task.vai-lung-thlan.pass', position: '1-2-0-2-0-0-0-0-0-0-0-0-27-28-S', goal: capture(2) },
      { idea: 'idea.end', task: 'task.vai-lung-thlan.end', position: '0-0-0-0-0-2-0-0-0-0-0-0-29-29-S', goal: { kind: 'win' } },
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
    tutorial: [
      { idea: 'idea.sow', task: 'task.sow', position: '4-4-4-4-4-4-4-4-4-4-4-4-4-4-4-4-4-4-0-0-S', goal: { kind: 'sow' } },
      { idea: 'idea.aim', task: 'task.toguz-kumalak.first', position: '0-5-0-4-0-6-0-5-2-4-6-4-4-6-4-4-6-4-0-0-S', goal: star(11) },
      { idea: 'idea.aim', task: 'task.toguz-kumalak.single', position: '0-3-0-1-2-0-0-4-0-4-6-4-4-6-4-4-6-4-0-0-S', goal: star(5) },
      { idea: 'idea.capture', task: 'task.toguz-kumalak.capture', position: '0-3-0-0-0-6-0-5-2-4-6-7-4-0-6-4-0-4-0-0-S', goal: capture(8) },
      { idea: 'idea.tuzdyk', task: 'task.toguz-kumalak.tuzdyk', position: '0-3-0-0-0-6-0-5-2-4-2-4-4-0-6-4-0-4-8-6-S', goal: { kind: 'tuzdyk' } },
      { idea: 'idea.tuzdyk', task: 'task.toguz-kumalak.collect', position: '0-3-0-0-0-6-0-7-2-4-4-x-4-4-6-4-0-4-11-10-S', goal: { kind: 'store' } },
      { idea: 'idea.tuzdyk', task: 'task.toguz-kumalak.ninth', position: '0-0-0-3-0-0-8-0-10-4-0-6-4-2-0-4-6-2-12-14-S', goal: { kind: 'tuzdyk' } },
      { idea: 'idea.end', task: 'task.majority', position: '0-3-0-0-0-6-0-5-2-0-1-5-0-0-4-0-0-0-76-60-S', goal: { kind: 'win' } },
    ],
  },
};
