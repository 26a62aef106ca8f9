import { Worker } from 'node:worker_threads';
import { PoolBusyError } from '../ai/pool/pool.ts';
import { packagePath } from '../paths.ts';
import { type OnProgress, type Reading, readUpload, type Upload } from './reading.ts';

/** This much is read in less time than a thread takes to start. */
const SMALL_BYTES = 8 * 1024;
const MOST_THREADS = 2;
const MOST_WAITING = 30;

/** Reads large uploads on threads of their own, a few at a time, so that play goes on. */
export class Reader {
  private readonly threads = new Set<Worker>();
  private readonly waiting: (() => void)[] = [];

  async read(upload: Upload, onProgress: OnProgress): Promise<Reading> {
    if (upload.bytes.length <= SMALL_BYTES) return readUpload(upload);
    if (this.waiting.length >= MOST_WAITING) throw new PoolBusyError();
    while (this.threads.size >= MOST_THREADS) {
      await new Promise<void>((resolve) => this.waiting.push(resolve));
    }
    const thread = new Worker(packagePath('dist/play/reading-worker.js'), { workerData: upload });
    this.threads.add(thread);
    return new Promise((resolve, reject) => {
      thread.on('message', (message: Reading | [number, number]) =>
        Array.isArray(message) ? onProgress(...message) : resolve(message),
      );
      thread.on('error', reject).on('exit', () => {
        reject(new PoolBusyError());
        this.threads.delete(thread);
        this.waiting.shift()?.();
      });
    });
  }

  async close(): Promise<void> {
    this.waiting.length = 0;
    await Promise.all([...this.threads].map((thread) => thread.terminate()));
  }
}
