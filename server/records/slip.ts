/** One slip need not cost a whole scoresheet: the moves above it are a game that can go on. */
import { type Draft, movesOf } from './dialect.ts';
import { isDecisive } from './result.ts';
import { given } from './tags.ts';

/** The tags that speak of the end of the whole game. */
const ENDING = ['result', 'termination'];

/** A draft up to its item at `slip`, with no result. All that `source` has from there on is its last comment. */
export function cutAtSlip(draft: Draft, slip: number, source: string): Draft {
  const numbered = draft.body[slip].kind !== 'number' && draft.body[slip - 1]?.kind === 'number';
  const body = draft.body.slice(0, numbered ? slip - 1 : slip);
  const { line, at } = draft.body[body.length];
  const written = source.slice(at, draft.end).trim();
  const ending = ENDING.flatMap((key) => {
    const text = given(draft, key)?.text ?? '*';
    const said = text === '*' || (isDecisive(text) && written.endsWith(text));
    return said ? [] : text;
  });
  body.push({ kind: 'comment', text: [written, ...ending].join(' '), line, at, apart: false });
  const tags = new Map([...draft.tags].filter(([key]) => !ENDING.includes(key)));
  return { ...draft, body, tags, moves: movesOf(body).length, result: undefined };
}
