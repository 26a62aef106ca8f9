import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { Worker } from 'node:worker_threads';
import type { Limits } from '../engine/search/budget.ts';
import { Tables } from '../engine/tables/tables.ts';
import { gameById } from '../games/games.ts';
import { oware } from '../games/oware.ts';
import { packagePath } from '../paths.ts';
import { readPosition } from '../records/position.ts';
import { InputError } from '../rules/errors.ts';
import { type AskedRules, rulesOfPlay } from '../rules/house-rules.ts';
import { playLine } from '../rules/line.ts';
import { Match } from '../rules/match.ts';
import { formatPosition } from '../rules/notation.ts';
import type { Side } from '../rules/position.ts';
import { checkRules, formatSetup, makeSetup, type Setup } from '../rules/setup.ts';
import { ENGLISH } from '../words/words.ts';
import type { Settings } from './settings.ts';
import type { Question, Start } from './uci-worker.ts';

const USUAL_MS = 1000;
/** With a clock and no time for the move, it thinks as if this many moves were left. */
const MOVES_TO_GO = 30;

const say = (lines: string): void => console.log(lines);

/** What follows `position`. */
function readMatch(usual: Setup, words: string[]): Match {
  const end = words.includes('moves') ? words.indexOf('moves') : words.length;
  const moves = words.slice(end + 1).join('');
  if (words[0] === 'startpos') return playLine(usual, moves);
  const written = words.slice(words[0] === 'fen' ? 1 : 0, end).join(' ');
  const position = formatPosition(readPosition(usual.game, written));
  return playLine(makeSetup(usual.game, { ...usual.rules, position }), moves);
}

/** What follows `go`. A limit that is not a whole number is passed over. */
function readLimits(words: string[], side: Side): Limits {
  const given = (name: string): number | undefined => {
    const value = words.includes(name) ? words[words.indexOf(name) + 1] : '';
    return /^\d+$/.test(value) ? Number(value) : undefined;
  };
  const [depth, nodes, clock] = ['depth', 'nodes', `${'wb'[side]}time`].map(given);
  const increment = given(`${'wb'[side]}inc`) ?? 0;
  const fromClock = clock && Math.min(clock / 2, clock / MOVES_TO_GO + increment);
  const usual = depth === undefined && nodes === undefined ? USUAL_MS : undefined;
  return { depth, nodes, ms: given('movetime') ?? fromClock ?? usual };
}

class Session {
  readonly ready: Promise<unknown>;
  private readonly usual: Setup;
  private readonly worker: Worker;
  private readonly stopped = new Int32Array(new SharedArrayBuffer(4));
  private match: Match;
  private book = true;
  private asked = 0;
  private unanswered = 0;
  /** The last question is answered only after `stop`. */
  private waits = false;

  constructor(usual: Setup, table: SharedArrayBuffer | undefined) {
    this.usual = usual;
    this.match = new Match(usual);
    const workerData: Start = { setup: formatSetup(usual), table, stopped: this.stopped };
    this.worker = new Worker(packagePath('dist/cli/uci-worker.js'), { workerData });
    this.ready = once(this.worker, 'message').then(() =>
      this.worker.on('message', (line: string) => {
        if (line.startsWith('bestmove')) this.unanswered--;
        say(line);
      }),
    );
  }

  hear([command, ...words]: string[]): void {
    if (command === 'uci') {
      say('id name Mancala\noption name OwnBook type check default true\nuciok');
    } else if (command === 'isready') say('readyok');
    else if (command === 'position') this.setPosition(words);
    else if (command === 'go') this.go(words);
    else if (command === 'stop' || command === 'ponderhit') this.stop();
    else if (command === 'setoption') {
      const [, value] =
        /^name ownbook value (true|false)$/.exec(words.join(' ').toLowerCase()) ?? [];
      if (value) this.book = value === 'true';
    }
  }

  stop(): void {
    Atomics.store(this.stopped, 0, this.asked);
    Atomics.notify(this.stopped, 0);
  }

  /** Gives the answers that are still owed. */
  async close(): Promise<void> {
    if (this.waits) this.stop();
    while (this.unanswered > 0) await once(this.worker, 'message');
    await this.worker.terminate();
  }

  private setPosition(words: string[]): void {
    try {
      this.match = readMatch(this.usual, words);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      say(`info string ${ENGLISH.tell(error.fact)}`);
    }
  }

  private go(words: string[]): void {
    const { setup, letters, position } = this.match;
    if (this.waits) this.stop();
    this.waits = words.includes('infinite') || words.includes('ponder');
    this.unanswered++;
    this.worker.postMessage({
      number: ++this.asked,
      setup: formatSetup(setup),
      moves: letters,
      limits: this.waits ? {} : readLimits(words, position.turn),
      book: this.book,
      waits: this.waits,
    } satisfies Question);
  }
}

/** Speaks UCI on standard input and output, until `quit` or the end of the input. */
export async function uci(
  flags: AskedRules & { readonly game?: string },
  { cacheDir, endgameSeeds }: Settings,
): Promise<void> {
  const game = gameById(flags.game ?? oware.id);
  const usual = makeSetup(game, rulesOfPlay(checkRules(game, flags)));
  const tables = new Tables(cacheDir, endgameSeeds, (_level, message) => console.error(message));
  const session = new Session(usual, tables.for(usual)?.table.memory);
  await session.ready;
  for await (const line of createInterface(process.stdin)) {
    const words = line.trim().split(/\s+/);
    if (words[0] === 'quit') {
      session.stop();
      break;
    }
    session.hear(words);
  }
  await Promise.all([session.close(), tables.close()]);
  process.stdin.destroy();
}
