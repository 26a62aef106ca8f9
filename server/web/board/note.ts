import type { List } from '../../rules/facts.ts';
import { runsOf } from '../../rules/line.ts';
import type { End, Match, Move, Status } from '../../rules/match.ts';
import {
  majority,
  other,
  type Position,
  SIDES,
  type Side,
  seedsInPlay,
  sideFromId,
} from '../../rules/position.ts';
import type { Words } from '../../words/words.ts';
import { type Cast, who } from './cast.ts';

/** A longer run of moves is counted, and not listed. */
const MOST_LISTED = 5;

/** The values that a message takes to name the pits of some moves. */
export const pitsOf = (moves: readonly Move[]): { count: number; pits: List } => ({
  count: moves.length,
  pits: { and: moves.map(({ pit }) => pit) },
});

/** What a newcomer might take for a bug. These read as well before a move as after it. */
export const tellRemarks = ({ t }: Words, { remarks }: Move): string[] =>
  remarks.flatMap((remark) =>
    remark === 'again' || remark === 'pass' || remark === 'tuzdyk' ? [] : t(`remark.${remark}`),
  );

/** The last seed fell in the store, and that is why the same side moves next. */
export const goesAgain = ({ remarks, end }: Move): boolean =>
  remarks.includes('again') && !remarks.includes('pass') && !end;

/** What one side's run of moves put in its store. */
const storedBy = (run: readonly Move[]): number =>
  run[run.length - 1].after.stores[run[0].side] - run[0].before.stores[run[0].side];

/** The size of the first turn of a line, if it is too long to take in at a glance. */
export function tellLongTurn({ t }: Words, line: readonly Move[]): string {
  const [run = []] = runsOf(line);
  if (run.length <= MOST_LISTED) return '';
  return t('value.long-turn', { moves: run.length, seeds: storedBy(run) });
}

function tellDeeds(cast: Cast, run: readonly Move[]): string {
  const { t } = cast.words;
  const [{ side, pit }, ...rest] = run;
  const captured = run.reduce((sum, move) => sum + move.captured, 0);
  const values = { pit, captured, ...who(cast, side) };
  if (rest.length === 0) return t('note.played', values);
  if (run.length > MOST_LISTED) {
    return t('note.long-turn', { ...values, moves: run.length, seeds: storedBy(run) });
  }
  return run.slice(0, -1).every(goesAgain)
    ? t('note.went-again', { ...values, ...pitsOf(rest) })
    : t('note.played-several', { ...values, ...pitsOf(run) });
}

/** One side's unbroken run of moves. */
function tellRun(cast: Cast, run: readonly Move[]): string[] {
  const { t } = cast.words;
  const last = run[run.length - 1];
  const passed = run.find(({ remarks }) => remarks.includes('pass'));
  const laps = last.steps.filter(([kind]) => kind === 'sow').length;
  const sentences = [tellDeeds(cast, run), ...tellRemarks(cast.words, last)];
  if (run.length === 1 && laps > 1) sentences.push(t('note.avalanche', { times: laps - 1 }));
  if (last.remarks.includes('tuzdyk')) sentences.push(t('note.tuzdyk', who(cast, last.side)));
  if (passed) sentences.push(t('note.passed', who(cast, other(passed.after.turn))));
  if (goesAgain(last)) sentences.push(t('note.again'));
  return sentences;
}

function tellEnd(cast: Cast, { after }: Move, { reason, taken }: End): string[] {
  const { t } = cast.words;
  const takers = SIDES.filter((side) => taken[side] > 0);
  const seeds = reason === 'majority' ? 0 : seedsInPlay(after);
  return [
    t(`end.${reason}`, who(cast, after.turn)),
    ...takers.map((side) => t('end.leftovers', { ...who(cast, side), seeds: taken[side] })),
    ...(seeds > 0 ? [t('end.unscored', { seeds })] : []),
  ];
}

/** What the moves did, in order. */
export function tellMoves(cast: Cast, moves: readonly Move[]): string {
  const last = moves.at(-1);
  const ending = last?.end ? tellEnd(cast, last, last.end) : [];
  return [...runsOf(moves).flatMap((run) => tellRun(cast, run)), ...ending].join(' ');
}

/** A line of play in short: who plays which pits, for at most `turns` turns. */
export const tellLine = ({ names, words }: Cast, moves: readonly Move[], turns?: number): string =>
  runsOf(moves)
    .slice(0, turns)
    .map((run) => words.t('note.line-turn', { name: names[run[0].side], ...pitsOf(run) }))
    .join(' → ');

/** What the side to move should know about the position. */
export function tellPosition(cast: Cast, match: Match): string {
  const { t } = cast.words;
  const { position, game } = match;
  const ahead = majority(position);
  if (ahead !== undefined) return t('note.majority', who(cast, ahead));
  if (!game.starves) return '';
  const barred = Array.from({ length: game.rowLength }, (_, index) => index + 1).filter(
    (pit) => match.bar(pit) === 'must-feed',
  );
  if (barred.length === 0) return '';
  return t('note.must-feed', {
    ...who(cast, position.turn),
    count: barred.length,
    pits: { and: barred },
  });
}

/** The winner and the score of a finished game, with no full stop. A written result has no score. */
export function tellResult(
  cast: Cast,
  { position: { stores }, over }: Match,
  status: Exclude<Status, 'playing'>,
  resigned: Side | null = null,
): string {
  const { t } = cast.words;
  if (!over && resigned === null) {
    return status === 'draw'
      ? t('result.written-draw')
      : t('result.written', who(cast, sideFromId(status)));
  }
  if (status === 'draw') return t('result.draw', { score: stores.join('–') });
  const winner = sideFromId(status);
  const score = `${stores[winner]}–${stores[other(winner)]}`;
  return resigned === null
    ? t('result.win', { ...who(cast, winner), score })
    : t('result.resigned', { ...who(cast, resigned), winner: cast.names[winner], score });
}

export const tellTurn = (cast: Cast, { turn }: Position): string =>
  cast.words.t('note.turn', who(cast, turn));

/** Sentences side by side. Whatever is not text is left out. */
export const paragraph = (...sentences: (string | false | undefined)[]): string =>
  sentences.filter(Boolean).join(' ');
