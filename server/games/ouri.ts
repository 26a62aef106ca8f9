import type { Game } from '../rules/game.ts';

// biome-ignore format: tables
export const ouri: Game = {
  id: 'ouri',
  name: 'Ouri',
  variant: 'Ouri',
  spellings: ['Ouril', 'Uril'],
  rowLength: 6,
  seedChoices: [4],
  defaultSeeds: 4,
  ring: { skipsOrigin: true },
  rules: {
    capture: 'two-or-three', mustFeed: true, singlesLast: true,
    emptyRow: 'passes', leftovers: 'owner', majority: 'first',
  },
  houseRules: [],
  look: 'redwood',

  expert: { network: {} },
  ladder: {
    levels: { easy: 2, medium: 4, hard: 5 },
    rungs: [
      { moves: 1, blur: 200 },
      { moves: 1, blur: 5 },
      { moves: 2, blur: 2, lapses: 0.3 },
      { moves: 3, blur: 1, lapses: 0.2 },
      { nodes: 100, lapses: 0.25 },
      { nodes: 300, lapses: 0.12 },
      { nodes: 1_500, lapses: 0.05 },
      { nodes: 8_000, lapses: 0.02 },
      { nodes: 60_000, lapses: 0.007 },
    ],
  },
  portrait: { position: '3-1-4-1-2-3-1-2-2-0-0-0-14-15-S', pits: [6] },
  help: {
    summary: 'about.ouri',
    about: 'help.ouri.about',
    rules: [
      { idea: 'idea.sow', text: 'help.oware.sow', pit: 4 },
      { idea: 'idea.singles', text: 'plain.singles', position: '1-1-3-1-0-1-4-2-3-4-2-2-12-12-S', pit: 3 },
      { idea: 'idea.lap', text: 'help.oware.lap', position: '2-0-1-13-4-1-4-0-5-3-1-4-4-6-S', pit: 4 },
      { idea: 'idea.capture', text: 'help.oware.capture', position: '3-0-6-1-5-2-4-1-2-1-7-3-6-7-S', pit: 5 },
      { idea: 'idea.feed', text: 'help.ouri.feed', position: '2-1-0-1-3-0-0-0-0-0-0-0-20-21-S', pit: 5 },
      { idea: 'idea.take-all', text: 'help.ouri.grand-slam', position: '3-0-5-1-0-2-1-2-0-0-0-0-16-18-S', pit: 6 },
      { idea: 'idea.end', text: 'help.oware.end', position: '1-0-0-0-3-1-0-2-0-0-1-0-22-18-S', pit: 5 },
    ],
    note: 'help.ouri.note',
  },
  tutorial: [
    { id: 'sow', idea: 'sow', goal: { kind: 'sow' } },
    { id: 'ouri.singles', idea: 'singles', position: '1-1-3-1-0-1-4-2-3-4-2-2-0-0-S', goal: { kind: 'sow' } },
    { id: 'oware.capture', idea: 'capture', position: '2-2-3-4-2-0-4-2-5-0-3-4-0-0-S', goal: { kind: 'capture', seeds: 3 } },
    { id: 'oware.run', idea: 'run', position: '2-2-0-3-4-0-1-2-1-4-3-2-3-2-S', goal: { kind: 'capture', seeds: 7 } },
    { id: 'oware.lap', idea: 'lap', position: '0-13-0-12-0-0-1-0-3-0-2-1-10-6-S', goal: { kind: 'star', place: 4 } },
    { id: 'oware.feed', idea: 'feed', position: '2-2-0-0-3-0-0-0-0-0-0-0-20-21-S', goal: { kind: 'feed' } },
    { id: 'ouri.grand-slam', idea: 'take-all', position: '2-0-3-0-2-2-1-2-0-0-0-0-18-18-S', goal: { kind: 'capture', seeds: 5 } },
    { id: 'majority', idea: 'end', position: '2-0-0-0-3-0-0-2-0-0-1-0-22-18-S', goal: { kind: 'finish' } },
  ],
  course: {
    units: {
      basics: ['tutorial', 'capture', 'counting'],
      tactics: ['guard', 'attack', 'trap'],
    },
    boards: {
      capture: ['0-3-0-0-3-0-3-1-0-0-0-0 E E', '0-0-0-5-2-2-1-2-0-0-0-0 F E F'],
      guard: ['3-2-3-0-0-0-0-0-3-0-0-2 B f', '1-0-0-4-0-3-3-0-4-0-0-0 F c'],
      attack: ['0-3-0-2-0-2-3-3-2-0-0-0 D F', '3-0-0-2-2-3-3-2-3-2-0-0 D E F'],
      trap: ['0-2-0-0-0-3-0-0-0-2-0-1 B df', '2-0-2-0-0-0-0-0-0-2-0-2 A df'],
    },
    lessons: { capture: 1, guard: -0.75, attack: 0.625, trap: -0.25 },
  },
  puzzles: { attacks: 300, defences: 0, inSets: 300, randomMoves: 7 },
  openings: true,
};
