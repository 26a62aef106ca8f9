/** `[South Ann]` and `South: Ann` are tags, but `[South is worse]` among moves is a remark. */
import { gameByName } from '../../games/games.ts';
import { NORTH, SIDES, type Side, SOUTH } from '../../rules/position.ts';
import type { Cursor, Part, Token } from '../dialect.ts';
import { tidy } from '../record.ts';
import { RESULT } from '../result.ts';
import { KNOWN_TAGS } from '../tags.ts';

const GAME_AHEAD =
  /[^\S\n]{0,99}\n\s{0,99}(?:\[\w+[ :=]|(?:\d-)?\p{L}{1,20} ?\d? ?:|1 ?[.)](?![.…]))/uy;

/** True if the line after a match goes on with a heading, or has a first move. */
export function gameFollows(found: RegExpExecArray): boolean {
  GAME_AHEAD.lastIndex = found.index + found[0].length;
  return GAME_AHEAD.test(found.input);
}

const QUOTES = /^["'“”„‘’‚«»]|["'“”‘’«»]$/g;

/** Square brackets hold a tag typed loosely, or a remark. */
export function squareBrackets(found: RegExpExecArray): Part {
  const remark = tidy(found[1]);
  const [label, name] = /^([a-z]\w*) ?[:=]? ?/i.exec(remark) ?? [];
  if (!label || found[1].includes('\n')) return { kind: 'comment', text: remark };
  const value = remark.slice(label.length);
  const text = value.replace(QUOTES, '');
  const signs = [KNOWN_TAGS.has(name.toLowerCase()), text.length === value.length - 2];
  if (!signs.includes(true)) return { kind: 'comment', text: remark };
  const sure = !signs.includes(false) || gameFollows(found);
  return { kind: 'tag', name, text: text.trim(), orRemark: sure ? undefined : remark };
}

/** Labels that stand for a tag, beside the tags' own names. */
const LABELS = new Map(
  Object.entries({
    South: ['sul', 'sur', 'sud', 'юг', 'белые', 'оңтүстік', 'бастаушы'],
    North: ['norte', 'nord', 'север', 'чёрные', 'черные', 'солтүстік', 'қостаушы'],
    Result: ['resultado', 'résultat', 'результат', 'нәтиже'],
    Event: ['evento', 'événement', 'турнир', 'жарыс'],
    Date: ['data', 'fecha', 'дата', 'күні'],
    Variant: ['game'],
    FEN: ['position'],
    Site: ['place'],
  }).flatMap(([tag, labels]) => labels.map((label) => [label, tag])),
);

const PLAYER = '(?:player|jogador|jugador|joueur|игрок|ойыншы)';
const numberedPlayer = (number: string): string => `${PLAYER} ?${number}|${number}-${PLAYER}`;
const PLAYERS = ['1', '2'].map((number) => new RegExp(`^(?:${numberedPlayer(number)})$`, 'i'));

export const playerNumbered = (label: string): Side | undefined =>
  SIDES.find((side) => PLAYERS[side].test(label));

/** False of `Player 1: 3 6`, which lists a turn, and of the headings `Player 1,Player 2`. */
const isPlayersName = (value: string): boolean =>
  /\p{L}{2}|[^\P{L}A-La-i]/u.test(value) && playerNumbered(value) === undefined;

/** The tag that a label stands for. `Game` may also number a game, so its `value` must name one. */
export function tagNamed(label: string, value = ''): string | undefined {
  const key = label.toLowerCase().replace(/ ?:$/, '');
  const player = playerNumbered(key);
  if (player !== undefined) return isPlayersName(value) ? `Player${player + 1}` : undefined;
  return key === 'game' && !gameByName(value)
    ? undefined
    : (KNOWN_TAGS.get(key) ?? LABELS.get(key));
}

const SIDE_TAGS: Partial<Record<string, Side>> = {
  South: SOUTH,
  White: SOUTH,
  North: NORTH,
  Black: NORTH,
};

export const sideNamed = (label: string): Side | undefined => SIDE_TAGS[tagNamed(label) ?? ''];

/** A spreadsheet pads a line of text with delimiters. */
export const withoutEmptyCells = (line: string): string =>
  tidy(line).replace(/^[,;]{1,99} ?|[,;]{1,99}$/g, '');

const LABELLED = new RegExp(
  `(${numberedPlayer('[12]')}|\\p{L}{2,20})[^\\S\\n]{0,9}:([^\\n]{0,500}?)(?=[,; \\t]{1,9}(?:north|black|${numberedPlayer('2')}) ?:|\\n|$)`,
  'iuy',
);
const BETWEEN_LABELS = /[,; \t]{1,9}(?=\p{L}|2-\p{L})/uy;
const LABELLED_RESULT = new RegExp(
  `(?:result|resultado|résultat|результат|нәтиже|score)[: \\t]{1,9}(${RESULT.source})(?![-–\\d])`,
  'iy',
);

function labelled(cursor: Cursor): Part | undefined {
  const result = cursor.take(LABELLED_RESULT);
  if (result) return { kind: 'result', text: result[1], labelled: true };
  const found = cursor.peek(LABELLED);
  if (!found) return undefined;
  const text = withoutEmptyCells(found[2]);
  const name = tagNamed(found[1], text);
  if (!name) return undefined;
  if (/(?:^| )1 ?\. ?(?:[A-I]|\d\d?)(?: |$)/.test(text)) return undefined;
  cursor.take(LABELLED);
  const sure = gameFollows(found) || found.input[found.index + found[0].length]?.trim();
  return { kind: 'tag', name, text, typed: true, orRemark: sure ? undefined : found[0] };
}

/** A line such as `South: Ann, North: Bo`. */
export function labelledLine(cursor: Cursor): Part[] | undefined {
  const first = labelled(cursor);
  const second = first?.kind === 'tag' && cursor.take(BETWEEN_LABELS) && labelled(cursor);
  return first && (second ? [first, second] : [first]);
}

/** Settles what a token is, now that its place in the game is known. */
export function tagOrRemark(token: Token, amongMoves: boolean): Token {
  if (token.kind === 'tag' && token.orRemark !== undefined && amongMoves) {
    const verdict = token.name === 'Result' ? token.text : undefined;
    return { ...token, kind: 'comment', text: token.orRemark, verdict };
  }
  if (token.kind === 'result' && token.labelled && !amongMoves) {
    return { ...token, kind: 'tag', name: 'Result', typed: true };
  }
  return token;
}
