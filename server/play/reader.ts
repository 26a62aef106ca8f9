import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { PoolBusyError } from '../ai/pool/pool.ts';
import { packagePath } from '../paths.ts';
import { type Piece, type Reading, readUpload, type Upload } from './reading.ts';

/** This much is read in less time than a thread takes to start. */
const SMALL_BYTES = 8 * 1024;
const MOST_THREADS = 2;
const MOST_WAITING = 30;

/** Reads large uploads on threads of their own, a few at a time, so that play goes on. */
export class Reader {
  private readonly threads = new Set<Worker>();
  private readonly waiting: (() => void)[] = [];

  async read(upload: Upload, onPiece: (piece: Piece) => void): Promise<Reading> {
    const pieces =
      upload.bytes.length <= SMALL_BYTES
        ? [...readUpload(upload)]
        : await this.onThread(upload, onPiece);
    return {
      games: pieces.flatMap(({ games }) => games),
      faults: pieces.flatMap(({ faults }) => faults),
    };
  }

  private async onThread(upload: Upload, onPiece: (piece: Piece) => void): Promise<Piece[]> {
    if (this.waiting.length >= MOST_WAITING) throw new PoolBusyError();
    while (this.threads.size >= MOST_THREADS) {
      await new Promise<void>((resolve) => this.waiting.push(resolve));
    }
    const pieces: Piece[] = [];
    const thread = new Worker(packagePath('dist/play/reading-worker.js'), { workerData: upload });
    this.threads.add(thread);
    thread.on('message', (piece: Piece) => {
      pieces.push(piece);
      onPiece(piece);
    });
    try {
      const [code] = await once(thread, 'exit');
      // It was stopped, because the server is.
      if (code !== 0) throw new PoolBusyError();
      return pieces;
    } finally {
      this.threads.delete(thread);
      this.waiting.shift()?.();
    }
  }

  async close(): Promise<void> {
    this.waiting.length = 0;
    await Promise.all([...this.threads].map((thread) => thread.terminate()));
  }
}
