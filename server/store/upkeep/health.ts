import { Queries } from '../sql.ts';

/** More than a move or a new game writes, so that the trial fails no later than they do. */
const TRIAL_BYTES = 48 * 1024;
/** Anyone may ask, and a trial waits for the disk, so a good one is believed for this long. */
const BELIEVED_MS = 1000;

/** Finds out whether changes can be saved, by saving one. */
export class Health extends Queries {
  private believedUntil = 0;

  /** Throws what a change would. The lock for writing costs nothing, so it is tried every time. */
  check(): void {
    const due = performance.now() >= this.believedUntil;
    this.sql.transaction(() => due && this.writeAndTakeBack());
    if (due) this.believedUntil = performance.now() + BELIEVED_MS;
  }

  /** A change has failed, so the last trial no longer counts. */
  doubt(): void {
    this.believedUntil = 0;
  }

  /** The pages that this fills and frees still go to the disk, since freed pages are overwritten. */
  private writeAndTakeBack(): void {
    const name = this.sql.value('SELECT name FROM site');
    for (const each of ['-'.repeat(TRIAL_BYTES), name])
      this.sql.run('UPDATE site SET name = ?', each);
  }
}
