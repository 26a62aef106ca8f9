/** Reads an upload into rows that are ready to save. It touches nothing, so any thread can run it. */
import { promisify } from 'node:util';
import { deflateRaw, inflateRawSync } from 'node:zlib';
import { gameById } from '../../games/games.ts';
import { decodeRecord, type Sample, samplesOf } from '../../records/decode.ts';
import { countGames, type ReadGame, readEach, Slip } from '../../records/read.ts';
import { LINE_END } from '../../records/tokens.ts';
import { InputError, shorten } from '../../rules/errors.ts';
import type { Fact } from '../../rules/facts.ts';
import type { GameId } from '../../rules/game.ts';
import { formatSetup, type SetupText } from '../../rules/setup.ts';
import { encodeNotes, type NotesRow } from '../../store/notes.ts';
import type { NewGame } from '../../store/stored-game.ts';
import { importedGame } from '../games/saved-game.ts';
import { fingerprintOf } from './duplicates.ts';

const LINE_SHOWN = 200;
const PIECE_MS = 10;
/** So many of a file's faults show their line, and may offer their game's good moves. */
export const FAULTS_IN_FULL = 50;

export interface Upload {
  /** Deflated, so that a whole class's files can wait in line in little memory. */
  readonly packed: Uint8Array;
  /** Before that. */
  readonly bytes: number;
  /** For a file with no byte-order mark. UTF-8 unless given. */
  readonly encoding: string | undefined;
  /** For the games that name none. */
  readonly game: GameId | undefined;
  /** The file's. Pasted text has none. */
  readonly name?: string;
  /** Reads only this game of the record, from 1, and only as far as its moves are good. */
  readonly upToSlip?: number;
}

export interface ReadyGame {
  readonly game: Omit<NewGame, 'setup'>;
  readonly setup: SetupText;
  readonly notes: NotesRow;
  readonly fingerprint: string;
  readonly movesLeftOut: number;
  /** It is the good part of a game, and the player will tap in the rest. */
  readonly partial?: true;
}

export interface Fault {
  readonly fact: Fact;
  /** The line that it names, shortened. */
  readonly excerpt?: string;
  /** Which game of the record it is in, if good moves come before it. */
  readonly slip?: number;
  /** For a file that is not UTF-8, how it would read in other encodings. */
  readonly samples?: readonly Sample[];
}

export interface Reading {
  readonly games: readonly ReadyGame[];
  readonly faults: readonly Fault[];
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
  };
}

function faultOf(error: InputError, game: number, inFull: boolean): Fault {
  const moves = inFull && error instanceof Slip ? error.goodPart()?.match.moves.length : undefined;
  return { fact: error.fact, ...(moves && { slip: game }) };
}

/** One game of a record, without whatever follows a slip in it. */
function readUpToSlip(games: Iterable<ReadGame | InputError>, wanted: number): ReadyGame {
  let most = 0;
  for (const read of games) {
    if (++most !== wanted) continue;
    if (!(read instanceof InputError)) return ready(read);
    const good = read instanceof Slip && read.goodPart();
    if (!good) throw read;
    return { ...ready(good, []), partial: true };
  }
  throw new InputError({ code: 'field.range', field: 'slip', least: 1, most, given: `${wanted}` });
}

/** The faults are in the order of their lines, so one pass finds them all. */
function withExcerpts(faults: readonly Fault[], text: string): Fault[] {
  const ends = text.matchAll(LINE_END);
  let [line, start, end] = [1, 0, ends.next().value];
  return faults.map((fault) => {
    const { fact } = fault;
    if (fact.code !== 'record.line' && fact.code !== 'record.move') return fault;
    for (; line < fact.line && end; line++)
      [start, end] = [end.index + end[0].length, ends.next().value];
    return { ...fault, excerpt: shorten(text.slice(start, end?.index).trim(), LINE_SHOWN) };
  });
}

/** In pieces, since a thread that is sent thousands of games at once stops to unpack them all. */
export function* readUpload({ packed, encoding, game, upToSlip }: Upload): Generator<Piece> {
  const buffer = inflateRawSync(packed);
  const games: ReadyGame[] = [];
  const found: Fault[] = [];
  let [text, done, total, due] = ['', 0, 0, 0];
  try {
    text = decodeRecord(buffer, encoding);
    total = countGames(text);
    const each = readEach(text, game && gameById(game), total);
    if (upToSlip) games.push(readUpToSlip(each, upToSlip));
    for (const read of upToSlip ? [] : each) {
      if (read instanceof InputError)
        found.push(faultOf(read, done + 1, found.length < FAULTS_IN_FULL));
      else games.push(ready(read));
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
  const faults = withExcerpts(found, text).map((fault) =>
    fault.fact.code === 'record.not-utf8' ? { ...fault, samples: samplesOf(buffer) } : fault,
  );
  yield { games, faults, done, total };
}
