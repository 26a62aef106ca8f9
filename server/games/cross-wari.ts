import type { Game } from '../rules/game.ts';
import { oware } from './oware.ts';

/** W. D. Troyka, 2001. Oware in which odd counts go clockwise and leftovers count for nobody. */
// biome-ignore format: tables
export const crossWari: Game = {
  id: 'cross-wari',
  name: 'Cross-Wari',
  variant: 'Cross-Wari',
  spellings: ['Cross-Oware'],
  rowLength: 6,
  seedChoices: [3, 4, 5, 6],
  defaultSeeds: 6,
  ring: { ...oware.ring, oddReverses: true },
  rules: { ...oware.rules, leftovers: 'nobody' },
  houseRules: [],

  expert: {
    network: {}, pace: 1_250,
  },
  ladder: {
    levels: { easy: 3, medium: 6, hard: 7 },
    // Between careful players, ten times the nodes wins nearly every game. So nodes rise while lapses still hide them.
    rungs: [
      { moves: 1, blur: 130 },
      { moves: 1, blur: 15 },
      { moves: 1, blur: 6 },
      { nodes: 30, lapses: 0.75 },
      { nodes: 100, lapses: 0.48 },
      { nodes: 4_000, lapses: 0.3 },
      { nodes: 50_000, lapses: 0.16 },
      { nodes: Infinity, lapses: 0.078 },
      { nodes: Infinity, lapses: 0.016 },
    ],
  },
  portrait: { position: '6-6-3-4-6-6-6-6-6-6-6-6-3-2-S', pits: [3, 4] },
  help: {
    summary: 'about.cross-wari',
    about: 'help.cross-wari.about',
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
  tutorial: [
    { id: 'sow', idea: 'sow', position: '4-4-4-4-4-4-4-4-4-4-4-4-0-0-S', goal: { kind: 'sow' } },
    { id: 'cross-wari.even', idea: 'aim', position: '2-4-4-4-2-4-4-5-4-6-5-4-0-0-S', goal: { kind: 'star', place: 8 } },
    { id: 'cross-wari.odd', idea: 'aim', position: '2-3-4-1-2-4-4-5-4-6-5-4-0-0-S', goal: { kind: 'star', place: 11 } },
    { id: 'oware.capture', idea: 'capture', position: '3-2-1-4-2-1-4-5-0-1-4-6-0-0-S', goal: { kind: 'capture', seeds: 2 } },
    { id: 'oware.run', idea: 'run', position: '3-0-1-2-2-1-1-4-3-1-2-1-2-3-S', goal: { kind: 'capture', seeds: 7 } },
    { id: 'oware.grand-slam', idea: 'grand-slam', position: '0-2-1-4-2-0-1-2-0-0-0-0-29-31-S', goal: { kind: 'capture', seeds: 2 } },
    { id: 'oware.feed', idea: 'feed', position: '3-0-2-1-0-0-0-0-0-0-0-0-33-33-S', goal: { kind: 'feed' } },
    { id: 'majority', idea: 'end', position: '1-0-2-0-0-2-1-0-0-0-0-2-34-30-S', goal: { kind: 'finish' } },
  ],
  course: {
    units: {
      basics: ['tutorial', 'capture', 'counting'],
      tactics: ['guard', 'attack', 'trap'],
      tempo: ['spread', 'cramp'],
    },
    boards: {
      capture: ['1-0-0-0-0-4-0-0-0-0-3-1 A A', '0-3-0-0-0-2-4-2-0-3-1-2 B B F'],
      guard: ['3-0-0-0-3-1-1-0-0-0-0-0 F a', '0-0-0-2-0-2-3-4-0-0-0-0 F a'],
      attack: ['0-2-1-0-0-0-3-0-0-0-2-0 C B', '0-0-0-2-6-1-0-2-0-0-0-0 D F'],
      trap: ['3-0-0-2-0-0-2-1-0-0-0-0 D ba', '0-0-0-2-1-0-2-1-3-0-0-0 E ba'],
      spread: ['4-0-0-0-0-4-0-0-0-0-3-0 A A', '0-0-1-1-1-0-6-0-0-0-0-0 C E'],
      cramp: ['2-0-0-0-0-4-0-0-0-0-0-6 A F', '0-0-0-0-2-4-4-0-0-0-0-0 E E F'],
    },
    lessons: { capture: 1, guard: -1, attack: 0.75, trap: -0.125, spread: 1, cramp: -1 },
  },
  puzzles: { attacks: 250, defences: 0, inSets: 250 },
  openings: true,
};
