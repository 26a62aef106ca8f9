import { getPriority, setPriority } from 'node:os';

const BELOW_PAGES = 10;

/**
 * Lets this thread yield to the one that serves pages. Only on Linux is a priority one thread's
 * own. Elsewhere the call would lower the whole process.
 */
export function lowerThisThread(platform: string = process.platform): void {
  if (platform === 'linux' && getPriority() < BELOW_PAGES) setPriority(BELOW_PAGES);
}
