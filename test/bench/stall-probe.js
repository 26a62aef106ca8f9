import { readFileSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';

/**
 * Loaded into a server with --import. For each line of input, it prints the longest time since the
 * last for which the event loop was held: by the clock, and in the thread's own CPU time, which
 * other programs do not lengthen.
 */
if (isMainThread) {
  const file = `/proc/self/task/${process.pid}/schedstat`;
  const now = () => [performance.now(), Number.parseInt(readFileSync(file, 'utf8'), 10) / 1e6];
  let last = now();
  let longest = [0, 0];
  setInterval(() => {
    const before = last;
    last = now();
    longest = longest.map((most, kind) => Math.max(most, last[kind] - before[kind]));
  }, 2).unref();
  process.stdin.on('data', () => {
    console.log(`stall ${longest.map(Math.round).join(' ')}`);
    longest = [0, 0];
  });
}
