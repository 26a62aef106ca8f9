import { randomUUID } from 'node:crypto';
import type { Upload } from '../../play/reading.ts';
import { MEGABYTE } from '../../records/record.ts';

const HELD_MS = 15 * 60 * 1000;
const MOST = { bytes: 64 * MEGABYTE, uploads: 1000 };

/** Holds refused uploads in memory for a while, as a page cannot send a chosen file a second time. */
export class Shelf {
  private readonly uploads = new Map<string, Upload>();
  private bytes = 0;

  /** Returns the key that gets it back. The oldest make way. */
  put(upload: Upload): string {
    const key = randomUUID();
    this.uploads.set(key, upload);
    this.bytes += upload.bytes.length;
    setTimeout(() => this.drop(key), HELD_MS).unref();
    for (const oldest of this.uploads.keys()) {
      if (this.bytes <= MOST.bytes && this.uploads.size <= MOST.uploads) break;
      this.drop(oldest);
    }
    return key;
  }

  get(key: string): Upload | undefined {
    return this.uploads.get(key);
  }

  private drop(key: string): void {
    this.bytes -= this.uploads.get(key)?.bytes.length ?? 0;
    this.uploads.delete(key);
  }
}
