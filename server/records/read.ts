import { InputError } from '../rules/errors.ts';
import type { Fact } from '../rules/facts.ts';
import type { Game } from '../rules/game.ts';
import { MOST_MOVES } from '../rules/line.ts';
import { Match, type Status } from '../rules/match.ts';
import type { Setup } from '../rules/setup.ts';
import { checkNotCutOff, checkPages, type Disorder, disorderIn } from './cut-short.ts';
import type { Draft } from './dialect.ts';
import { DIALECTS } from './dialects/index.ts';
import { readDrafts } from './drafts.ts';
import { checkSize, tooLong, tooManyGames } from './limits.ts';
import { Line } from './line.ts';
import { nameEvent, namePlayers, otherGameIn } from './notebook/heading.ts';
import { splitGames } from './notebook/one-game-or-two.ts';
import { rowsOrPits } from './notebook/rows-or-pits.ts';
import { turnOrScore } from './notebook/turn-or-score.ts';
import { checkForResult, withVerdict } from './notebook/verdict.ts';
import { withPitNames } from './pit-names.ts';
import type { GameRecord, RecordError, Tag } from './record.ts';
import { orRefusal, RECORD_LIMITS, recordError } from './record.ts';
import { settleResult, standardResult } from './result.ts';
import { isSetupTag, setupOf } from './setup.ts';
import { cutAtSlip } from './slip.ts';
import { given, KNOWN_TAGS } from './tags.ts';
import { withPlainLineEnds } from './tokens.ts';
import { growTree } from './variations.ts';
import type { Vocabulary } from './vocabulary.ts';

export interface ReadGame extends GameRecord {
  /** Where the game begins in its file. */
  readonly line: number;
  /** By the board if the game was played to its end, and otherwise as the record says. */
  readonly status: Status;
  /** What the player should be told of how it was read. */
  readonly notices: readonly Fact[];
  /** Moves written after a store had passed half, which are kept as a comment. */
  readonly movesLeftOut: number;
  /** For a game with no tags in brackets, the words above and below its moves. */
  readonly typed: readonly string[] | undefined;
}

/** `goodPart` is a game as far as its moves are good, if any is. Its first notice tells of the slip. */
export type Refused = RecordError & { goodPart?(): ReadGame | undefined };

export interface ReadOptions {
  /** Without it, only tags and moves are understood. */
  readonly vocabulary?: Vocabulary;
  /** Takes a game that seems cut off as it stands. */
  readonly asItStands?: boolean;
  /** A person will see the game before it is saved and give its result. They may overrule its kind. */
  readonly checked?: true | 'overruled';
}

const keptTags = (draft: Draft, resigned: boolean): Tag[] =>
  [...draft.tags].flatMap(([key, { name, text }]): Tag[] => {
    const told = key === 'result' || (key === 'termination' && resigned) || isSetupTag(key, text);
    return told || !given(draft, key) ? [] : [[KNOWN_TAGS.get(key) ?? name, text]];
  });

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
  if (line.movesLeftOut) notices.push({ code: 'record.moves-as-text', moves: line.movesLeftOut });
  if (variations) notices.push({ code: 'record.variations-as-text', variations });
  if (diagram) notices.push({ code: 'record.wrong-diagram', line: diagram.item.line });
  return notices;
}

const lineOf = (draft: Draft, match: Match): Line =>
  new Line(match, draft.body, !draft.position && !given(draft, 'FEN'));

function goodPartOf(good: Draft, setup: Setup, cause: Fact): ReadGame | undefined {
  const match = new Match(setup);
  const line = lineOf(good, match);
  const game = orRefusal(() => line.play()) ?? orRefusal(() => gameOf(good, match, line));
  if (game instanceof InputError || match.moves.length === 0) return undefined;
  const goOn: Fact[] = match.over ? [] : [{ code: 'record.go-on' }];
  return { ...game, notices: [{ code: 'record.slip', cause }, ...goOn, ...game.notices] };
}

/** The rest of the file, as one game needs to know it. */
type Around = { chosen?: Game; alone: boolean; above?: Draft; source: string; book(): Disorder[] };

