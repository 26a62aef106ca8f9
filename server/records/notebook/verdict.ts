/** Who won, from a line such as `Bo won`, `Ann resigns`, `Draw` or `Result: Bo`. */
import { quote } from '../../rules/errors.ts';
import { other, SIDE_IDS, SIDE_NAMES, SIDES, type Side } from '../../rules/position.ts';
import type { Draft, Item } from '../dialect.ts';
import { recordError } from '../record.ts';
import { isDecisive, OUTCOMES, statusOf } from '../result.ts';
import { given, imply } from '../tags.ts';
import { keyOf, LONGEST_LINE, type Vocabulary } from '../vocabulary.ts';
import { wordsOrMoves } from './stray-word.ts';

const SCORE = /(?:\d{1,3} ?[-–:] ?|(?<=\p{L} )\p{Ll}{2,3} )\d{1,3}[). !]{0,9}$/u;
type Verdict = { readonly says: string; readonly subject: string; readonly labelled: boolean };

/** What a whole line says of how a game ended. After the label, a name alone is the winner's. */
export function verdictIn(line: string, vocabulary: Vocabulary): Verdict | undefined {
  const labelled = vocabulary.get(keyOf(line.split(':', 1)[0])) === 'Result';
  const said = line.slice(labelled ? line.indexOf(':') + 1 : 0, LONGEST_LINE);
  const words = keyOf(said.replace(SCORE, '')).split(' ');
  if (vocabulary.get(words.join(' ')) === 'draw') return { says: 'draw', subject: '', labelled };
  for (let cut = 1; cut < words.length && words.length < 8; cut++) {
    const halves = [words.slice(0, cut).join(' '), words.slice(cut).join(' ')];
    const meanings = halves.map((half) => vocabulary.get(half) ?? '');
    const verb = meanings.findIndex((meaning) => meaning === 'won' || meaning === 'resigns');
    if (verb >= 0) return { says: meanings[verb], subject: halves[1 - verb], labelled };
  }
  return labelled ? { says: 'won', subject: words.join(' '), labelled } : undefined;
}

/** The one player who has this name, or these words in a name, or else the side that it names. */
function sideCalled(subject: string, draft: Draft): Side | undefined {
  const names = SIDE_NAMES.map((side) => keyOf(given(draft, side)?.text ?? '?') || '?');
  return [
    SIDES.filter((side) => names[side] === subject),
    SIDES.filter((side) => ` ${names[side]} `.includes(` ${subject} `)),
    SIDES.filter((side) => SIDE_NAMES[side] === draft.vocabulary.get(subject)),
  ].find((sides) => sides.length === 1)?.[0];
}

/** Takes the result that a labelled line, or one under the last move, tells of. The words stay. */
export function withVerdict(draft: Draft): Draft {
  const last = draft.body.findLastIndex(({ kind }) => kind === 'move' || kind === 'word');
  const tags = [...draft.tags.values()].filter(({ orRemark }) => !orRemark);
  const heading = tags.reduce((most, { at }) => Math.max(most, at), draft.position?.at ?? 0);
  let { result } = draft;
  const body = draft.body.map((item, at): Item => {
    if (item.kind !== 'words') return item;
    const verdict = verdictIn(item.text, draft.vocabulary);
    const side = verdict && sideCalled(verdict.subject, draft);
    const known = side !== undefined || verdict?.says === 'draw';
    // Words above a tag or after the result hide no moves.
    const clear = item.at < heading || item.at >= (draft.result?.at ?? Infinity);
    if (!verdict || !known || !(verdict.labelled || (last >= 0 && at > last)))
      return clear ? { ...item, suspects: [] } : item;
    const winner = side === undefined || verdict.says === 'won' ? side : other(side);
    const status = winner === undefined ? 'draw' : SIDE_IDS[winner];
    const written = [result, given(draft, 'Result')].find((each) => isDecisive(each?.text ?? ''));
    if (written && statusOf(written.text) !== status) {
      const results = { result: written.text, other: quote(item.text) };
      throw recordError(item, { code: 'record.two-results', ...results });
    }
    if (!written) result = { ...item, kind: 'result', text: OUTCOMES[status], labelled: true };
    const resigned = SIDE_NAMES.find((_, each) => !written && each === side && each !== winner);
    if (resigned) imply(draft, 'Termination', `${resigned} resigns`);
    return { ...item, suspects: [] };
  });
  return { ...draft, body, result };
}

/** Refuses a game with no result, if one stands among the words under it. */
export function checkForResult(draft: Draft): void {
  if (draft.result || given(draft, 'Result')) return;
  const last = draft.body.findLastIndex(({ kind }) => kind === 'move');
  for (const words of draft.body.slice(last + 1).filter((item) => item.kind === 'words')) {
    const { text = '*' } = words.suspects.find((part) => part.kind === 'result') ?? {};
    if (text !== '*') throw recordError(words, wordsOrMoves(words.text, text));
  }
}
