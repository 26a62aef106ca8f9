import { expect, onTestFinished, test } from 'vitest';
import { Store } from '../../server/store/store.ts';
import { scratchFolder } from '../support/folders.ts';

function openStore() {
  const store = new Store(scratchFolder());
  onTestFinished(() => store.close());
  const saved = () => store.db.prepare('SELECT idle_since FROM players').pluck().all();
  return { store, saved };
}

test('writes that arrive together cost the disk what one does', async () => {
  const { store, saved } = openStore();
  const pagesWritten = async (times) => {
    store.db.pragma('wal_checkpoint(TRUNCATE)');
    await Promise.all(times.map((time) => store.commits.save(() => store.players.create(time))));
    return store.db.pragma('wal_checkpoint')[0].log;
  };
  expect(await pagesWritten([1, 2, 3])).toBe(await pagesWritten([4]));
  expect(saved()).toEqual([1, 2, 3, 4]);
});

test('a write that fails leaves nothing, and the others are saved once each', async () => {
  const { store, saved } = openStore();
  const outcomes = await Promise.allSettled(
    [1, 2, 3].map((time) =>
      store.commits.save(() => {
        store.players.create(time);
        if (time === 2) throw new Error('refused');
        return time;
      }),
    ),
  );
  expect(outcomes.map(({ value, reason }) => value ?? reason.message)).toEqual([1, 'refused', 3]);
  expect(saved()).toEqual([1, 3]);
});
