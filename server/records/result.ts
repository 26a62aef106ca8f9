import { quote } from '../rules/errors.ts';
import type { Match, Status } from '../rules/match.ts';
import { allSeeds, NORTH, type Position, type Side, SOUTH } from '../rules/position.ts';
import { type Draft, movesOf } from './dialect.ts';
import { recordError, type Tag } from './record.ts';
import { given } from './tags.ts';

const HALF = '(?:1/2|½|0[.,]5)';
const DASH = '[-–—−‑:]';
/** A score, or an outcome as chess writes it. */
export const RESULT = new RegExp(
  `\\*|${HALF} ?${DASH} ?${HALF}|(?:1 ?${DASH} ?0|0 ?${DASH} ?1)(?!\\d)|\\d{1,3}[-–]\\d{1,3}`,
);
const WHOLE_RESULT = new RegExp(`^(?:${RESULT.source})$`);

export const OUTCOMES = { south: '1-0', north: '0-1', draw: '1/2-1/2', playing: '*' } as const;

export const isResult = (text: string): boolean => WHOLE_RESULT.test(text);

const scoreOf = (result: string): number[] => result.split(new RegExp(DASH)).map(Number);

/** `1–0`, `1:0` and `½–½` as other programs read them. Words stay as they are. */
export function standardResult(text: string): string {
  if (!isResult(text) || text === '*') return text;
  const score = scoreOf(text);
  return score.every(Number.isInteger) ? score.join('-') : OUTCOMES.draw;
}

/** Who won, by a written result. Words, `*` and `0-0` decide nothing. */
export function statusOf(result: string): Status {
  if (!isResult(result) || result === '*') return 'playing';
  const [south, north] = scoreOf(result);
  if (south > north) return 'south';
  if (north > south) return 'north';
  return south === 0 ? 'playing' : 'draw';
}

export const isDecisive = (result: string): boolean => statusOf(result) !== 'playing';

/** True of the two stores, or of a count of all the seeds that they could come to. */
export function fitsAsScore(result: string, position: Position): boolean {
  const [south, north] = scoreOf(result);
  const [southStore, northStore] = position.stores;
  const complete =
    south + north === allSeeds(position) || (south === southStore && north === northStore);
  return complete && south >= southStore && north >= northStore;
}

/** In a record of numbers, `3-6` at the end could be two moves. It must at least fit as a score. */
function checkScore(draft: Draft, { position }: Match): void {
  const { result } = draft;
  if (!result || result.labelled || result.text === given(draft, 'Result')?.text) return;
  const [south, north] = scoreOf(result.text);
  const digits = movesOf(draft.body).every(({ notation }) => notation.style === 'digits');
  if (!(south + north > 1) || !digits || fitsAsScore(result.text, position)) return;
  throw recordError(result, { code: 'record.not-score', text: result.text });
}

/** The one result that the tag and the end of the moves give between them. */
function writtenResult(draft: Draft): { text: string; line: number } | undefined {
  const written = [given(draft, 'Result'), draft.result].flatMap((token) =>
    token && token.text !== '*' ? token : [],
  );
  const [first, second] = written.filter(({ text }) => isDecisive(text));
  if (second && statusOf(first.text) !== statusOf(second.text)) {
    const results = { result: second.text, other: first.text };
    throw recordError(second.line, { code: 'record.two-results', ...results });
  }
  return first ?? written[0];
}

function resignedSide(draft: Draft): Side | null {
  const found = /^(?:(south)|north) resign/i.exec(given(draft, 'Termination')?.text ?? '');
  return found && (found[1] ? SOUTH : NORTH);
}

export interface GameResult {
  readonly resigned: Side | null;
  /** By the board if the game was played to its end, and otherwise as the record says. */
  readonly status: Status;
  /** A written result that the board contradicts. */
  readonly overruled: string | undefined;
  /** What is said of the result that the board and `resigned` do not say. */
  readonly tags: readonly Tag[];
}

/** `cut` says that later moves were left out, so a score may be of a position not reached. */
export function settleResult(draft: Draft, match: Match, cut: boolean): GameResult {
  if (!cut) checkScore(draft, match);
  const written = writtenResult(draft);
  const claimed = statusOf(written?.text ?? '*');
  const resigned = match.over ? null : resignedSide(draft);
  const status = match.status(resigned);
  const plain = { resigned, status, overruled: undefined, tags: [] };
  if (!written) return plain;
  const [text, line] = [standardResult(written.text), written.line];
  if (status === 'playing') return { ...plain, status: claimed, tags: [['Result', text]] };
  // The first exports gave the stores as the result of a resigned game.
  if (claimed === status || text === match.position.stores.join('-')) return plain;
  if (resigned !== null && claimed !== 'playing') {
    const other = quote(given(draft, 'Termination')?.text ?? '');
    throw recordError(line, { code: 'record.two-results', result: text, other });
  }
  const overruled = claimed === 'playing' ? undefined : text;
  const kept = given(draft, 'WrittenResult') ? [] : [['WrittenResult', text] as const];
  return { ...plain, overruled, tags: kept };
}
