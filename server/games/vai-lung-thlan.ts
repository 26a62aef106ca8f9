import type { Game } from '../rules/game.ts';

// biome-ignore format: tables
export const vaiLungThlan: Game = {
  id: 'vai-lung-thlan',
  name: 'Vai Lung Thlan',
  variant: 'Vai Lung Thlan',
  spellings: ['Vai Lung Thlân', 'Vai Lung Tlan'],
  rowLength: 6,
  seedChoices: [5],
  defaultSeeds: 5,
  ring: {},
  rules: { capture: 'one', emptyRow: 'passes', leftovers: 'nobody' },
  houseRules: [],
  clockwise: true,

  expert: {
    network: {}, pace: 1_100,
  },
  ladder: {
    levels: { easy: 2, medium: 3, hard: 5 },
    rungs: [
      { moves: 1, blur: 40 },
      { moves: 1, blur: 2 },
      { moves: 3, blur: 1, lapses: 0.2 },
      { nodes: 30, lapses: 0.45 },
      { nodes: 100, lapses: 0.25 },
      { nodes: 200, lapses: 0.12 },
      { nodes: 700, lapses: 0.05 },
      { nodes: 5_000, lapses: 0.02 },
      { nodes: 50_000, lapses: 0.007 },
    ],
  },
  portrait: { position: '7-8-2-4-6-0-0-0-9-7-3-8-3-3-S', pits: [4] },
  help: {
    summary: 'about.vai-lung-thlan',
    about: 'help.vai-lung-thlan.about',
    rules: [
      { idea: 'idea.sow', text: 'help.vai-lung-thlan.sow', pit: 4 },
      { idea: 'idea.capture', text: 'help.vai-lung-thlan.capture', position: '7-8-2-4-6-0-0-0-9-7-3-8-3-3-S', pit: 4 },
      { idea: 'idea.pass', text: 'help.vai-lung-thlan.pass', position: '1-2-0-2-0-0-0-0-0-0-0-0-27-28-S', pit: 1 },
      { idea: 'idea.end', text: 'help.vai-lung-thlan.end', position: '0-0-0-0-0-2-0-0-0-0-0-0-29-29-S', pit: 6 },
    ],
  },
  tutorial: [
    { id: 'sow', idea: 'sow', goal: { kind: 'sow' } },
    { id: 'star', idea: 'aim', position: '2-4-5-1-2-3-3-4-2-5-3-4-0-0-S', goal: { kind: 'star', place: 8 } },
    { id: 'vai-lung-thlan.capture', idea: 'capture', position: '2-3-1-4-2-3-2-3-0-4-2-3-0-0-S', goal: { kind: 'capture', seeds: 1 } },
    { id: 'vai-lung-thlan.run', idea: 'run', position: '1-2-2-4-5-1-3-0-0-0-2-4-1-2-S', goal: { kind: 'capture', seeds: 3 } },
    { id: 'vai-lung-thlan.corner', idea: 'run', position: '2-1-3-4-0-0-0-0-3-2-4-1-4-5-S', goal: { kind: 'capture', seeds: 4 } },
    { id: 'vai-lung-thlan.pass', idea: 'pass', position: '1-2-0-2-0-0-0-0-0-0-0-0-27-28-S', goal: { kind: 'capture', seeds: 2 } },
    { id: 'vai-lung-thlan.end', idea: 'end', position: '0-0-0-0-0-2-0-0-0-0-0-0-29-29-S', goal: { kind: 'finish' } },
  ],
  course: {
    units: {
      basics: ['tutorial', 'capture', 'counting'],
      tactics: ['guard', 'attack', 'trap'],
    },
    boards: {
      capture: ['2-3-0-2-2-3-5-4-2-4-5-2 A A', '2-2-6-4-0-0-0-0-3-3-2-3 D D'],
      guard: ['3-3-3-2-2-1-3-0-0-0-3-2 F a', '5-3-0-0-3-2-4-2-2-3-2-4 B f'],
      attack: ['2-3-2-3-2-3-4-2-3-3-5-2 C A', '1-2-3-2-0-5-2-3-6-5-5-2 A B'],
      trap: ['2-2-2-2-5-1-2-3-2-2-6-3 F ca', '6-3-2-2-1-2-4-2-2-3-1-2 E ef'],
    },
    lessons: { capture: 1, guard: -1, attack: 0.625, trap: -0.375 },
  },
  puzzles: { attacks: 250, defences: 0, inSets: 250 },
  openings: true,
};
