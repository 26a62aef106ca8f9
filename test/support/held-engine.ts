import { onTestFinished, vi } from 'vitest';
import { Workers } from '../../server/engine/pool/workers.ts';

/**
 * From now on, a task that any pool gives to a thread waits there until the test lets it go. The
 * pool's queues and the answers are the real ones, and only the test decides how slow a thread is.
 */
export function holdEngine() {
  const { run } = Workers.prototype;
  const held = [];
  const spy = vi.spyOn(Workers.prototype, 'run').mockImplementation(function (task) {
    return new Promise((resolve) => held.push({ task, go: () => resolve(run.call(this, task)) }));
  });
  onTestFinished(() => spy.mockRestore());

  /** Waits until a task is held, and gives it. */
  const next = async () =>
    (await vi.waitUntil(() => held[0], { interval: 1, timeout: 30_000 })).task;
  return {
    next,
    /** Lets one task go. With one thread, `next` then waits until the pool has taken its answer. */
    async answerNext() {
      await next();
      held.shift().go();
    },
    /** Lets every task go, and holds no more. */
    release() {
      spy.mockRestore();
      for (const { go } of held.splice(0)) go();
    },
  };
}
