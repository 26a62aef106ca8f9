import type { Game } from '../rules/game.ts';

/** The Abapa rules. */
// biome-ignore format: tables
export const oware: Game = {
  id: 'oware',
  name: 'Oware',
  variant: 'Oware Abapa',
  spellings: ['Awalé', 'Awélé', 'Aualé', 'Abapa'],
  cousins: ['Awari', 'Wari', 'Warri', 'Ayo'],
  rowLength: 6,
  seedChoices: [4],
  defaultSeeds: 4,
  ring: { skipsOrigin: true },
  rules: {
    capture: 'two-or-three', noGrandSlam: true, mustFeed: true,
    emptyRow: 'ends-on-turn', leftovers: 'owner', majority: 'first',
  },
  houseRules: ['repetition'],

  expert: {
    network: { training: 3 }, table: 'estimates', book: true, pace: 1_400,
    review: { glance: 0.06, look: 0.4, doubts: 0.41, playOut: 1.3 },
  },
  ladder: {
    levels: { easy: 2, medium: 4, hard: 5 },
    rungs: [
      { moves: 1, blur: 80 },
      { moves: 1, blur: 7 },
      { moves: 3, blur: 1, lapses: 0.6 },
      { nodes: 100, lapses: 0.45 },
      { nodes: 300, lapses: 0.25 },
      { nodes: 500, lapses: 0.12 },
      { nodes: 1_500, lapses: 0.05 },
      { nodes: 8_000, lapses: 0.02 },
      { nodes: 80_000, lapses: 0.007 },
    ],
  },
  portrait: { position: '3-0-6-1-5-2-4-1-2-1-7-3-6-7-S', pits: [5] },
  help: {
    summary: 'about.oware',
    about: 'help.oware.about',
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
  tutorial: [
    { id: 'sow', idea: 'sow', goal: { kind: 'sow' } },
    { id: 'star', idea: 'aim', position: '4-2-5-1-2-3-4-5-4-4-5-5-0-0-S', goal: { kind: 'star', place: 8 } },
    { id: 'oware.capture', idea: 'capture', position: '2-1-3-4-2-1-4-2-5-0-3-4-0-0-S', goal: { kind: 'capture', seeds: 3 } },
    { id: 'oware.run', idea: 'run', position: '1-2-0-3-4-1-1-2-1-4-3-2-3-2-S', goal: { kind: 'capture', seeds: 7 } },
    { id: 'oware.lap', idea: 'lap', position: '0-13-0-12-0-0-1-0-3-0-2-1-10-6-S', goal: { kind: 'star', place: 4 } },
    { id: 'oware.grand-slam', idea: 'grand-slam', position: '2-0-1-0-2-2-1-2-0-0-0-0-18-20-S', goal: { kind: 'capture', seeds: 2 } },
    { id: 'oware.feed', idea: 'feed', position: '2-1-0-1-3-0-0-0-0-0-0-0-20-21-S', goal: { kind: 'feed' } },
    { id: 'majority', idea: 'end', position: '1-0-0-0-3-1-0-2-0-0-1-0-22-18-S', goal: { kind: 'finish' } },
  ],
  course: {
    units: {
      basics: ['tutorial', 'capture', 'counting'],
      tactics: ['guard', 'attack', 'grand-slam'],
      hunger: ['kroo', 'feed'],
      tempo: ['spread', 'cramp', 'trap'],
      endings: ['left-pits', 'outlast', 'run-dry', 'endings'],
    },
    boards: {
      capture: ['0-3-0-0-3-0-3-1-0-0-0-0 E E', '0-0-0-3-0-3-1-2-1-4-0-0 F D F'],
      guard: ['3-1-3-0-0-0-0-0-0-0-0-2 B f', '0-1-2-3-0-0-0-0-0-0-4-0 B e'],
      attack: ['0-0-0-0-1-1-3-2-0-0-0-4 E F', '0-0-0-2-1-3-2-3-3-2-0-0 D E F'],
      'grand-slam': ['0-0-0-0-2-2-1-2-0-0-0-0 E F', '0-0-0-5-0-2-2-1-1-0-0-0 F D F'],
      kroo: ['0-0-1-11-0-0-3-0-0-0-0-0 C D', '4-0-0-0-0-14-0-1-0-0-0-0 F F'],
      feed: ['0-0-0-1-2-3-0-0-0-0-0-0 E E F', '2-0-0-0-1-0-0-0-0-0-0-1 Af f'],
      spread: ['4-0-0-0-0-3-0-3-0-0-0-0 A A', '1-1-1-0-0-0-0-0-0-0-0-3 C A'],
      cramp: ['1-0-0-0-0-3-0-0-0-2-0-0 A F', '0-0-0-0-2-4-4-0-0-0-0-0 E E F'],
      trap: ['0-2-0-0-0-3-0-0-0-0-1-1 B ef', '1-2-0-0-0-0-0-0-0-0-1-1 A ef'],
      'left-pits': ['1-0-0-0-1-0-0-0-0-0-3-0 E A', '2-0-0-0-0-3-0-0-3-0-0-0 A F'],
      outlast: ['1-0-0-0-3-3-0-0-0-1-0-0 A F', '0-0-0-0-4-1-5-0-0-0-0-0 F a'],
      'run-dry': ['1-0-0-0-0-4-0-3-0-0-0-0 A F', '0-2-0-0-4-0-0-0-0-3-0-0 B E'],
    },
    lessons: {
      capture: 1, guard: -0.75, attack: 0.625, spread: 0.75, cramp: -0.5, trap: -0.125,
      'left-pits': 0.375, outlast: -0.125, 'run-dry': 0.0625, kroo: 0.125, feed: -0.125, 'grand-slam': -1,
    },
  },
  puzzles: { attacks: 1000, defences: 320, inSets: 1320 },
  openings: true,
};
