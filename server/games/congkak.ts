import type { Game } from '../rules/game.ts';

// biome-ignore format: tables
export const congkak: Game = {
  id: 'congkak',
  name: 'Congkak',
  variant: 'Congkak',
  spellings: ['Congklak', 'Dakon', 'Sungka', 'Chongkak'],
  rowLength: 7,
  seedChoices: [7],
  defaultSeeds: 7,
  ring: { ownStore: true },
  rules: { relay: true, opposite: 'always', emptyRow: 'ends-on-turn', leftovers: 'owner' },
  houseRules: [],
  clockwise: true,
  look: 'boat',

  expert: { network: {}, pace: 900 },
  ladder: {
    levels: { easy: 2, medium: 6, hard: 7 },
    rungs: [
      { moves: 1, blur: 200 },
      { moves: 1, blur: 24 },
      { moves: 1, blur: 4 },
      { moves: 2, blur: 2, lapses: 0.55 },
      { moves: 2, blur: 1, lapses: 0.1 },
      { moves: 3, blur: 1, lapses: 0.15 },
      { moves: 4, blur: 1, lapses: 0.12 },
      { moves: 5, blur: 0.5, lapses: 0.03 },
      { moves: 9, blur: 0.25 },
    ],
  },
  portrait: { position: '2-5-4-7-1-6-3-5-2-0-7-3-6-4-22-21-S', pits: [1] },
  help: {
    summary: 'about.congkak',
    about: 'help.congkak.about',
    rules: [
      { idea: 'idea.sow', text: 'help.congkak.sow', position: '3-5-2-6-4-1-3-0-5-3-6-2-4-4-25-25-S', pit: 5 },
      { idea: 'idea.again', text: 'help.kalah.again', pit: 1 },
      { idea: 'idea.relay', text: 'plain.relay', position: '2-1-6-3-0-2-4-3-0-5-2-6-1-3-30-30-S', pit: 1 },
      { idea: 'idea.capture', text: 'help.congkak.capture', position: '2-3-0-4-1-2-5-3-1-2-4-8-2-1-30-30-S', pit: 1 },
      { idea: 'idea.end', text: 'help.congkak.end', position: '1-0-0-1-0-0-0-0-0-0-0-0-4-0-44-48-S', pit: 1 },
    ],
    note: 'help.congkak.note',
  },
  tutorial: [
    { id: 'sow', idea: 'sow', position: '0-0-0-0-4-0-3-0-0-3-0-2-0-1-0-0-S', goal: { kind: 'sow' } },
    { id: 'kalah.again', idea: 'again', position: '0-0-0-5-3-0-2-0-0-3-0-2-0-1-1-1-S', goal: { kind: 'again' } },
    { id: 'congkak.relay', idea: 'relay', position: '2-0-4-0-0-0-3-0-0-0-0-2-0-1-2-2-S', goal: { kind: 'again' } },
    { id: 'congkak.capture', idea: 'capture', position: '1-0-0-0-0-0-2-0-0-2-0-0-6-1-3-3-S', goal: { kind: 'capture', seeds: 7 } },
    { id: 'congkak.lap', idea: 'lap', position: '0-0-2-0-0-0-9-0-1-0-2-0-0-3-2-2-S', goal: { kind: 'star', place: 1 } },
    { id: 'congkak.end', idea: 'end', position: '1-0-0-1-0-0-0-0-0-0-0-0-4-0-44-48-S', goal: { kind: 'finish' } },
  ],
  course: {
    units: {
      basics: ['tutorial', 'extra-move', 'capture'],
      defence: ['guard', 'spoil'],
    },
    boards: {
      'extra-move': ['2-0-4-0-0-0-0-0-0-2-0-0-0-0 A A', '1-0-0-0-3-0-1-0-2-0-0-0-0-0 GEG E G'],
      capture: ['2-0-0-0-0-0-2-0-1-0-0-5-0-0 A A', '1-2-0-0-0-0-0-0-0-6-1-0-0-0 A A'],
      guard: ['1-0-0-0-5-0-0-2-0-0-0-0-0-0 E a', '0-0-0-6-0-0-2-0-0-1-0-0-0-0 D c'],
      spoil: ['1-0-0-0-0-0-4-0-6-0-0-0-0-0 G b', '1-0-0-0-0-0-3-6-0-0-0-0-0-0 A G'],
    },
    lessons: { 'extra-move': 1, capture: 1, guard: -1, spoil: -1 },
  },
  puzzles: { attacks: 400, defences: 0, inSets: 400 },
  openings: true,
};
