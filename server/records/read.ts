import { InputError, shorten } from '../rules/errors.ts';
import type { Fact } from '../rules/facts.ts';
import type { Game } from '../rules/game.ts';
import { MOST_MOVES } from '../rules/line.ts';
import { Match, type Status } from '../rules/match.ts';
import type { Setup } from '../rules/setup.ts';
import { checkNotCutOff, Pages } from './cut-short.ts';
import type { Draft } from './dialect.ts';
import { DIALECTS } from './dialects/index.ts';
import { readDrafts } from './drafts.ts';
import { checkSize, tooLong, tooManyGames } from './limits.ts';
import { Line } from './line.ts';
import { readBlanks } from './notebook/filled-blanks.ts';
import { splitGames } from './notebook/one-game-or-two.ts';
import { namePlayers, takeVerdict } from './notebook/players.ts';
import { rowsOrPits } from './notebook/rows-or-pits.ts';
import { nameEvent } from './notebook/titles.ts';
import { turnOrScore } from './notebook/turn-or-score.ts';
import { bodyOf } from './notebook/words-or-moves.ts';
import { withPitNames } from './pit-names.ts';
import { type GameRecord, RECORD_LIMITS, recordError, type Tag, tidy } from './record.ts';
import { settleResult, standardResult } from './result.ts';
import { isSetupTag, setupOf } from './setup.ts';
import { cutAtSlip } from './slip.ts';
import { given, KNOWN_TAGS } from './tags.ts';
import { withPlainLineEnds } from './tokens.ts';
import { growTree } from './variations.ts';

export interface ReadGame extends GameRecord {
  /** Where the game begins in its file. */
  readonly line: number;
  /** By the board if the game was played to its end, and otherwise as the record says. */
  readonly status: Status;
  /** What the player should be told of how it was read. */
  readonly notices: readonly Fact[];
  /** Moves written after a store had passed half, which are kept as a comment. */
  readonly movesLeftOut: number;
}

/** The refusal of a game at one of its moves. */
export class Slip extends InputError {
  /** The game as far as its moves are good, if any is. Its first notice tells of the slip. */
  readonly goodPart: () => ReadGame | undefined;

  constructor(fact: Fact, goodPart: Slip['goodPart']) {
    super(fact);
    this.goodPart = goodPart;
  }
}

/** How much of what follows a slip its notice quotes. */
const REST_SHOWN = 40;

function keptTags(draft: Draft, resigned: boolean): Tag[] {
  return [...draft.tags].flatMap(([key, { name, text }]): Tag[] => {
    const told = key === 'result' || (key === 'termination' && resigned) || isSetupTag(key, text);
    return told || !given(draft, key) ? [] : [[KNOWN_TAGS.get(key) ?? name, text]];
  });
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
  if (line.movesLeftOut) notices.push({ code: 'record.moves-as-text', moves: line.movesLeftOut });
  if (variations) notices.push({ code: 'record.variations-as-text', variations });
  if (diagram) notices.push({ code: 'record.wrong-diagram', line: diagram.item.line });
  return notices;
}

/** The rest of the file, as one game needs to know it. */
interface Surroundings {
  readonly chosen: Game | undefined;
  readonly alone: boolean;
  readonly above: Draft | undefined;
  readonly pages: Pages;
  readonly source: string;
}

/** Settles all that could be read in two ways. */
function interpret(written: Draft, setup: Setup, alone: boolean): Draft {
  const draft = namePlayers(readBlanks(turnOrScore(rowsOrPits(written, setup, alone), setup)));
  takeVerdict(draft);
  return { ...draft, body: withPitNames(bodyOf(draft), setup) };
}

const lineOf = (draft: Draft, match: Match, source: string): Line =>
  new Line(match, draft.body, !draft.position && !given(draft, 'FEN'), source);

function goodPartOf(
  { good, rest }: ReturnType<typeof cutAtSlip>,
  setup: Setup,
  cause: Fact,
): ReadGame | undefined {
  const match = new Match(setup);
  const line = lineOf(good, match, '');
  const game = orRefusal(() => {
    line.play();
    return gameOf(good, match, line);
  });
  if (game instanceof InputError || match.moves.length === 0) return undefined;
  const slip: Fact = { code: 'record.slip', cause, rest: shorten(tidy(rest), REST_SHOWN) };
  const goOn: Fact[] = match.over ? [] : [{ code: 'record.go-on' }];
  return { ...game, notices: [slip, ...goOn, ...game.notices] };
}

function readGame(written: Draft, { chosen, alone, above, pages, source }: Surroundings): ReadGame {
  if (written.fault) throw recordError(written.fault.line, written.fault.fact);
  if (written.moves > MOST_MOVES) throw tooLong(written.line);
  const empty = isEmpty(written, alone);
  if (empty && written.headed) throw recordError(written.line, { code: 'record.empty' });

  const setup = setupOf(written, chosen);
  const draft = interpret(written, setup, alone);
  const match = new Match(setup);
  const line = lineOf(draft, match, source);
  const refusal = orRefusal(() => line.play());
  if (refusal) {
    const { fact } = refusal;
    throw new Slip(fact, () => goodPartOf(cutAtSlip(draft, line.refused, source), setup, fact));
  }
  if (empty && draft.moves === 0) throw recordError(draft.line, { code: 'record.empty' });
  if (!draft.result && !given(draft, 'Result') && !match.over) line.words.checkForResult();
  if (!match.over) checkNotCutOff(draft, above);
  if (!match.over && draft.headed) pages.check(draft, match);
  return gameOf(draft, match, line);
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

function orRefusal<T>(read: () => T): T | InputError {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/**
 * Throws if the record is empty or past a limit. It plays no move, so it is quick, and games that
 * only the rules can tell apart count as one.
 */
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
  const source = withPlainLineEnds(text);
  const pages = new Pages(source);
  let above: Draft | undefined;
  let read = 0;
  for (const written of readDrafts(source)) {
    for (const dialect of DIALECTS) dialect.settle?.(written, chosen);
    const split = orRefusal(() => splitGames(written, chosen));
    if (split instanceof InputError) yield split;
    for (const draft of split instanceof InputError ? [] : split) {
      if (++read > RECORD_LIMITS.games) throw tooManyGames(draft.line);
      yield orRefusal(() => readGame(draft, { chosen, alone: games === 1, above, pages, source }));
    }
    above = written;
  }
}
