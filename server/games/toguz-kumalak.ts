import type { Game } from '../rules/game.ts';

// biome-ignore format: tables
export const toguzKumalak: Game = {
  id: 'toguz-kumalak',
  name: 'Toguz Kumalak',
  variant: 'Toguz Kumalak',
  spellings: ['Togyz Qumalaq', 'Togyz Kumalak', 'Toguz Korgool', 'Toguz', 'Тоғыз құмалақ', 'Тогыз кумалак', 'Тогуз кумалак', 'Тогуз коргоол'],
  rowLength: 9,
  seedChoices: [9],
  defaultSeeds: 9,
  ring: { startsAtOrigin: true },
  rules: { capture: 'even', tuzdyks: true, emptyRow: 'ends-on-turn', leftovers: 'owner', majority: 'last' },
  houseRules: [],
  paired: true,
  storesAlong: true,
  twoDigitMoves: true,

  expert: {
    network: {}, pace: 680,
  },
  ladder: {
    levels: { easy: 3, medium: 5, hard: 5 },
    rungs: [
      { moves: 1, blur: 500 },
      { moves: 1, blur: 22 },
      { moves: 2, blur: 4, lapses: 0.8 },
      { nodes: 10, lapses: 0.55 },
      { nodes: 10, lapses: 0.27 },
      { nodes: 30, lapses: 0.11 },
      { nodes: 300, lapses: 0.05 },
      { nodes: 3_000, lapses: 0.02 },
      { nodes: 50_000, lapses: 0.007 },
    ],
  },
  portrait: { position: '10-3-11-11-1-12-2-5-10-11-10-2-12-1-11-4-10-2-20-14-S', pits: [8] },
  help: {
    summary: 'about.toguz-kumalak',
    about: 'help.toguz-kumalak.about',
    rules: [
      { idea: 'idea.sow', text: 'help.toguz-kumalak.sow', pit: 1 },
      { idea: 'idea.capture', text: 'help.toguz-kumalak.capture', pit: 7 },
      { idea: 'idea.tuzdyk', text: 'help.toguz-kumalak.tuzdyk', position: '10-3-11-11-1-12-2-5-10-11-10-2-12-1-11-4-10-2-20-14-S', pit: 8 },
      { idea: 'idea.no-capture', text: 'help.toguz-kumalak.no-tuzdyk', position: '10-3-11-11-1-12-2-5-10-11-10-2-12-1-11-4-10-2-20-14-S', pit: 9 },
      { idea: 'idea.end', text: 'help.toguz-kumalak.end', position: '0-3-0-0-0-6-0-5-2-0-1-5-0-0-4-0-0-0-76-60-S', pit: 8 },
    ],
    note: 'help.toguz-kumalak.note',
  },
  tutorial: [
    { id: 'sow', idea: 'sow', position: '4-4-4-4-4-4-4-4-4-4-4-4-4-4-4-4-4-4-0-0-S', goal: { kind: 'sow' } },
    { id: 'toguz-kumalak.first', idea: 'aim', position: '0-5-0-4-0-6-0-5-2-4-6-4-4-6-4-4-6-4-0-0-S', goal: { kind: 'star', place: 11 } },
    { id: 'toguz-kumalak.single', idea: 'aim', position: '0-3-0-1-2-0-0-4-0-4-6-4-4-6-4-4-6-4-0-0-S', goal: { kind: 'star', place: 5 } },
    { id: 'toguz-kumalak.capture', idea: 'capture', position: '0-3-0-0-0-6-0-5-2-4-6-7-4-0-6-4-0-4-0-0-S', goal: { kind: 'capture', seeds: 8 } },
    { id: 'toguz-kumalak.tuzdyk', idea: 'tuzdyk', position: '0-3-0-0-0-6-0-5-2-4-2-4-4-0-6-4-0-4-8-6-S', goal: { kind: 'tuzdyk' } },
    { id: 'toguz-kumalak.collect', idea: 'tuzdyk', position: '0-3-0-0-0-6-0-7-2-4-4-x-4-4-6-4-0-4-11-10-S', goal: { kind: 'store' } },
    { id: 'toguz-kumalak.ninth', idea: 'tuzdyk', position: '0-0-0-3-0-0-8-0-10-4-0-6-4-2-0-4-6-2-12-14-S', goal: { kind: 'tuzdyk' } },
    { id: 'majority', idea: 'end', position: '0-3-0-0-0-6-0-5-2-0-1-5-0-0-4-0-0-0-76-60-S', goal: { kind: 'finish' } },
  ],
  course: {
    targets: 'course.targets.toguz-kumalak',
    units: { tuzdyk: 'unit.tuzdyks', cramp: 'unit.tempo' },
    lessons: {
      capture: 1, guard: -1.25, tuzdyk: 20, 'deny-tuzdyk': -16, attack: 0.75, trap: -0.125, 'aim-tuzdyk': 10,
      'early-tuzdyk': -12, cramp: -1, spread: 1, outlast: -0.375, 'run-dry': 0.25,
    },
  },
  puzzles: { attacks: 1000, defences: 320, inSets: 1320 },
  openings: true,
};
