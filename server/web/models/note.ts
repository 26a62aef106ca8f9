import { count } from '../../play/names.ts';
import type { End, Match, Move } from '../../rules/match.ts';
import {
  lead,
  majority,
  other,
  type Position,
  SIDES,
  type Side,
  SOUTH,
  seedsInPlay,
} from '../../rules/position.ts';
import type { Remark } from '../../rules/sowing.ts';
import { type Cast, does, midSentence, possessive } from './cast.ts';

export const listOf = (items: readonly (string | number)[]): string =>
  items.length > 1 ? `${items.slice(0, -1).join(', ')} and ${items.at(-1)}` : String(items[0]);

/** What a newcomer might take for a bug. These read as well before a move as after it. */
export const PUZZLES: Partial<Record<Remark, string>> = {
  'nothing-opposite': 'Nothing opposite, so no capture.',
  'grand-slam': 'Taking all of the other row is a grand slam, which captures nothing.',
  'ends-in-tuzdyk': 'A last seed in a tuzdyk goes to its owner and captures nothing.',
  'no-second-tuzdyk': 'That makes 3, but a side may have only one tuzdyk.',
  'no-last-pit-tuzdyk': 'That makes 3, but pit 9 can never be a tuzdyk.',
  'no-mirrored-tuzdyk': 'That makes 3, but the two tuzdyks may not share a pit number.',
};

/** The last seed fell in the store, and that is why the same side moves next. */
export const goesAgain = ({ remarks, end }: Move): boolean =>
  remarks.includes('again') && !remarks.includes('pass') && !end;

/** One side's unbroken run of moves. */
function tellRun(cast: Cast, run: readonly Move[]): string[] {
  const last = run[run.length - 1];
  const { side, remarks } = last;
  const deeds = run.flatMap((move, index) => {
    const again = run[index - 1]?.remarks.includes('again');
    const played = again ? `went again with pit ${move.pit}` : `played pit ${move.pit}`;
    return move.captured ? [played, `captured ${count(move.captured, 'seed')}`] : [played];
  });
  const sentences = [
    `${cast.names[side]} ${listOf(deeds)}.`,
    ...remarks.map((remark) => PUZZLES[remark] ?? ''),
  ];
  if (remarks.includes('tuzdyk')) {
    sentences.push(
      `That pit is now ${possessive(cast, side, true)} tuzdyk, and keeps every seed that falls in it.`,
    );
  }
  const passed = run.find((move) => move.remarks.includes('pass'));
  if (passed) {
    const skipped = other(passed.after.turn);
    sentences.push(`${cast.names[skipped]} had no seeds and had to pass.`);
  }
  if (goesAgain(last)) {
    sentences.push('Last seed in the store: go again.');
  }
  return sentences;
}

function tellEnd(cast: Cast, { after }: Move, { reason, taken }: End): string[] {
  const why = {
    'row-empty': 'A row is empty.',
    cleared: 'The pits are empty.',
    majority: 'A store holds more than half of the seeds.',
    'cannot-feed': `${cast.names[after.turn]} could not feed the empty row.`,
    repetition: 'The same position came round again, which ends the game by repetition.',
  }[reason];
  const takers = SIDES.filter((side) => taken[side] > 0);
  const left = seedsInPlay(after);
  return [
    why,
    ...takers.map((side) => `${cast.names[side]} took ${count(taken[side], 'leftover seed')}.`),
    left > 0 && reason !== 'majority' ? `Nobody scores the ${count(left, 'leftover seed')}.` : '',
  ];
}

/** What the moves did, in order. */
export function tellMoves(cast: Cast, moves: readonly Move[]): string {
  const runs: Move[][] = [];
  for (const move of moves) {
    if (runs.at(-1)?.[0].side === move.side) runs[runs.length - 1].push(move);
    else runs.push([move]);
  }
  const last = moves.at(-1);
  const ending = last?.end ? tellEnd(cast, last, last.end) : [];
  return [...runs.flatMap((run) => tellRun(cast, run)), ...ending].filter(Boolean).join(' ');
}

/** What the side to move should know about the position. */
export function tellPosition(cast: Cast, match: Match): string {
  const { position, game } = match;
  const ahead = majority(position);
  if (ahead !== undefined) {
    return `${does(cast, ahead, 'have', 'has')} more than half of the seeds and cannot be caught.`;
  }
  if (!game.starves) return '';
  const barred = Array.from({ length: game.rowLength }, (_, index) => index + 1).filter(
    (pit) => match.bar(pit) === 'must-feed',
  );
  if (barred.length === 0) return '';
  const pits = barred.length > 1 ? `pits ${listOf(barred)} are` : `pit ${barred[0]} is`;
  const hungry = midSentence(cast, other(position.turn));
  return `${cast.names[position.turn]} must feed ${hungry}, so ${pits} barred.`;
}

/** The winner and the score of a finished game. */
export function tellResult(cast: Cast, position: Position, resigned: Side | null): string {
  const { stores } = position;
  if (resigned !== null) {
    const winner = other(resigned);
    return `${cast.names[resigned]} resigned. ${does(cast, winner, 'win')}, at ${stores[winner]}–${stores[resigned]}`;
  }
  const margin = lead(position, SOUTH);
  const score = `${Math.max(...stores)}–${Math.min(...stores)}`;
  return margin === 0
    ? `A draw, ${score}`
    : `${does(cast, SIDES[margin > 0 ? 0 : 1], 'win')} ${score}`;
}

export const tellTurn = (cast: Cast, { turn }: Position): string =>
  `${possessive(cast, turn)} turn`;

export const tellScore = (cast: Cast, { stores }: Position): string =>
  `${cast.names[0]} ${stores[0]}, ${cast.names[1]} ${stores[1]}.`;
