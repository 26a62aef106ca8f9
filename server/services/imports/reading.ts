/** Reads an upload into rows that are ready to save. It touches nothing, so any thread can run it. */

import { promisify } from 'node:util';
import { deflateRaw, inflateRawSync } from 'node:zlib';
import { gameById } from '../../games/games.ts';
import { decodeRecord } from '../../records/decode.ts';
import {
  countGames,
  type ReadGame,
  type ReadOptions,
  type Refused,
  readEach,
} from '../../records/read.ts';
import { namesLine, orRefusal } from '../../records/record.ts';
import { LINE_END, withPlainLineEnds } from '../../records/tokens.ts';
import { InputError, shorten } from '../../rules/errors.ts';
import type { Fact } from '../../rules/facts.ts';
import type { GameId } from '../../rules/game.ts';
import { formatSetup, type SetupText } from '../../rules/setup.ts';
import { encodeNotes, type NotesRow } from '../../store/tables/notes.ts';
import type { NewGame } from '../../store/tables/stored-game.ts';
import type { Details } from '../games/details.ts';
import { importedGame } from '../games/saved-game.ts';
import { fingerprintOf } from './duplicates.ts';
import { type Sample, samplesOf } from './encodings.ts';
import { type Remedy, remediesFor, type Span, spanOf } from './remedies.ts';
import { LONGEST_TYPED, withDetails } from './typed-game.ts';
import type { Read } from './wordy-rows.ts';

const LINE_SHOWN = 200;
const PIECE_MS = 10;
/** So many of a file's faults show their line, and may offer their game's good moves. */
export const FAULTS_IN_FULL = 50;

export interface Upload extends ReadOptions {
  /** Deflated, so that a whole class's files can wait in line in little memory. */
  readonly packed: Uint8Array;
  /** Its size before it was deflated. */
  readonly bytes: number;
  /** For a file with no byte-order mark. UTF-8 unless given. */
  readonly encoding: string | undefined;
  /** The kind of game for records that name none. */
  readonly game: GameId | undefined;
  /** The file's name. Pasted text has none. */
  readonly name?: string;
  /** Reads only this game of the record, from 1, and only as far as its moves are good. */
  readonly upToSlip?: number;
  /** What the player has said of a typed game that was shown to them. */
  readonly details?: Details;
}

export interface ReadyGame {
  readonly game: Omit<NewGame, 'setup'>;
  readonly setup: SetupText;
  readonly notes: NotesRow;
  readonly fingerprint: string;
  readonly movesLeftOut: number;
  /** It is the good part of a game, and the player will tap in the rest. */
  readonly partial?: true;
  readonly typed: ReadGame['typed'];
}

export interface Fault {
  readonly fact: Fact;
  /** The line that it names, shortened. */
  readonly excerpt?: string;
  /** Which game of the record it is in, if good moves come before it. */
  readonly slip?: number;
  /** For a file that is not UTF-8, how it would read in other encodings. */
  readonly samples?: readonly Sample[];
  /** The first fault of a short record has its place in the reading's `text`, and the ways out. */
  readonly span?: Span;
  readonly remedies?: readonly Remedy[];
}

export interface Reading {
  readonly games: readonly ReadyGame[];
  readonly faults: readonly Fault[];
  /** The record, if it is short enough to be shown. */
  readonly text?: string;
}

/** The next games of a reading, when `done` of its `total` have been tried. */
export interface Piece extends Reading {
  readonly done: number;
  readonly total: number;
}

export const pack = async (file: Buffer): Promise<Pick<Upload, 'packed' | 'bytes'>> => ({
  packed: await promisify(deflateRaw)(file, { level: 1 }),
  bytes: file.length,
});

function ready(read: ReadGame, first: readonly Fact[] = [{ code: 'notice.imported' }]): ReadyGame {
  const imported = importedGame(read, [...first, ...read.notices]);
  const { setup, ...game } = imported;
  return {
    game,
    setup: formatSetup(setup),
    notes: encodeNotes(read.notes, game.moves),
    fingerprint: fingerprintOf(imported, read.notes.tags),
    movesLeftOut: read.movesLeftOut,
    typed: read.typed,
  };
}

