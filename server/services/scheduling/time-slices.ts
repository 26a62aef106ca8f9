import { setImmediate as breathe } from 'node:timers/promises';

const STRETCH_MS = 10;

/** For long work on the main thread: await it between pieces, and other players get their turns. */
export function timeSlicer(): () => Promise<void> {
  let since = performance.now();
  return async () => {
    if (performance.now() - since < STRETCH_MS) return;
    await breathe();
    since = performance.now();
  };
}
