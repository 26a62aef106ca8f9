/** What a lesson points at on its boards. */
import type { Demonstration } from '../../exercises/course/demonstration.ts';
import { TACTICS } from '../../exercises/course/reading.ts';
import {
  type LessonId,
  type Outlook,
  RULES_OF_THUMB,
} from '../../exercises/course/rules-of-thumb.ts';
import { highest } from '../../lists.ts';
import { goesAgain } from '../../rules/line.ts';
import { Match, type Move } from '../../rules/match.ts';
import { parseLetter } from '../../rules/notation.ts';
import { NORTH, type Position, type Side, SOUTH } from '../../rules/position.ts';
import type { Setup } from '../../rules/setup.ts';
import type { Remark } from '../../rules/sowing.ts';
import { allMarks, type Marks } from '../board/board.ts';
import type { Naming } from '../board/naming.ts';
import { arrowMark, moveMarks, spokenMarks } from '../board/threats.ts';

const MOST_ARROWS = 3;

const captures = ({ captured }: Move): boolean => captured > 0;
const hasRemark =
  (remark: Remark) =>
  (move: Move): boolean =>
    move.remarks.includes(remark);

/** The rules that are about some of one side's moves. The learner is South. */
// biome-ignore format: a table
const MOVES: Partial<Record<LessonId, readonly [Side, (move: Move) => boolean]>> = {
  'extra-move': [SOUTH, goesAgain], prepare: [SOUTH, goesAgain], spoil: [NORTH, goesAgain],
  capture: [SOUTH, captures], attack: [SOUTH, captures], guard: [NORTH, captures], trap: [NORTH, captures],
  tuzdyk: [SOUTH, hasRemark('tuzdyk')], 'aim-tuzdyk': [SOUTH, hasRemark('tuzdyk')], 'early-tuzdyk': [SOUTH, hasRemark('tuzdyk')],
  'deny-tuzdyk': [NORTH, hasRemark('tuzdyk')], 'grand-slam': [SOUTH, hasRemark('grand-slam')],
};

/** A pit's move, whoever is to play. */
const moveOf = (setup: Setup, position: Position, side: Side, pit: number): Move =>
  new Match({ ...setup, start: { ...position, turn: side } }).play(pit);

/** What a rule is about on the board of an outlook: arrows for moves that are ready, or else rings. */
export function ruleMarks(naming: Naming, rule: LessonId, outlook: Outlook): Marks {
  const { setup, position, over } = outlook;
  if (over) return new Map();
  if (!MOVES[rule]) return spokenMarks(naming, RULES_OF_THUMB[rule](outlook).slots);
  const [side, isMeant] = MOVES[rule];
  const moves = new Match({ ...setup, start: { ...position, turn: side } })
    .legalPits()
    .map((pit) => moveOf(setup, position, side, pit))
    .filter(isMeant)
    .sort((a, b) => b.captured - a.captured);
  return allMarks(...moves.slice(0, MOST_ARROWS).map((move) => moveMarks(naming, move, SOUTH)));
}

/** The same, before any of a plan is played. */
export const pointerMarks = (naming: Naming, rule: LessonId, plan: Outlook): Marks =>
  rule === 'feed'
    ? new Map()
    : ruleMarks(naming, rule, { ...plan, position: plan.own[0].before, over: false });

/** After a plan has been played: the move that a tactic is about, or what any other rule counts now. */
export function planMarks(naming: Naming, rule: LessonId, plan: Outlook): Marks {
  const [side, isMeant] = MOVES[rule] ?? [];
  const isOfPlay = TACTICS.includes(rule) || rule === 'early-tuzdyk' || rule === 'grand-slam';
  if (!isOfPlay || !isMeant) return ruleMarks(naming, rule, plan);
  const move = highest(
    (side === SOUTH ? plan.own : plan.reply).filter(isMeant),
    ({ captured }) => captured,
  );
  return move ? arrowMark(naming, move, SOUTH) : new Map();
}

export function demonstrationMarks(naming: Naming, { setup, arrows }: Demonstration): Marks {
  const marksOf = (letters: string): Marks => {
    let move: Move | undefined;
    for (const { side, pit } of [...letters].map(parseLetter))
      move = moveOf(setup, move?.after ?? setup.start, side, pit);
    return moveMarks(naming, move as Move, SOUTH, letters.length > 1);
  };
  return allMarks(...arrows.map(marksOf));
}
