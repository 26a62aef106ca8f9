import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openSite } from '../support/site.ts';
import { collection } from '../web/games/samples.ts';

const tracesOf = (word, dataDir) =>
  readdirSync(dataDir)
    .filter((name) => name.startsWith('mancala.db'))
    .reduce(
      (sum, name) => sum + readFileSync(join(dataDir, name), 'latin1').split(word).length - 1,
      0,
    );

/** Two players whose rows lie among each other's, of whom one has deleted everything. */
async function afterDeletion() {
  const site = await openSite();
  const [gone, stays] = [site.visitor(), site.player];
  await Promise.all([
    gone.post('/import', { record: collection(1500, '[South "Abenaa"]') }),
    stays.post('/import', { record: collection(1500, '[South "Kofi"]') }),
  ]);
  await gone.submit('/you/delete');
  return site;
}

test('deleted names leave the database and its log while the server runs', async () => {
  const { app, dataDir, player } = await afterDeletion();
  const before = (await player.get('/you/data')).body;
  expect(tracesOf('Abenaa', dataDir)).toBeGreaterThan(0);
  await app.services.cleaner.scrub();
  expect(tracesOf('Abenaa', dataDir)).toBe(0);
  expect((await player.get('/you/data')).body).toBe(before);
});

test('what is written between its steps is kept, and what is deleted is cleared by the next run', async () => {
  const { app, dataDir, player, db } = await afterDeletion();
  const ids = db.prepare('SELECT id FROM games').pluck().all();
  let steps = 0;
  for (const _step of app.services.store.scrubber.steps()) {
    await player.submit(`/games/${ids[steps]}/details`, { north: `Yaw ${steps}` });
    await player.submit(`/games/${ids.at(-1 - steps)}/details`, { north: 'Esi' });
    await player.submit(`/games/${ids.at(-1 - steps)}/delete`);
    await player.post('/import', { record: collection(1, `[North "Yaw new ${steps++}"]`) });
  }
  await app.services.cleaner.scrub();
  expect(steps).toBeGreaterThan(4);
  expect((await player.get('/export/1')).body.match(/Yaw/g)).toHaveLength(2 * steps);
  expect(tracesOf('"Esi"', dataDir)).toBe(0);
});

test.each([1, 6])('a run that is cut short after step %i is finished by the next', async (last) => {
  const { app, dataDir, rows } = await afterDeletion();
  let steps = 0;
  for (const _step of app.services.store.scrubber.steps()) if (++steps === last) break;
  await app.services.cleaner.scrub();
  expect([steps, tracesOf('Abenaa', dataDir), rows('notes').length]).toEqual([last, 0, 1500]);
});
