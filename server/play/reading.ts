/** Reads an upload into rows that are ready to save. It touches nothing, so any thread can run it. */
import { createHash } from 'node:crypto';
import { decodeRecord } from '../records/decode.ts';
import { countGames, type ReadGame, readEach } from '../records/read.ts';
import { LINE_END } from '../records/tokens.ts';
import { InputError, shorten } from '../rules/errors.ts';
import type { Fact } from '../rules/facts.ts';
import type { GameId } from '../rules/game.ts';
import { gameById } from '../rules/games.ts';
import { formatSetup, type SetupText } from '../rules/setup.ts';
import { encodeNotes, type NotesRow } from '../store/notes.ts';
import type { NewGame } from '../store/stored-game.ts';
import { importedGame } from './saved-game.ts';

const LINE_SHOWN = 200;
const GAMES_A_PIECE = 50;

export interface Upload {
  readonly bytes: Uint8Array;
  /** A file's encoding has to be detected. Pasted text is UTF-8. */
  readonly isFile: boolean;
  /** For the games that name none. */
  readonly game: GameId | undefined;
}

export interface ReadyGame {
  readonly game: Omit<NewGame, 'setup'>;
  readonly setup: SetupText;
  readonly notes: NotesRow;
  readonly fingerprint: string;
  readonly movesLeftOut: number;
}

export interface Fault {
  readonly fact: Fact;
  /** The line that it names, shortened. */
  readonly excerpt?: string;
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

/** `seen` counts equal games, so that a file may hold the same one twice. */
function ready(read: ReadGame, seen: Map<string, number>): ReadyGame {
  const { setup: _, ...game } = importedGame(read, [{ code: 'notice.imported' }, ...read.notices]);
  const setup = formatSetup(read.match.setup);
  const notes = encodeNotes(read.notes, game.moves);
  const hash = createHash('sha256')
    .update(JSON.stringify([setup, game.moves, game.resigned, notes.tags, notes.branches]))
    .digest('base64url')
    .slice(0, 22);
  const copy = (seen.get(hash) ?? 0) + 1;
  seen.set(hash, copy);
  return { game, setup, notes, fingerprint: `${hash}${copy}`, movesLeftOut: read.movesLeftOut };
}

/** The facts are in the order of their lines, so one pass finds them all. */
function withExcerpts(facts: readonly Fact[], text: string): Fault[] {
  const ends = text.matchAll(LINE_END);
  let [line, start, end] = [1, 0, ends.next().value];
  return facts.map((fact) => {
    if (fact.code !== 'record.line' && fact.code !== 'record.move') return { fact };
    for (; line < fact.line && end; line++)
      [start, end] = [end.index + end[0].length, ends.next().value];
    return { fact, excerpt: shorten(text.slice(start, end?.index).trim(), LINE_SHOWN) };
  });
}

/** In pieces, since a thread that is sent thousands of games at once stops to unpack them all. */
export function* readUpload({ bytes, isFile, game }: Upload): Generator<Piece> {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const games: ReadyGame[] = [];
  const facts: Fact[] = [];
  const seen = new Map<string, number>();
  let [text, done, total] = ['', 0, 0];
  try {
    text = isFile ? decodeRecord(buffer) : buffer.toString();
    total = countGames(text);
    for (const read of readEach(text, game && gameById(game), total)) {
      if (read instanceof InputError) facts.push(read.fact);
      else games.push(ready(read, seen));
      if (++done % GAMES_A_PIECE === 1) yield { games: games.splice(0), faults: [], done, total };
    }
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    facts.push(error.fact);
  }
  yield { games, faults: withExcerpts(facts, text), done, total };
}
