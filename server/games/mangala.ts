import type { Game } from '../rules/game.ts';

// biome-ignore format: tables
export const mangala: Game = {
  id: 'mangala',
  name: 'Mangala',
  variant: 'Mangala',
  spellings: ['Türk Mangalası', 'Мангала'],
  rowLength: 6,
  seedChoices: [4],
  defaultSeeds: 4,
  ring: { ownStore: true, startsAtOrigin: true },
  rules: { opposite: 'with-seeds', capture: 'even', emptyRow: 'ends', leftovers: 'emptied' },
  houseRules: [],
  matchLength: 5,
  look: 'walnut',

  expert: {
    solver: 'packed', network: {}, table: 'exact', tableSeeds: 16, pace: 1_900,
    review: { glance: 0.04, look: 0.14, doubts: 0.55, playOut: 0.5 },
  },
  ladder: {
    levels: { easy: 2, medium: 6, hard: 7 },
    rungs: [
      { moves: 1, blur: 80 },
      { moves: 1, blur: 1 },
      { moves: 2, blur: 3, lapses: 0.3 },
      { moves: 3, blur: 1, lapses: 0.25 },
      { moves: 4, blur: 1, lapses: 0.08 },
      { nodes: 100, lapses: 0.3 },
      { nodes: 500, lapses: 0.17 },
      { nodes: 2_000, lapses: 0.08 },
      { nodes: 10_000, lapses: 0.02 },
    ],
  },
  portrait: { position: '3-1-5-2-5-4-4-5-3-1-4-2-5-4-S', pits: [5] },
  help: {
    summary: 'about.mangala',
    about: 'help.mangala.about',
    rules: [
      { idea: 'idea.sow', text: 'help.mangala.sow', pit: 5 },
      { idea: 'idea.again', text: 'help.kalah.again', pit: 4 },
      { idea: 'idea.capture', text: 'plain.even', position: '3-1-5-2-5-4-4-5-3-1-4-2-5-4-S', pit: 5 },
      { idea: 'idea.opposite', text: 'help.kalah.capture', position: '3-4-0-1-5-2-4-2-3-5-4-2-7-6-S', pit: 1 },
      { idea: 'idea.end', text: 'help.kalah.end-emptied', position: '0-0-0-0-0-1-3-2-0-4-1-2-15-20-S', pit: 6 },
    ],
    note: 'help.mangala.note',
  },
  tutorial: [
    { id: 'sow', idea: 'sow', position: '3-2-3-2-4-3-2-2-4-2-4-2-0-0-S', goal: { kind: 'sow' } },
    { id: 'mangala.first', idea: 'aim', position: '4-4-4-3-2-3-2-2-4-2-4-2-0-0-S', goal: { kind: 'star', place: 5 } },
    { id: 'mangala.single', idea: 'aim', position: '3-0-1-2-0-4-2-2-4-2-4-2-0-0-S', goal: { kind: 'star', place: 4 } },
    { id: 'kalah.again', idea: 'again', position: '2-2-4-4-1-3-2-2-4-2-4-2-1-1-S', goal: { kind: 'again' } },
    { id: 'mangala.even', idea: 'capture', position: '0-2-3-0-4-4-3-2-3-0-4-2-2-2-S', goal: { kind: 'capture', seeds: 4 } },
    { id: 'kalah.capture', idea: 'opposite', position: '3-4-0-0-2-3-2-2-2-5-2-2-3-3-S', goal: { kind: 'capture', seeds: 6 } },
    { id: 'kalah.lap', idea: 'lap', position: '0-2-2-0-0-9-2-2-2-2-2-4-8-7-S', goal: { kind: 'capture', seeds: 6 } },
    { id: 'mangala.end', idea: 'end', position: '0-0-0-0-0-1-3-2-0-4-1-2-15-20-S', goal: { kind: 'finish' } },
  ],
  course: {
    units: {
      basics: ['tutorial', 'extra-move', 'capture', 'counting'],
      defence: ['guard', 'spoil'],
      plans: ['attack'],
    },
    boards: {
      'extra-move': ['2-0-0-4-0-0-0-0-2-0-0-0 D D', '3-0-0-0-0-2-0-2-0-0-2-0 FF F'],
      capture: ['2-0-0-0-4-0-5-0-0-2-0-0 E E', '1-0-0-0-0-3-1-0-0-2-6-0 A A F'],
      guard: ['2-5-0-0-0-0-0-0-2-0-0-4 A f', '2-0-0-0-6-0-1-0-0-2-0-0 E a'],
      spoil: ['2-0-0-0-0-6-0-0-0-4-0-0 F d', '2-0-0-0-0-3-6-0-0-0-0-0 A F'],
      attack: ['2-0-0-0-1-3-2-7-0-0-0-0 E F', '3-0-1-2-0-0-2-0-0-8-2-0 C A'],
    },
    lessons: { 'extra-move': 1, capture: 1, guard: -1, spoil: -1, attack: 0.5 },
  },
  puzzles: { attacks: 300, defences: 0, inSets: 300, randomMoves: 7 },
  openings: true,
};
