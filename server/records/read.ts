import { InputError } from '../rules/errors.ts';
import type { Fact } from '../rules/facts.ts';
import type { Game } from '../rules/game.ts';
import { Match, type Status } from '../rules/match.ts';
import { TREE_LIMITS } from '../rules/tree.ts';
import type { Draft } from './dialect.ts';
import { DIALECTS } from './dialects/index.ts';
import { readDrafts } from './drafts.ts';
import { Line } from './line.ts';
import { checkParagraphs } from './notebook/one-game-or-two.ts';
import { nameEvent } from './notebook/titles.ts';
import { bodyOf } from './notebook/words-or-moves.ts';
import {
  type GameRecord,
  measureNotes,
  type Notes,
  recordError,
  type Tag,
  TOO_MUCH_TEXT,
} from './record.ts';
import { verdictOf } from './result.ts';
import { isSetupTag, setupOf } from './setup.ts';
import { given, KNOWN_TAGS } from './tags.ts';
import { growTree } from './variations.ts';

export interface ReadGame extends GameRecord {
  /** Where the game begins in its file. */
  readonly line: number;
  /** By the board if the game was played to its end, and otherwise as the record says. */
  readonly status: Status;
  /** What the player should be told of how it was read. */
  readonly notices: readonly Fact[];
  /** Moves written after a store had passed half. */
  readonly movesLeftOut: number;
}

/** Beyond a tree's limit, for the names and the date that an export adds. */
const HEADING_ROOM = 1000;

function keptTags(draft: Draft, resigned: boolean): Tag[] {
  return [...draft.tags].flatMap(([key, { name, text }]): Tag[] => {
    const told = key === 'result' || (key === 'termination' && resigned) || isSetupTag(key, text);
    return told || !given(draft, key) ? [] : [[KNOWN_TAGS.get(key) ?? name, text]];
  });
}

function checkSize(line: number, notes: Notes): void {
  const { moves, nesting, text } = measureNotes(notes);
  if (moves > TREE_LIMITS.moves) {
    throw recordError(line, { code: 'record.too-many-moves', most: TREE_LIMITS.moves });
  }
  if (nesting > TREE_LIMITS.nesting) {
    throw recordError(line, { code: 'record.too-deep', most: TREE_LIMITS.nesting });
  }
  if (text > TREE_LIMITS.text + HEADING_ROOM) {
    throw recordError(line, TOO_MUCH_TEXT);
  }
}

/** Tags alone are a game only if they have a result, or are the whole record. */
function isEmpty(draft: Draft, alone: boolean): boolean {
  if (draft.moves > 0 || draft.position || given(draft, 'FEN')) return false;
  if (draft.headed || draft.tags.size === 0) return true;
  return !alone && !draft.result && !given(draft, 'Result');
}

function noticesOf(line: Line, variations: number, overruled: string | undefined): Fact[] {
  const notices: Fact[] = [];
  const diagram = line.notes.find(({ item }) => item.kind === 'diagram');
  if (overruled) notices.push({ code: 'record.overruled', result: overruled });
  if (line.movesLeftOut) notices.push({ code: 'record.moves-left-out', moves: line.movesLeftOut });
  if (variations) notices.push({ code: 'record.variations-as-text', variations });
  if (diagram) notices.push({ code: 'record.wrong-diagram', line: diagram.item.line });
  return notices;
}

function readGame(draft: Draft, chosen: Game | undefined, alone: boolean): ReadGame {
  if (draft.fault) throw recordError(draft.fault.line, draft.fault.fact);
  const empty = isEmpty(draft, alone);
  if (empty && draft.headed) throw recordError(draft.line, { code: 'record.empty' });
  for (const dialect of DIALECTS) dialect.settle?.(draft, chosen);

  const match = new Match(setupOf(draft, chosen));
  const line = new Line(match, bodyOf(draft), !draft.position && !given(draft, 'FEN'));
  line.play();
  if (empty) throw recordError(draft.line, { code: 'record.empty' });
  if (!draft.result && !given(draft, 'Result') && !match.over) line.words.checkForResult();
  checkParagraphs(draft.body, match);

  const { movesLeftOut } = line;
  const { tags, overruled, resigned, status } = verdictOf(draft, match, movesLeftOut > 0);
  const { tree, variationsAsText } = growTree(match, line.notes.slice(nameEvent(draft) ? 1 : 0));
  const notes = { tags: [...keptTags(draft, resigned !== null), ...tags], tree };
  checkSize(draft.line, notes);
  const notices = noticesOf(line, variationsAsText, overruled);
  return {
    line: draft.line,
    match,
    notes,
    resigned,
    status,
    notices,
    movesLeftOut,
  };
}

/** Throws if the record is empty or past a limit. It plays no move, so it is quick. */
export function countGames(text: string): number {
  let games = 0;
  for (const _draft of readDrafts(text)) games++;
  return games;
}

/** Each game of a record, or why it is refused. `chosen` is the game for those that name none. */
export function* readEach(
  text: string,
  chosen?: Game,
  games = countGames(text),
): Generator<ReadGame | InputError> {
  for (const draft of readDrafts(text)) {
    try {
      yield readGame(draft, chosen, games === 1);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      yield error;
    }
  }
}