function readGame(written: Draft, around: Around & ReadOptions): ReadGame {
  if (written.fault) throw recordError(written.fault, written.fault.fact);
  if (written.moves > MOST_MOVES) throw tooLong(written.line);
  const empty = isEmpty(written, around.alone);
  if (empty && written.headed) throw recordError(written.line, { code: 'record.empty' });

  const setup = setupOf(written, around.chosen);
  const settled = withVerdict(namePlayers(turnOrScore(rowsOrPits(written, setup), setup)));
  const draft = { ...settled, body: withPitNames(settled.body, setup) };
  const match = new Match(setup);
  const line = lineOf(draft, match);
  const slip = orRefusal(() => line.play());
  const good = (): Draft => cutAtSlip(draft, line.at, around.source);
  if (slip) throw Object.assign(slip, { goodPart: () => goodPartOf(good(), setup, slip.fact) });
  if (empty && draft.moves === 0) throw recordError(draft.line, { code: 'record.empty' });
  if (!match.over && !around.checked) checkForResult(draft);
  if (!match.over && !around.asItStands) checkNotCutOff(draft, around.above);
  if (!match.over && !around.asItStands && draft.headed) checkPages(draft, match, around.book());
  const otherGame = otherGameIn(draft, setup.game, around.chosen);
  const read = gameOf(draft, match, line);
  return otherGame ? { ...read, notices: [otherGame, ...read.notices] } : read;
}

/** A game whose line has been played. */
function gameOf(draft: Draft, match: Match, line: Line): ReadGame {
  const { movesLeftOut } = line;
  const score = movesLeftOut > 0 && (draft.result ?? given(draft, 'Result'));
  if (score && score.text !== '*') line.keepAsText({ ...score, text: standardResult(score.text) });
  const { tags, overruled, resigned, status } = settleResult(draft, match, movesLeftOut > 0);
  const { tree, variationsAsText } = growTree(match, line.notes.slice(nameEvent(draft) ? 1 : 0));
  const notes = { tags: [...keptTags(draft, resigned !== null), ...tags], tree };
  checkSize(draft.line, notes);
  const notices = noticesOf(line, variationsAsText, overruled);
  const outer = line.notes.filter(({ ply }) => ply === 0 || ply === match.moves.length);
  const typed = draft.tagged ? undefined : outer.map(({ item }) => item.text);
  return { line: draft.line, match, notes, resigned, status, notices, movesLeftOut, typed };
}

/**
 * Throws if the record is empty or past a limit. It plays no move, so it is quick, and games that
 * only the rules can tell apart count as one.
 */
export function countGames(text: string, vocabulary: Vocabulary = new Map()): number {
  let games = 0;
  for (const _draft of readDrafts(text, vocabulary)) games++;
  return games;
}

/** Each game of a record, or why it is refused. `chosen` is the game for those that name none. */
export function* readEach(
  text: string,
  chosen?: Game,
  options: ReadOptions = {},
  games = countGames(text, options.vocabulary),
): Generator<ReadGame | Refused> {
  const source = withPlainLineEnds(text);
  const drafts = (): Iterable<Draft> => readDrafts(source, options.vocabulary ?? new Map());
  let disorder: Disorder[] | undefined;
  const book = (): Disorder[] => (disorder ??= Array.from(drafts(), disorderIn));
  let above: Draft | undefined;
  let read = 0;
  for (const written of drafts()) {
    if (options.checked === 'overruled' && !written.tagged) written.tags.delete('variant');
    for (const dialect of DIALECTS) dialect.settle?.(written, chosen);
    const split = orRefusal(() => splitGames(written, chosen));
    if (split instanceof InputError) yield split;
    for (const draft of split instanceof InputError ? [] : split) {
      if (++read > RECORD_LIMITS.games) throw tooManyGames(draft.line);
      const around = { ...options, chosen, alone: games === 1, above, book, source };
      yield orRefusal(() => readGame(draft, around));
    }
    above = written;
  }
}
