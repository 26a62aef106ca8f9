import type { Game } from '../rules/game.ts';

// biome-ignore format: tables
export const bestemshe: Game = {
  id: 'bestemshe',
  name: 'Bestemshe',
  variant: 'Bestemshe',
  spellings: ['Бестемше'],
  rowLength: 5,
  seedChoices: [5],
  defaultSeeds: 5,
  ring: { startsAtOrigin: true },
  rules: { capture: 'even', emptyRow: 'ends-on-turn', leftovers: 'owner', majority: 'last' },
  houseRules: [],
  paired: true,
  storesAlong: true,
  twoDigitMoves: true,

  expert: { network: {} },
  ladder: {
    levels: { easy: 3, medium: 5, hard: 5 },
    rungs: [
      { moves: 1, blur: 200 },
      { moves: 1, blur: 7 },
      { moves: 2, blur: 2, lapses: 0.55 },
      { moves: 3, blur: 1, lapses: 0.25 },
      { nodes: 100, lapses: 0.25 },
      { nodes: 300, lapses: 0.12 },
      { nodes: 1_500, lapses: 0.05 },
      { nodes: 8_000, lapses: 0.02 },
      { nodes: 60_000, lapses: 0.007 },
    ],
  },
  portrait: { position: '4-1-6-5-2-6-2-7-4-3-6-4-S', pits: [4] },
  help: {
    summary: 'about.bestemshe',
    about: 'help.bestemshe.about',
    rules: [
      { idea: 'idea.sow', text: 'help.toguz-kumalak.sow', pit: 1 },
      { idea: 'idea.capture', text: 'help.toguz-kumalak.capture', pit: 4 },
      { idea: 'idea.end', text: 'help.toguz-kumalak.end', position: '0-3-0-5-3-0-2-5-0-0-20-12-S', pit: 4 },
    ],
    note: 'help.bestemshe.note',
  },
  tutorial: [
    { id: 'sow', idea: 'sow', position: '4-4-4-4-4-4-4-4-4-4-0-0-S', goal: { kind: 'sow' } },
    { id: 'bestemshe.first', idea: 'aim', position: '5-5-0-2-4-4-4-6-4-4-0-0-S', goal: { kind: 'star', place: 6 } },
    { id: 'toguz-kumalak.single', idea: 'aim', position: '2-0-1-3-0-4-4-6-4-4-0-0-S', goal: { kind: 'star', place: 4 } },
    { id: 'toguz-kumalak.capture', idea: 'capture', position: '0-3-0-5-3-4-4-7-2-4-0-0-S', goal: { kind: 'capture', seeds: 8 } },
    { id: 'majority', idea: 'end', position: '0-3-0-5-3-0-2-5-0-0-20-12-S', goal: { kind: 'finish' } },
    { id: 'bestemshe.end', idea: 'end', position: '2-0-0-0-2-1-0-0-0-0-22-23-S', goal: { kind: 'finish' } },
  ],
  course: {
    units: {
      basics: ['tutorial', 'capture', 'counting', 'guard'],
      plans: ['attack', 'cramp'],
    },
    boards: {
      capture: ['2-0-0-4-0-0-5-0-0-2 D D', '2-0-4-0-4-3-0-7-0-0 E C E'],
      guard: ['1-7-0-0-0-0-4-0-4-0 A d', '0-0-7-0-1-8-0-0-0-0 E a'],
      attack: ['0-0-0-1-3-0-0-9-0-2 D E', '0-0-5-0-4-0-8-4-0-0 E C'],
      cramp: ['2-0-0-0-4-0-0-0-2-0 A E', '0-0-0-3-5-4-0-0-0-0 D D E'],
    },
    lessons: { capture: 1, guard: -1, attack: 0.5, cramp: -0.5 },
  },
  puzzles: { attacks: 300, defences: 0, inSets: 300 },
  openings: true,
};
