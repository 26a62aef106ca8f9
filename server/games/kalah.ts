import type { Game } from '../rules/game.ts';

const CAPTURE = '3-2-1-0-2-1-2-1-5-0-3-2-13-13-S';
const NOTHING_OPPOSITE = '3-2-1-0-2-1-2-1-0-5-3-2-13-13-S';
const LAST_SEED = '0-0-0-0-0-1-2-0-4-0-3-0-20-18-S';
const LAST_PIT = '0-0-0-0-0-2-2-0-4-0-3-2-18-17-S';
const END = {
  idea: 'idea.end',
  position: '0-0-0-0-0-1-2-0-1-0-3-0-24-17-S',
  pit: 6,
} as const;
// biome-ignore format: a table
const HOUSE = [
  { idea: 'idea.avalanche', text: 'help.kalah.avalanche', position: '2-0-2-1-0-3-2-1-0-4-1-2-16-14-S', pit: 1, under: ['capture.avalanche'] },
  { idea: 'idea.random', text: 'help.kalah.random', position: '2-6-3-7-1-5-2-6-3-7-1-5-0-0-S', under: ['board.random'] },
] as const;

// biome-ignore format: tables
export const kalah: Game = {
  id: 'kalah',
  name: 'Kalah',
  variant: 'Kalah',
  spellings: ['Kalaha', 'Kalahah', 'Mancala'],
  rowLength: 6,
  seedChoices: [3, 4, 5, 6],
  houseSeeds: [2, 7],
  defaultSeeds: 4,
  ring: { ownStore: true },
  rules: { opposite: 'with-seeds', emptyRow: 'ends', leftovers: 'owner' },
  houseRules: ['capture', 'ends', 'leftovers', 'board', 'pits'],

  expert: {
    solver: 'packed', network: {}, table: 'exact', book: true, pace: 1_500,
    review: { glance: 0.04, look: 0.11, doubts: 0.2, playOut: 0.4 },
  },
  ladder: {
    levels: { easy: 2, medium: 7, hard: 8 },
    rungs: [
      { moves: 1, blur: 40 },
      { moves: 1, blur: 2 },
      { moves: 2, blur: 3, lapses: 0.3 },
      { moves: 2, blur: 1 },
      { moves: 4, blur: 2, lapses: 0.18 },
      { moves: 4, blur: 2 },
      { moves: 5, blur: 1, lapses: 0.06 },
      { nodes: 2_000, lapses: 0.22 },
      { nodes: 5_000, lapses: 0.11 },
    ],
  },
  portrait: { position: '4-4-4-4-4-4-4-4-4-4-4-4-5-3-S', pits: [3] },
  offshoots: [
    { name: 'idea.avalanche', about: 'about.avalanche', rules: { capture: 'avalanche' }, position: '2-0-1-0-3-1-4-1-0-2-0-5-14-15-S', pits: [1] },
  ],
  choicePortraits: {
    'capture.standard': { position: CAPTURE, pits: [1] },
    'capture.empty': { position: NOTHING_OPPOSITE, pits: [1] },
    'capture.opposite': { position: CAPTURE, pits: [1] },
    'capture.none': { position: CAPTURE, pits: [1] },
    'capture.avalanche': { position: '2-0-1-0-3-1-4-1-0-2-0-5-14-15-S', pits: [1] },
    'ends.any-row': { position: LAST_PIT, pits: [6] },
    'ends.own-turn': { position: '0-0-0-0-0-0-2-0-4-0-3-3-18-18-N', pits: [6] },
    'leftovers.owner': { position: LAST_SEED, pits: [6] },
    'leftovers.emptied': { position: LAST_SEED, pits: [6] },
    'leftovers.play-on': { position: '0-0-0-0-0-0-2-0-4-0-3-0-21-18-N', pits: [3] },
  },
  help: {
    summary: 'about.kalah',
    about: 'help.kalah.about',
    rules: [
      { idea: 'idea.sow', text: 'help.kalah.sow', pit: 5, unless: 'capture.avalanche' },
      { idea: 'idea.sow', text: 'help.kalah.sow', position: '4-4-4-4-4-4-4-0-4-4-4-4-2-2-S', pit: 5, under: ['capture.avalanche'] },
      { idea: 'idea.again', text: 'help.kalah.again', position: '2-1-4-0-3-1-2-1-3-2-3-2-12-12-S', pit: 3 },
      { idea: 'idea.capture', text: 'help.kalah.capture', position: CAPTURE, pit: 1, under: ['capture.standard'] },
      { idea: 'idea.capture', text: 'help.kalah.capture-empty', position: NOTHING_OPPOSITE, pit: 1, under: ['capture.empty'] },
      { idea: 'idea.capture', text: 'plain.opposite', position: CAPTURE, pit: 1, under: ['capture.opposite'] },
      { idea: 'idea.no-capture', text: 'help.kalah.no-capture', position: CAPTURE, pit: 1, under: ['capture.none'] },
      { idea: 'idea.lap', text: 'help.kalah.lap', position: '2-13-0-3-1-2-3-1-4-2-3-0-7-7-S', pit: 2, under: ['capture.standard', 'capture.empty', 'capture.opposite'] },
      ...HOUSE,
      { ...END, text: 'help.kalah.end', under: ['leftovers.owner'], unless: 'ends.own-turn' },
      { ...END, text: 'help.kalah.end-emptied', under: ['leftovers.emptied'], unless: 'ends.own-turn' },
      { ...END, text: 'help.kalah.end-play-on', under: ['leftovers.play-on'], unless: 'ends.own-turn' },
      { ...END, text: 'plain.end', under: ['ends.own-turn'] },
    ],
    house: { rules: HOUSE, note: 'help.kalah.house' },
  },
  tutorial: [
    { id: 'sow', idea: 'sow', position: '3-2-3-1-3-2-3-2-3-1-3-2-0-0-S', goal: { kind: 'sow' } },
    { id: 'kalah.store', idea: 'store', position: '2-3-1-1-4-0-2-3-1-2-2-1-0-0-S', goal: { kind: 'store' } },
    { id: 'kalah.again', idea: 'again', position: '2-1-2-3-1-3-2-2-3-1-2-2-1-1-S', goal: { kind: 'again' } },
    { id: 'kalah.capture', idea: 'capture', position: '1-2-3-0-3-2-2-1-5-2-1-2-3-3-S', goal: { kind: 'capture', seeds: 6 } },
    { id: 'kalah.opposite', idea: 'opposite', position: '1-0-2-2-0-2-2-4-1-2-0-3-6-7-S', goal: { kind: 'capture', seeds: 5 } },
    { id: 'kalah.lap', idea: 'lap', position: '0-2-1-1-9-2-1-2-0-1-2-3-11-13-S', goal: { kind: 'capture', seeds: 5 } },
    { id: 'kalah.end', idea: 'end', position: '0-2-0-0-1-0-0-0-3-0-0-0-20-22-S', goal: { kind: 'finish' } },
  ],
  course: {
    units: {
      basics: ['tutorial', 'extra-move', 'capture', 'counting'],
      defence: ['guard', 'spoil'],
      tempo: ['overflow', 'opening', 'spare-moves', 'outlast'],
      plans: ['attack', 'trap', 'pile'],
      endings: ['prepare', 'run-dry', 'endings'],
    },
    boards: {
      'extra-move': ['2-0-0-3-0-0-0-0-1-0-0-0 D D', '0-1-0-3-0-1-0-2-0-0-0-0 FDF D F'],
      capture: ['2-0-0-0-0-2-1-0-0-5-0-0 A A', '1-0-0-1-0-0-0-6-0-0-1-2 D A D'],
      guard: ['2-0-0-6-0-0-2-0-0-0-0-0 D a', '0-0-0-5-0-2-2-0-0-1-0-0 F a'],
      spoil: ['0-0-0-0-1-3-0-5-0-2-0-0 F b', '0-2-1-0-0-2-5-0-0-4-0-0 B F'],
      opening: ['4-4-4-4-4-4-4-4-4-4-4-4 CF C', '0-1-0-0-0-3-0-2-0-0-4-0 F F'],
      overflow: ['2-0-0-0-0-3-2-2-0-0-0-0 F F', '0-2-0-1-5-0-0-2-0-1-3-0 E D E'],
      'spare-moves': ['1-1-0-0-0-4-0-0-0-0-0-2 A A', '3-0-0-0-0-4-0-0-0-0-0-2 A F'],
      outlast: ['0-2-0-0-0-5-0-0-0-0-1-0 B F', '0-0-1-0-0-3-0-5-0-0-0-0 F b'],
      attack: ['1-1-0-0-0-0-0-0-8-0-0-0 A B', '2-0-2-1-1-0-0-0-1-8-0-0 C A'],
      trap: ['0-1-6-0-0-0-1-1-0-0-0-0 C ab', '0-0-8-0-1-5-1-1-0-0-0-0 F ab'],
      pile: ['1-1-0-0-0-2-8-1-1-0-0-0 A F', '0-1-1-0-0-3-5-5-0-0-1-0 B F'],
      prepare: ['0-0-0-1-1-0-0-0-0-0-0-2 D E', '0-0-2-2-1-0-0-0-0-0-0-2 C D E'],
      'run-dry': ['1-0-0-0-0-4-0-0-0-0-0-2 A F', '0-2-0-0-0-3-0-0-0-0-0-2 B F'],
    },
    lessons: {
      'extra-move': 1, capture: 1, guard: -1, spoil: -1, opening: -3, overflow: -3, 'spare-moves': 1.5,
      outlast: -0.75, attack: 0.75, trap: -0.25, pile: -0.375, prepare: 0.25, 'run-dry': 0.0625,
    },
  },
  puzzles: { attacks: 1000, defences: 320, inSets: 1320 },
  openings: true,
};
