import { upTo } from '../../lists.ts';
import type { List } from '../../rules/facts.ts';
import type { WhyUnplayable } from '../../rules/legal-moves.ts';
import { goesAgain, turnsOf } from '../../rules/line.ts';
import type { End, Match, Move, Snapshot, Status } from '../../rules/match.ts';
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
import { type Naming, who } from './naming.ts';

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

/** What one side's run of moves put in its store. */
const storedBy = (run: readonly Move[]): number =>
  run[run.length - 1].after.stores[run[0].side] - run[0].before.stores[run[0].side];

/** The size of the first turn of a line, if it is too long to take in at a glance. */
export function tellLongTurn({ t }: Words, line: readonly Move[]): string {
  const [run = []] = turnsOf(line);
  if (run.length <= MOST_LISTED) return '';
  return t('value.long-turn', { moves: run.length, seeds: storedBy(run) });
}

function tellDeeds(naming: Naming, run: readonly Move[]): string {
  const { t } = naming.words;
  const [{ side, pit }, ...rest] = run;
  const captured = run.reduce((sum, move) => sum + move.captured, 0);
  const values = { pit, captured, ...who(naming, side) };
  if (rest.length === 0) return t('note.played', values);
  if (run.length > MOST_LISTED) {
    return t('note.long-turn', { ...values, moves: run.length, seeds: storedBy(run) });
  }
  return run.slice(0, -1).every(goesAgain)
    ? t('note.went-again', { ...values, ...pitsOf(rest) })
    : t('note.played-several', { ...values, ...pitsOf(run) });
}

/** One side's unbroken run of moves. */
function tellRun(naming: Naming, run: readonly Move[]): string[] {
  const { t } = naming.words;
  const last = run[run.length - 1];
  const passed = run.find(({ remarks }) => remarks.includes('pass'));
  const laps = last.steps.filter(([kind]) => kind === 'sow').length;
  const sentences = [tellDeeds(naming, run), ...tellRemarks(naming.words, last)];
  if (run.length === 1 && laps > 1) sentences.push(t('note.avalanche', { times: laps - 1 }));
  if (last.remarks.includes('tuzdyk')) sentences.push(t('note.tuzdyk', who(naming, last.side)));
  if (passed) sentences.push(t('note.passed', who(naming, other(passed.after.turn))));
  if (goesAgain(last)) sentences.push(t('note.again'));
  return sentences;
}

function tellEnd(naming: Naming, { after }: Move, { reason, taken }: End): string[] {
  const { t } = naming.words;
  const takers = SIDES.filter((side) => taken[side] > 0);
  const seeds = reason === 'majority' ? 0 : seedsInPlay(after);
  return [
    t(`end.${reason}`, who(naming, after.turn)),
    ...takers.map((side) => t('end.leftovers', { ...who(naming, side), seeds: taken[side] })),
    ...(seeds > 0 ? [t('end.unscored', { seeds })] : []),
  ];
}

/** What the moves did, in order. */
export function tellMoves(naming: Naming, moves: readonly Move[]): string {
  const last = moves.at(-1);
  const ending = last?.end ? tellEnd(naming, last, last.end) : [];
  return [...turnsOf(moves).flatMap((run) => tellRun(naming, run)), ...ending].join(' ');
}

/** A line of play in short: who plays which pits, for at most `turns` turns. */
export const tellLine = (
  { names, words }: Naming,
  moves: readonly Move[],
  turns?: number,
): string =>
  turnsOf(moves)
    .slice(0, turns)
    .map((run) => words.t('note.line-turn', { name: names[run[0].side], ...pitsOf(run) }))
    .join(' → ');

/** What the side to move should know about the position. */
export function tellPosition(naming: Naming, match: Match): string {
  const { t } = naming.words;
  const { position, game } = match;
  const ahead = majority(position);
  if (ahead !== undefined) return t('note.majority', who(naming, ahead));
  if (!match.rules.mustFeed) return '';
  const barredAs = (why: WhyUnplayable): number[] =>
    upTo(game.rowLength).filter((pit) => match.whyUnplayable(pit) === why);
  const barred = barredAs('must-feed');
  if (barred.length === 0) return barredAs('single').length > 0 ? t('note.singles') : '';
  return t('note.must-feed', {
    ...who(naming, position.turn),
    count: barred.length,
    pits: { and: barred },
  });
}

/** The winner and the score of a finished game, with no full stop. A written result has no score. */
export function tellResult(
  naming: Naming,
  { position: { stores }, over }: Snapshot,
  status: Exclude<Status, 'playing'>,
  resigned: Side | null = null,
): string {
  const { t } = naming.words;
  if (!over && resigned === null) {
    return status === 'draw'
      ? t('result.written-draw')
      : t('result.written', who(naming, sideFromId(status)));
  }
  if (status === 'draw') return t('result.draw', { score: stores.join('–') });
  const winner = sideFromId(status);
  // The score starts with the side that the sentence starts with.
  const score = `${stores[resigned ?? winner]}–${stores[other(resigned ?? winner)]}`;
  return resigned === null
    ? t('result.win', { ...who(naming, winner), score })
    : t('result.resigned', { ...who(naming, resigned), winner: naming.names[winner], score });
}

/** The result, if the rules have ended the match. */
export function tellEnding(naming: Naming, match: Match): string | undefined {
  const status = match.status();
  return status === 'playing' ? undefined : tellResult(naming, match, status);
}

export const tellTurn = (naming: Naming, { turn }: Position): string =>
  naming.words.t('note.turn', who(naming, turn));

/** Sentences side by side. Whatever is not text is left out. */
export const paragraph = (...sentences: (string | false | undefined)[]): string =>
  sentences.filter(Boolean).join(' ');
