import { InputError, quote } from '../rules/errors.ts';
import type { Game } from '../rules/game.ts';
import { GAMES, gameByName } from '../rules/games.ts';
import { Match } from '../rules/match.ts';
import { allSeeds, type SideId, SOUTH, sideFromId } from '../rules/position.ts';
import { makeSetup, type Setup, type SetupChoices } from '../rules/setup.ts';
import { type Branch, treeOf } from '../rules/tree.ts';
import { type Draft, readDrafts } from './drafts.ts';
import { playWritten } from './moves.ts';
import { type GameRecord, ROSTER, recordError } from './record.ts';
import type { Token } from './tokens.ts';

export interface ReadGame extends GameRecord {
  /** Moves written after a store had passed half. */
  readonly movesLeftOut: number;
  readonly variationsLeftOut: number;
}

const SETUP_TAGS = ['variant', 'fen', 'seeds', 'capture', 'leftovers'];
const KNOWN_TAGS = new Map([...ROSTER, 'Termination'].map((name) => [name.toLowerCase(), name]));

/** A tag that says something. Aualé writes "?" for what it does not know. */
function given(draft: Draft, name: string): Token | undefined {
  const tag = draft.tags.get(name);
  return tag?.mark && !/^[?.]+$/.test(tag.mark) ? tag : undefined;
}

function gameOf(draft: Draft, fallback: Game | undefined): Game {
  const variant = given(draft, 'variant');
  const game = variant ? gameByName(variant.mark ?? '') : fallback;
  if (game) return game;
  if (!variant) throw recordError(draft.line, { code: 'record.no-game' });
  const names = GAMES.map(({ name }) => name).join(', ');
  throw recordError(variant.line, {
    code: 'record.unknown-game',
    given: quote(variant.mark ?? ''),
    games: names,
  });
}

/** Takes the tags one at a time, so that an error can name the line of the one at fault. */
function setupOf(draft: Draft, game: Game): Setup {
  let choices: SetupChoices = {};
  let setup = makeSetup(game);
  const choose = (token: Token | undefined, choice: (value: string) => SetupChoices): void => {
    if (!token) return;
    try {
      choices = { ...choices, ...choice(token.mark ?? token.text) };
      setup = makeSetup(game, choices);
    } catch (error) {
      throw error instanceof InputError ? recordError(token.line, error.fact) : error;
    }
  };
  choose(given(draft, 'capture'), (value) => ({ capture: value.toLowerCase() }));
  choose(given(draft, 'leftovers'), (value) => ({ leftovers: value.toLowerCase() }));
  choose(given(draft, 'seeds'), (value) => {
    if (!/^\d+$/.test(value))
      throw new InputError({ code: 'record.bad-seeds', given: quote(value) });
    return { seeds: Number(value) };
  });
  choose(given(draft, 'fen'), (position) => ({ position }));
  choose(draft.position, (position) => {
    if ((choices.position ?? position) === position) return { position };
    throw new InputError({ code: 'record.two-positions' });
  });
  return setup;
}

/**
 * Numbers among other moves must be move numbers without their dot. Where one could be either, it
 * is an error, since guessing might skip a move or invent one.
 */
function isBareMoveNumber(token: Token, style: Token | undefined, number: number): boolean {
  if (token.kind !== 'digits' || !style) return false;
  if (style.kind === 'digits' && token.text.length === 2) return false;
  if (style.kind === 'letter' && Number(token.text) === number) return true;
  throw recordError(token.line, { code: 'record.odd-number', text: quote(token.text) }, number);
}

function playBody(
  draft: Draft,
  match: Match,
): Pick<ReadGame, 'movesLeftOut'> & Pick<Branch, 'comments'> {
  const isPair = ({ kind, text }: Token): boolean => kind === 'digits' && text.length === 2;
  const style =
    draft.body.find(({ kind }) => kind === 'letter') ??
    (match.game.twoDigitMoves ? draft.body.find(isPair) : undefined);
  const comments: Record<number, string> = {};
  let movesLeftOut = 0;
  let number = 1;
  for (const token of draft.body) {
    const played = match.moves.length;
    if (token.kind === 'comment') {
      if (token.text) {
        comments[played] = comments[played] ? `${comments[played]} ${token.text}` : token.text;
      }
    } else if (match.lastMove?.end?.reason === 'majority' && token.kind !== 'unknown') {
      if (token.kind === (style?.kind ?? 'digits')) movesLeftOut++;
    } else if (!isBareMoveNumber(token, style, number)) {
      const { side, after } = playWritten(match, token, number);
      if (side !== SOUTH && after.turn === SOUTH) number++;
    }
  }
  return { comments, movesLeftOut };
}

/** In a record of numbers, `3-6` at the end could be two moves. It must at least fit as a score. */
function checkResult(draft: Draft, { position }: Match): void {
  const { result } = draft;
  if (!result || result.text === draft.tags.get('result')?.mark) return;
  const [south, north] = result.text.split(/[-–]/).map(Number);
  if (!(south + north > 1) || draft.body.some(({ kind }) => kind === 'letter')) return;
  const [southStore, northStore] = position.stores;
  const total = allSeeds(position);
  const complete = south + north === total || (south === southStore && north === northStore);
  if (complete && south >= southStore && north >= northStore) return;
  throw recordError(result.line, { code: 'record.not-score', text: result.text });
}

function readGame(draft: Draft, fallback: Game | undefined): ReadGame {
  const match = new Match(setupOf(draft, gameOf(draft, fallback)));
  if (draft.moves === 0 && draft.tags.size === 0 && !draft.position) {
    throw recordError(draft.line, { code: 'record.empty' });
  }
  const { comments, movesLeftOut } = playBody(draft, match);
  if (movesLeftOut === 0) checkResult(draft, match);

  const resigns = /^(south|north) resign/i.exec(given(draft, 'termination')?.mark ?? '');
  const resigned = resigns && !match.over ? sideFromId(resigns[1].toLowerCase() as SideId) : null;
  const tags: [string, string][] = [];
  if (draft.title && !given(draft, 'event')) tags.push(['Event', draft.title]);
  for (const [name, tag] of draft.tags) {
    const derived = name === 'result' || (name === 'termination' && resigned !== null);
    if (derived || SETUP_TAGS.includes(name) || !given(draft, name)) continue;
    tags.push([KNOWN_TAGS.get(name) ?? tag.text, tag.mark ?? '']);
  }
  // A result that the moves do not reach, an agreed draw for one, is kept as it was written.
  const result = given(draft, 'result')?.mark ?? draft.result?.text ?? '*';
  if (result !== '*' && match.status(resigned) === 'playing') tags.push(['Result', result]);
  const notes = { tags, tree: treeOf([{ from: 0, moves: match.letters, comments }]) };
  return { match, resigned, notes, movesLeftOut, variationsLeftOut: draft.variations };
}

/** The games of a record, one at a time. `fallback` is the game for those that name none. */
export function* readRecord(text: string, fallback?: Game): Generator<ReadGame> {
  // A quick pass refuses a record that is past a limit before any move is played.
  for (const _draft of readDrafts(text));
  for (const draft of readDrafts(text)) yield readGame(draft, fallback);
}
