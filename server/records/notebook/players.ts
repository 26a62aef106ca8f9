/** Who played, from a title such as `Me vs Dad`, and who won, from a last line such as `Dad won`. */
import { quote } from '../../rules/errors.ts';
import { other, SIDE_IDS, SIDE_NAMES, SIDES, type Side } from '../../rules/position.ts';
import type { Draft, Token } from '../dialect.ts';
import { recordError } from '../record.ts';
import { isDecisive, isResult, OUTCOMES, statusOf } from '../result.ts';
import { given, imply } from '../tags.ts';
import { headingOf, type Verdict, verdictIn, versusIn } from './phrases.ts';
import { playerNumbered, sideNamed } from './tag-or-remark.ts';

/** Names the players after the heading. A line that says nothing else is taken out. */
export function namePlayers(draft: Draft): Draft {
  for (const words of headingOf(draft)) {
    const versus = versusIn(words.text);
    if (!versus || SIDE_NAMES.some((side) => given(draft, side))) continue;
    for (const side of SIDES) imply(draft, SIDE_NAMES[side], versus.names[side]);
    if (versus.text !== words.text) break;
    return { ...draft, body: draft.body.filter((item) => item !== words) };
  }
  return draft;
}

const MYSELF = /^(?:me|i|eu|yo|moi|je|j|я|мен)$/;

function wordsOf(name: string): string[] {
  const words =
    name
      .toLowerCase()
      .replaceAll('ё', 'е')
      .match(/[\p{L}\p{M}\d]+/gu) ?? [];
  return words.map((word) => (words.length === 1 && MYSELF.test(word) ? 'me' : word));
}

/** The one player who has this name, or these words of a name, or else the side that it names. */
function sideCalled(subject: string, draft: Draft): Side | undefined {
  const words = wordsOf(subject);
  if (words.length === 0) return undefined;
  const names = SIDE_NAMES.map((side) => wordsOf(given(draft, side)?.text ?? ''));
  const whole = SIDES.filter((side) => String(names[side]) === String(words));
  const part = SIDES.filter((side) => words.every((word) => names[side].includes(word)));
  const sides = whole.length > 0 ? whole : part;
  if (sides.length === 0) return sideNamed(subject) ?? playerNumbered(subject);
  return sides.length === 1 ? sides[0] : undefined;
}

function winnerOf({ subject, says }: Verdict, draft: Draft): Side | 'draw' | undefined {
  if (says === 'draw') return says;
  const side = sideCalled(subject, draft);
  return side === undefined || says === 'won' ? side : other(side);
}

const statusFor = (winner: Side | 'draw'): keyof typeof OUTCOMES =>
  winner === 'draw' ? winner : SIDE_IDS[winner];

/** After the label `Result`, a name alone is the winner's. */
const labelledVerdict = (text: string): Verdict =>
  verdictIn(text) ?? { says: 'won', subject: text };

function take(verdict: Verdict, words: Token<'words' | 'comment'>, draft: Draft): void {
  const winner = winnerOf(verdict, draft);
  if (winner === undefined) return;
  const status = statusFor(winner);
  const written = [draft.result, given(draft, 'Result')].find((each) =>
    isDecisive(each?.text ?? ''),
  );
  if (written && statusOf(written.text) !== status) {
    const results = { result: written.text, other: quote(words.text) };
    throw recordError(words.line, { code: 'record.two-results', ...results });
  }
  if (written) return;
  const { line, at, apart } = words;
  draft.result = { kind: 'result', text: OUTCOMES[status], labelled: true, line, at, apart };
  if (winner !== 'draw' && verdict.says === 'resigned') {
    imply(draft, 'Termination', `${SIDE_NAMES[other(winner)]} resigns`);
  }
}

/** Turns `Result: Bo won` above the moves into the tag that it stands for. */
function takeHeadingVerdict(draft: Draft): void {
  const tag = given(draft, 'Result');
  if (!tag?.typed || isResult(tag.text)) return;
  const winner = winnerOf(labelledVerdict(tag.text), draft);
  if (winner === undefined) return;
  draft.tags.set('result', { ...tag, text: OUTCOMES[statusFor(winner)] });
  draft.body.push({ ...tag, kind: 'comment' });
}

/** Gives a game the result that its heading, or the lines under its last move, tell of. The words stay as a comment. */
export function takeVerdict(draft: Draft): void {
  takeHeadingVerdict(draft);
  const last = draft.body.findLastIndex(({ kind }) => kind === 'move' || kind === 'word');
  for (const item of last < 0 ? [] : draft.body.slice(last)) {
    const verdict = item.kind === 'words' && verdictIn(item.text);
    if (verdict) take(verdict, item, draft);
    if (item.kind === 'comment' && item.verdict) take(labelledVerdict(item.verdict), item, draft);
  }
}
