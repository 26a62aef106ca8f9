/** Oware Game Notation, which is also what the other dialects have in common. */
import { shorten } from '../../rules/errors.ts';
import type { Game } from '../../rules/game.ts';
import { parseLetter } from '../../rules/notation.ts';
import { NORTH, pitOf, type Side, SOUTH } from '../../rules/position.ts';
import type { Dialect, Notation, Part } from '../dialect.ts';
import { gameFollows } from '../notebook/tag-or-remark.ts';
import { tidy } from '../record.ts';
import { RESULT } from '../result.ts';
import { KNOWN_TAGS } from '../tags.ts';

/** Latin or Cyrillic. õ is the same byte as х, in a file with too few letters to show its code page. */
export const TUZDYK = '[xх×õ]';

/** Pits counted on from South's row into North's. A store that is sown has a number too. */
function roundTheBoard(count: number, { rowLength, ring }: Game): { side: Side; pit: number } {
  if (count <= rowLength) return { side: SOUTH, pit: count };
  return { side: NORTH, pit: count - rowLength - (ring.ownStore ? 1 : 0) };
}

/** `e`, or `e+4` for a capture. */
export const letters: Notation = {
  style: 'letters',
  pit: ({ text, names }, { game }) =>
    names ? roundTheBoard('ABCDEFGHIJKL'.indexOf(text) + 1, game) : parseLetter(text),
  fault({ text, mark }, { side, before, after, captured, end }) {
    // Programs differ on whether the count is the capture alone or all that the store gained.
    const gained = after.stores[side] - before.stores[side];
    if (mark === undefined || end || [captured, gained].includes(Number(mark))) return undefined;
    return { code: 'record.wrong-capture', move: text, captured, written: shorten(mark, 9) };
  },
};

/** A pit's number. The pit of the last seed may follow, and X for a tuzdyk. */
export const digits: Notation = {
  style: 'digits',
  pit: ({ text, names }, { game, position }) =>
    names === 'round'
      ? roundTheBoard(Number(text), game)
      : { side: position.turn, pit: Number(text[0]) },
  fault({ text, mark, names }, move) {
    const reached = pitOf(move.before, move.last);
    if (text.length === 2 && names !== 'round' && Number(text[1]) !== reached) {
      return { code: 'record.wrong-landing', pit: move.pit, reached, written: text[1] };
    }
    if (!mark || move.remarks.includes('tuzdyk')) return undefined;
    return { code: 'record.no-tuzdyk', move: text + mark };
  },
};

/** Moves that look like something else: the last of `3 4 5...` or `3 4 5.`, the first of `1. 76-98`. */
const DISGUISED =
  /(?<=\d[ ,])\d\d?(?=(?:\.{3}|…|\.(?=\s*$)(?<!\d[.)].{1,999}))\s*$)|(?<=\d[.)] ?)\d\d(?=[-–]\d\d)/sy;

function tag(found: RegExpExecArray): Part {
  const [whole, name, value] = found;
  const sure = KNOWN_TAGS.has(name.toLowerCase()) || gameFollows(found);
  const text = tidy(value.replace(/\\(["\\\]])/g, '$1'));
  return { kind: 'tag', name, text, orRemark: sure ? undefined : whole.slice(1, -1) };
}

export const ogn: Dialect = {
  signs: [
    [
      /(?:\d{1,9}|[xх])(?:[-–]{1,2}(?:\d{1,9}|[xх])){5,40}(?:[-–][SN])?/iy,
      ([text]) => ({ kind: 'position', text }),
    ],
    [DISGUISED, ([text]) => ({ kind: 'move', notation: digits, text })],
    [new RegExp(`(?:${RESULT.source})(?![-–\\d])`, 'y'), ([text]) => ({ kind: 'result', text })],
    [
      /(\d{1,9})[^\S\n]?([.…):º°ª]+(?: [.…]+)?)/y,
      ([typed, text, dots]) => ({ kind: 'number', text, typed, resumes: /…|\.\./.test(dots) }),
    ],
    [
      new RegExp(`(\\d+)(?:[^\\S\\n]?(${TUZDYK})(?![a-zа-я]))?`, 'iy'),
      ([, text, mark]) => ({ kind: 'move', notation: digits, text, mark }),
    ],
    // A word that only begins like moves, as "defeat" does, is named whole.
    [
      /(?<!\p{L})[A-Ia-i][a-i]{0,20}[^\P{Ll}a-i]\p{Ll}{0,40}/uy,
      ([text]) => ({ kind: 'word', text }),
    ],
    [
      /([A-Ia-i]|[J-L](?![A-L]{0,20}[^\P{L}A-L]))(?:[^\S\n]?\+(\d+))?/uy,
      ([, text, mark]) => ({ kind: 'move', notation: letters, text, mark }),
    ],
    // The bound is above the limit on a game's text, and within the stack of a pattern.
    [/\[\s*([a-z]\w*)\s*"([^"\\\n]*(?:\\.[^"\\\n]*){0,1100000})"\s*\]/iy, tag],
    [/\{([^{}]*)\}/y, ([, text]) => ({ kind: 'comment', text })],
    // An opening brace before the closing one would hide the moves between two comments.
    [/\{/y, () => ({ kind: 'fault', fact: { code: 'record.open-comment' } })],
    [/[!?]+/y, ([text]) => ({ kind: 'comment', text })],
    [/[()]/y, ([text]) => ({ kind: text === '(' ? 'open' : 'close', text })],
    [/[.…]+/y, () => ({ kind: 'filler' })],
  ],
};
