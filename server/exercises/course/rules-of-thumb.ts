import { origin, targetsOf } from '../../coach/ideas/idea.ts';
import { turnOf } from '../../coach/lines.ts';
import { highest, sum } from '../../lists.ts';
import { goesAgain } from '../../rules/line.ts';
import type { Move } from '../../rules/match.ts';
import {
  allSeeds,
  other,
  type Position,
  pitOf,
  rowSeeds,
  type Side,
  seedsInPlay,
  sideOf,
} from '../../rules/position.ts';
import type { Setup } from '../../rules/setup.ts';
import { type Aim, aimsOf, filledSlots, overshoot, shortSlots } from './counting.ts';

/** All that a pupil sees of one way to play: its own turn, the reply, and the board after them. */
export interface Outlook {
  readonly setup: Setup;
  readonly own: readonly Move[];
  readonly reply: readonly Move[];
  readonly position: Position;
  readonly over: boolean;
}

/** What a rule counts, and the pits where that can be seen. */
export interface Count {
  readonly count: number;
  readonly slots: readonly number[];
  /** For captures that are ready, the seeds of each. Two may aim at one pit, so their sum cannot be taken. */
  readonly each?: readonly number[];
}

type Rule = (outlook: Outlook) => Count;
type RowRule = (setup: Setup, position: Position, side: Side) => Count;

const NOTHING: Count = { count: 0, slots: [] };
/** A tuzdyk in a pit up to this one earns least. */
const POOR_TUZDYK = 2;
/** The lessons' words give these numbers of seeds. */
const BIG_PIT = 6;
const GROWING_KROO = 10;
const HUNGRY = 3;

const counted = (slots: readonly number[]): Count => ({ count: slots.length, slots });

const totalled = (slots: readonly number[], count: (slot: number) => number): Count => ({
  count: sum(slots, count),
  slots,
});

const captures = (moves: readonly Move[]): Count => ({
  count: sum(moves, ({ captured }) => captured),
  slots: targetsOf(moves),
});

function sownInStore(moves: readonly Move[]): Count {
  const { stored, captured } = turnOf(moves);
  return { count: stored - captured, slots: moves.filter(goesAgain).map(origin) };
}

const tuzdyksOf = (moves: readonly Move[]): number[] =>
  moves.filter(({ remarks }) => remarks.includes('tuzdyk')).map(({ last }) => last);

/** A count of one row as the reply leaves it. Once the game is over there is nothing to count. */
const row =
  (whose: 'own' | 'theirs', count: RowRule): Rule =>
  ({ setup, position, own: [{ side }], over }) =>
    over ? NOTHING : count(setup, position, whose === 'own' ? side : other(side));

const aimedAt = (aims: readonly Aim[]): Count => ({
  count: sum(aims, ({ seeds }) => seeds),
  slots: aims.map(({ slot }) => slot),
  each: aims.map(({ seeds }) => seeds),
});

const allAims: RowRule = (...row) => aimedAt(aimsOf(...row));

const largestAim: RowRule = (...row) => aimedAt(aimsOf(...row).slice(0, 1));

const tuzdykReady: RowRule = (...row) => {
  const aim = aimsOf(...row).find(({ tuzdyk }) => tuzdyk);
  return counted(aim ? [aim.slot] : []);
};

/** Counts the pits with seeds that pass a test. `past` is a pit's overshoot, and `half` half a row. */
const filled =
  (test: (past: number, pit: number, half: number) => boolean): RowRule =>
  (setup, position, side) =>
    counted(
      filledSlots(position, side).filter((slot) =>
        test(overshoot(setup, position, slot), pitOf(position, slot), setup.game.rowLength / 2),
      ),
    );

const filledPits: RowRule = (_setup, position, side) => counted(filledSlots(position, side));
const filledOnLeft = filled((_past, pit, half) => pit <= half);
const endingInStore = filled((past) => past === 0);

const shortPits: RowRule = (...row) => counted(shortSlots(...row));

const shortSeeds: RowRule = (setup, position, side) =>
  totalled(shortSlots(setup, position, side), (slot) => position.pits[slot]);

/** Right-hand pits that would end in the other row. */
const overflowing = row(
  'own',
  filled((past, pit, half) => pit > half && past > 0 && past <= 2 * half),
);

const pitsOfAtLeast = (least: number, position: Position, side: Side): number[] =>
  filledSlots(position, side).filter((slot) => position.pits[slot] >= least);

const inBigPits: RowRule = (_setup, position, side) =>
  totalled(pitsOfAtLeast(BIG_PIT, position, side), (slot) => position.pits[slot]);

const inKroo: RowRule = (_setup, position, side) => {
  const slot = highest(pitsOfAtLeast(GROWING_KROO, position, side), (each) => position.pits[each]);
  return slot === undefined ? NOTHING : { count: position.pits[slot], slots: [slot] };
};

const sownBy = ({ steps }: Move): number[] =>
  steps.flatMap((step) => (step[0] === 'sow' ? step[2] : []));

/** The seeds that a move gives a row that has nearly none. */
function fed({ own: [move] }: Outlook): Count {
  const { before, side } = move;
  if (rowSeeds(before, other(side)) > HUNGRY) return NOTHING;
  const given = sownBy(move).filter((slot) => sideOf(before, slot) !== side);
  return { count: given.length, slots: [...new Set(given)] };
}

/** The seeds that a grand slam seems to capture. */
const slammed = ({ own: [{ remarks, after, side }] }: Outlook): Count =>
  remarks.includes('grand-slam')
    ? totalled(filledSlots(after, other(side)), (slot) => after.pits[slot])
    : NOTHING;

/** The opening lasts until a quarter of the seeds are stored. */
export const isEarly = (position: Position): boolean =>
  seedsInPlay(position) > 0.75 * allSeeds(position);

/** By the id of the lesson that teaches it. Addresses and stored ticks hold these ids. */
export const RULES_OF_THUMB = {
  'extra-move': ({ own }) => sownInStore(own),
  capture: ({ own }) => captures(own),
  guard: ({ reply }) => captures(reply),
  spoil: ({ reply }) => sownInStore(reply),
  tuzdyk: ({ own }) => counted(tuzdyksOf(own)),
  'deny-tuzdyk': ({ reply }) => counted(tuzdyksOf(reply)),
  'early-tuzdyk': ({ own, position }) =>
    counted(tuzdyksOf(own).filter((slot) => pitOf(position, slot) <= POOR_TUZDYK)),
  'aim-tuzdyk': row('own', tuzdykReady),
  opening: (outlook) => (isEarly(outlook.own[0].before) ? overflowing(outlook) : NOTHING),
  overflow: (outlook) => (isEarly(outlook.own[0].before) ? NOTHING : overflowing(outlook)),
  prepare: row('own', endingInStore),
  attack: row('own', largestAim),
  trap: row('theirs', allAims),
  spread: row('own', filledPits),
  cramp: row('theirs', filledPits),
  'left-pits': row('own', filledOnLeft),
  'spare-moves': row('own', shortPits),
  'run-dry': row('own', shortSeeds),
  outlast: row('theirs', shortSeeds),
  pile: row('theirs', inBigPits),
  kroo: row('own', inKroo),
  feed: fed,
  'grand-slam': slammed,
} satisfies Record<string, Rule>;

export type LessonId = keyof typeof RULES_OF_THUMB;
