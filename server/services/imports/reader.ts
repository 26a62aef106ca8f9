import { on } from 'node:events';
import { MessageChannel } from 'node:worker_threads';
import { Piscina } from 'piscina';
import { PoolBusyError } from '../../engine/pool/pool.ts';
import { packagePath } from '../../paths.ts';
import { MEGABYTE } from '../../records/record.ts';
import { OneAtATime } from '../scheduling/one-at-a-time.ts';
import { timeSlicer } from '../scheduling/time-slices.ts';
import { type Piece, readUpload, type Upload } from './reading.ts';
import type { ReadingTask } from './reading-worker.ts';

/** This much is read in less time than a thread takes to start. */
export const TINY_BYTES = 8 * 1024;
/** Uploads up to this size have a thread of their own, so they never wait behind a collection. */
const SMALL_BYTES = 256 * 1024;
const MOST_WAITING_BYTES = 24 * MEGABYTE;
/** A thread that has had nothing to read for this long ends, and gives its memory back. */
const IDLE_MS = 60_000;

/** Reads uploads off the main thread, one small and one large at a time, so that play goes on. */
export class Reader {
  private readonly lanes = new OneAtATime();
  private waitingBytes = 0;
  private readonly threads = new Piscina<ReadingTask, void>({
    filename: packagePath('dist/services/imports/reading-worker-entry.cjs'),
    minThreads: 0,
    maxThreads: 2,
    // A thread that slept between tasks would never let go of their ports.
    atomics: 'disabled',
    idleTimeout: IDLE_MS,
    resourceLimits: { maxYoungGenerationSizeMb: 8 },
  });

  /** Counts a large upload against the memory that those in line may take, while `work` lasts. */
  async admit<T>({ bytes, packed }: Upload, work: () => Promise<T>): Promise<T> {
    const size = bytes > SMALL_BYTES ? packed.length : 0;
    if (this.waitingBytes + size > MOST_WAITING_BYTES) throw new PoolBusyError();
    this.waitingBytes += size;
    try {
      return await work();
    } finally {
      this.waitingBytes -= size;
    }
  }

  /** Stops between two games once `signal` is aborted, and then throws. */
  async read(upload: Upload, signal: AbortSignal, onPiece: (piece: Piece) => void): Promise<void> {
    if (upload.bytes > TINY_BYTES) {
      const lane = upload.bytes > SMALL_BYTES ? 'large' : 'small';
      await this.lanes.run(lane, () => this.onThread(upload, signal, onPiece));
    } else {
      const pause = timeSlicer();
      for (const piece of readUpload(upload)) {
        onPiece(piece);
        await pause();
      }
    }
    signal.throwIfAborted();
  }

  close(): Promise<void> {
    return this.threads.destroy();
  }

  private async onThread(
    upload: Upload,
    signal: AbortSignal,
    onPiece: (piece: Piece) => void,
  ): Promise<void> {
    signal.throwIfAborted();
    // Giving the signal to Piscina would end the thread.
    const cancelled = new Int32Array(new SharedArrayBuffer(4));
    signal.addEventListener('abort', () => Atomics.store(cancelled, 0, 1));
    const { port1, port2: port } = new MessageChannel();
    const receive = async (): Promise<void> => {
      for await (const [piece] of on(port1, 'message')) {
        if (!piece) return;
        onPiece(piece);
      }
    };
    try {
      const task = { upload, port, cancelled };
      await Promise.all([receive(), this.threads.run(task, { transferList: [port] as never })]);
    } finally {
      port1.close();
    }
  }
}