function faultOf(error: Refused, game: number, inFull: boolean): Fault {
  const moves = inFull ? error.goodPart?.()?.match.moves.length : undefined;
  return { fact: error.fact, ...(moves && { slip: game }) };
}

/** A notice is stored beside its game, where a player's text must not be. The text is in a comment. */
function withoutQuotes(notice: Fact): Fact {
  if (notice.code !== 'record.slip' || !JSON.stringify(notice).includes('\\"')) return notice;
  return { ...notice, cause: { ...notice.cause, cause: { code: 'record.not-move' } } as Fact };
}

/** One game of a record, without whatever follows a slip in it. */
function readUpToSlip(games: Iterable<ReadGame | Refused>, wanted: number): ReadyGame {
  let most = 0;
  for (const read of games) {
    if (++most !== wanted) continue;
    if (!(read instanceof InputError)) return ready(read);
    const good = read.goodPart?.();
    if (!good) throw read;
    return { ...ready({ ...good, notices: good.notices.map(withoutQuotes) }, []), partial: true };
  }
  throw new InputError({ code: 'field.range', field: 'slip', least: 1, most, given: `${wanted}` });
}

/** The faults are in the order of their lines, so one pass finds them all. */
function withExcerpts(faults: readonly Fault[], text: string): Fault[] {
  const ends = text.matchAll(LINE_END);
  let [line, start, end] = [1, 0, ends.next().value];
  return faults.map((fault) => {
    const { fact } = fault;
    if (!namesLine(fact)) return fault;
    for (; line < fact.line && end; line++)
      [start, end] = [end.index + end[0].length, ends.next().value];
    return { ...fault, excerpt: shorten(text.slice(start, end?.index).trim(), LINE_SHOWN) };
  });
}

function waysOut(
  { fact, spot }: Refused,
  text: string,
  upload: Upload,
): Pick<Fault, 'span' | 'remedies'> {
  if (!spot || !namesLine(fact)) return {};
  const read: Read = (record) =>
    orRefusal(() =>
      Array.from(readEach(record, upload.game && gameById(upload.game), upload), (game) => {
        if (game instanceof InputError) throw game;
        return game.match;
      }),
    );
  return {
    span: spanOf(text, spot),
    remedies: remediesFor(text, fact.cause, spot, read, upload.vocabulary),
  };
}

/** In pieces, since a thread that is sent thousands of games at once stops to unpack them all. */
export function* readUpload(upload: Upload): Generator<Piece> {
  const { packed, encoding, game, upToSlip, details } = upload;
  let first: Refused | undefined;
  const buffer = inflateRawSync(packed);
  const games: ReadyGame[] = [];
  const found: Fault[] = [];
  let [text, done, total, due] = ['', 0, 0, 0];
  try {
    text = decodeRecord(buffer, encoding);
    total = countGames(text, upload.vocabulary);
    const each = readEach(text, game && gameById(game), upload, total);
    if (upToSlip) games.push(readUpToSlip(each, upToSlip));
    for (const read of upToSlip ? [] : each) {
      if (read instanceof InputError) {
        first ??= read;
        found.push(faultOf(read, done + 1, found.length < FAULTS_IN_FULL));
      } else games.push(ready(details && done === 0 ? withDetails(read, details) : read));
      // Games that only the rules tell apart were not counted.
      total = Math.max(total, ++done);
      if (performance.now() < due) continue;
      yield { games: games.splice(0), faults: [], done, total };
      due = performance.now() + PIECE_MS;
    }
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    found.push({ fact: error.fact });
  }
  const short = text && text.length <= LONGEST_TYPED ? withPlainLineEnds(text) : undefined;
  if (first && short) found[0] = { ...found[0], ...waysOut(first, short, upload) };
  const faults = withExcerpts(found, text).map((fault) =>
    fault.fact.code === 'record.not-utf8' ? { ...fault, samples: samplesOf(buffer) } : fault,
  );
  yield { games, faults, done, total, text: short };
}
