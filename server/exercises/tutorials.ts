import type { GameId } from '../rules/game.ts';
import type { MoveGoal } from './goal.ts';

const star = (place: number): MoveGoal => ({ kind: 'star', place });
const capture = (seeds: number): MoveGoal => ({ kind: 'capture', seeds });

/**
 * Each game's steps, from its opening unless they have a position. An `id` names a step wherever it
 * stands in its tutorial. The catalogues have its task under that, and its headline under its `idea`.
 */
// biome-ignore format: a table
export const TUTORIALS = {
  kalah: [
    { id: 'sow', idea: 'sow', position: '3-2-3-1-3-2-3-2-3-1-3-2-0-0-S', goal: { kind: 'sow' } },
    { id: 'kalah.store', idea: 'store', position: '2-3-1-1-4-0-2-3-1-2-2-1-0-0-S', goal: { kind: 'store' } },
    { id: 'kalah.again', idea: 'again', position: '2-1-2-3-1-3-2-2-3-1-2-2-1-1-S', goal: { kind: 'again' } },
    { id: 'kalah.capture', idea: 'capture', position: '1-2-3-0-3-2-2-1-5-2-1-2-3-3-S', goal: capture(6) },
    { id: 'kalah.opposite', idea: 'opposite', position: '1-0-2-2-0-2-2-4-1-2-0-3-6-7-S', goal: capture(5) },
    { id: 'kalah.lap', idea: 'lap', position: '0-2-1-1-9-2-1-2-0-1-2-3-11-13-S', goal: capture(5) },
    { id: 'kalah.end', idea: 'end', position: '0-2-0-0-1-0-0-0-3-0-0-0-20-22-S', goal: { kind: 'finish' } },
  ],
  oware: [
    { id: 'sow', idea: 'sow', goal: { kind: 'sow' } },
    { id: 'star', idea: 'aim', position: '4-2-5-1-2-3-4-5-4-4-5-5-0-0-S', goal: star(8) },
    { id: 'oware.capture', idea: 'capture', position: '2-1-3-4-2-1-4-2-5-0-3-4-0-0-S', goal: capture(3) },
    { id: 'oware.run', idea: 'run', position: '1-2-0-3-4-1-1-2-1-4-3-2-3-2-S', goal: capture(7) },
    { id: 'oware.lap', idea: 'lap', position: '0-13-0-12-0-0-1-0-3-0-2-1-10-6-S', goal: star(4) },
    { id: 'oware.grand-slam', idea: 'grand-slam', position: '2-0-1-0-2-2-1-2-0-0-0-0-18-20-S', goal: capture(2) },
    { id: 'oware.feed', idea: 'feed', position: '2-1-0-1-3-0-0-0-0-0-0-0-20-21-S', goal: { kind: 'feed' } },
    { id: 'majority', idea: 'end', position: '1-0-0-0-3-1-0-2-0-0-1-0-22-18-S', goal: { kind: 'finish' } },
  ],
  'cross-wari': [
    { id: 'sow', idea: 'sow', position: '4-4-4-4-4-4-4-4-4-4-4-4-0-0-S', goal: { kind: 'sow' } },
    { id: 'cross-wari.even', idea: 'aim', position: '2-4-4-4-2-4-4-5-4-6-5-4-0-0-S', goal: star(8) },
    { id: 'cross-wari.odd', idea: 'aim', position: '2-3-4-1-2-4-4-5-4-6-5-4-0-0-S', goal: star(11) },
    { id: 'oware.capture', idea: 'capture', position: '3-2-1-4-2-1-4-5-0-1-4-6-0-0-S', goal: capture(2) },
    { id: 'oware.run', idea: 'run', position: '3-0-1-2-2-1-1-4-3-1-2-1-2-3-S', goal: capture(7) },
    { id: 'oware.grand-slam', idea: 'grand-slam', position: '0-2-1-4-2-0-1-2-0-0-0-0-29-31-S', goal: capture(2) },
    { id: 'oware.feed', idea: 'feed', position: '3-0-2-1-0-0-0-0-0-0-0-0-33-33-S', goal: { kind: 'feed' } },
    { id: 'majority', idea: 'end', position: '1-0-2-0-0-2-1-0-0-0-0-2-34-30-S', goal: { kind: 'finish' } },
  ],
  'vai-lung-thlan': [
    { id: 'sow', idea: 'sow', goal: { kind: 'sow' } },
    { id: 'star', idea: 'aim', position: '2-4-5-1-2-3-3-4-2-5-3-4-0-0-S', goal: star(8) },
    { id: 'vai-lung-thlan.capture', idea: 'capture', position: '2-3-1-4-2-3-2-3-0-4-2-3-0-0-S', goal: capture(1) },
    { id: 'vai-lung-thlan.run', idea: 'run', position: '1-2-2-4-5-1-3-0-0-0-2-4-1-2-S', goal: capture(3) },
    { id: 'vai-lung-thlan.corner', idea: 'run', position: '2-1-3-4-0-0-0-0-3-2-4-1-4-5-S', goal: capture(4) },
    { id: 'vai-lung-thlan.pass', idea: 'pass', position: '1-2-0-2-0-0-0-0-0-0-0-0-27-28-S', goal: capture(2) },
    { id: 'vai-lung-thlan.end', idea: 'end', position: '0-0-0-0-0-2-0-0-0-0-0-0-29-29-S', goal: { kind: 'finish' } },
  ],
  'toguz-kumalak': [
    { id: 'sow', idea: 'sow', position: '4-4-4-4-4-4-4-4-4-4-4-4-4-4-4-4-4-4-0-0-S', goal: { kind: 'sow' } },
    { id: 'toguz-kumalak.first', idea: 'aim', position: '0-5-0-4-0-6-0-5-2-4-6-4-4-6-4-4-6-4-0-0-S', goal: star(11) },
    { id: 'toguz-kumalak.single', idea: 'aim', position: '0-3-0-1-2-0-0-4-0-4-6-4-4-6-4-4-6-4-0-0-S', goal: star(5) },
    { id: 'toguz-kumalak.capture', idea: 'capture', position: '0-3-0-0-0-6-0-5-2-4-6-7-4-0-6-4-0-4-0-0-S', goal: capture(8) },
    { id: 'toguz-kumalak.tuzdyk', idea: 'tuzdyk', position: '0-3-0-0-0-6-0-5-2-4-2-4-4-0-6-4-0-4-8-6-S', goal: { kind: 'tuzdyk' } },
    { id: 'toguz-kumalak.collect', idea: 'tuzdyk', position: '0-3-0-0-0-6-0-7-2-4-4-x-4-4-6-4-0-4-11-10-S', goal: { kind: 'store' } },
    { id: 'toguz-kumalak.ninth', idea: 'tuzdyk', position: '0-0-0-3-0-0-8-0-10-4-0-6-4-2-0-4-6-2-12-14-S', goal: { kind: 'tuzdyk' } },
    { id: 'majority', idea: 'end', position: '0-3-0-0-0-6-0-5-2-0-1-5-0-0-4-0-0-0-76-60-S', goal: { kind: 'finish' } },
  ],
} as const satisfies Record<GameId, readonly { id: string; idea: string; position?: string; goal: MoveGoal }[]>;

export type TutorialStep = (typeof TUTORIALS)[GameId][number];
