import type { MessagePort } from 'node:worker_threads';
import { lowerThisThread } from '../../engine/thread-priority.ts';
import { readUpload, type Upload } from './reading.ts';

export interface ReadingTask {
  readonly upload: Upload;
  /** Gets each piece, and then null. */
  readonly port: MessagePort;
  /** Its one cell is set when nobody is waiting any more. */
  readonly cancelled: Int32Array;
}

lowerThisThread();

export default function read({ upload, port, cancelled }: ReadingTask): void {
  for (const piece of readUpload(upload)) {
    if (Atomics.load(cancelled, 0)) break;
    port.postMessage(piece);
  }
  port.postMessage(null);
}
