import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import { scratchFolder } from '../support/folders.ts';
import { openSite } from '../support/site.ts';
import { fixture } from '../support/vectors.js';

/** A stored database whose first reviewed game has three mistakes, and whose player has these answers. */
async function upgradedFrom(version: number, answers = '') {
  const dataDir = scratchFolder();
  const file = join(dataDir, 'mancala.db');
  copyFileSync(fixture(`schemas/${version}.db`), file);
  const old = new Sqlite(file);
  const game = old
    .prepare('SELECT serial, id, player FROM games JOIN reviews ON reviews.game = serial')
    .get();
  old.exec(`DELETE FROM mistakes; DELETE FROM tries;
    INSERT INTO mistakes VALUES
      (${game.serial}, 1, 2, 20003), (${game.serial}, 2, 4, NULL), (${game.serial}, 3, 0, 20001)`);
  if (version >= 4) old.exec('DELETE FROM answers');
  if (answers) old.exec(`INSERT INTO answers SELECT ${game.player}, * FROM (VALUES ${answers})`);
  old.close();
  const site = await openSite({ dataDir });
  site.player.cookie = JSON.parse(readFileSync(fixture(`schemas/${version}.json`), 'utf8')).cookie;
  const downloaded = async () => JSON.parse((await site.player.get('/you/data')).body).puzzles;
  return { ...site, game, downloaded };
}

describe.each([2, 3, 4])('the mistakes of schema %i', (version) => {
  test('keep their streaks and days', async () => {
    const { game, downloaded } = await upgradedFrom(version);
    expect((await downloaded()).mistakes).toEqual([
      { game: game.id, ply: 1, streak: 2, due: '2024-10-07' },
      { game: game.id, ply: 2, streak: 4, due: null },
      { game: game.id, ply: 3, streak: 0, due: '2024-10-05' },
    ]);
  });

  test('go with an undone move, and with their review', async () => {
    const { db, rows, game } = await upgradedFrom(version);
    db.exec(`UPDATE games SET moves = substr(moves, 1, 3) WHERE serial = ${game.serial}`);
    expect(rows('practice').map(({ ply }) => ply)).toEqual([1, 2]);
    db.exec(`DELETE FROM reviews WHERE game = ${game.serial}`);
    expect(rows('practice')).toEqual([]);
  });
});

describe('the answers of schema 4', () => {
  const answers =
    "('d', 1, 20002), ('c', 0, 20004), ('b', 1, NULL), ('a', 0, 20004), ('e', 0, 20009)";

  test('keep their streaks and days', async () => {
    const { downloaded } = await upgradedFrom(4, answers);
    expect((await downloaded()).answers).toEqual([
      { id: 'a', streak: 0, due: '2024-10-08' },
      { id: 'b', streak: 1, due: null },
      { id: 'c', streak: 0, due: '2024-10-08' },
      { id: 'd', streak: 1, due: '2024-10-06' },
      { id: 'e', streak: 0, due: '2024-10-13' },
    ]);
  });

  test('come back before mistakes, and of each the longest waiting first', async () => {
    const { app, game } = await upgradedFrom(4, answers);
    const { practice } = app.services.store;
    const due = practice.dueBy(game.player, 20004).map(({ id, ply }) => ply ?? id);
    expect([due, practice.firstDue(game.player)]).toEqual([['d', 'a', 'c', 3, 1], 20001]);
  });

  test('go with their player', async () => {
    const { app, rows, game } = await upgradedFrom(4, answers);
    app.services.store.players.remove(game.player);
    expect(rows('practice')).toEqual([]);
  });
});
