import { expect } from 'vitest';

/**
 * Asks for a review as on a crowded server: its glances are taken and its player has waited long, but
 * its closer looks wait until the function that this gives is called.
 */
export async function firstLook({ app, db }, player, id) {
  const { pool } = app.services;
  let release: (value?: unknown) => void;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  pool.background = async (...task) => {
    if (!task.at(-1).urgent) await released;
    return Object.getPrototypeOf(pool).background.apply(pool, task);
  };
  expect((await player.post(`/games/${id}/review`)).status).toBe(303);
  const age = db.prepare(`UPDATE analyses SET analysis = json_replace(analysis, '$.glanced', 1)`);
  const page = async () => age.run() && (await player.get(`/games/${id}/review`)).body;
  await expect.poll(page, { interval: 20 }).toMatch(/id="refresh"|data-state="complete"/);
  return release;
}
