import { spawnSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { openSite } from '../support/site.ts';
import { seedsInPits, vectors } from '../support/vectors.js';

const busy = (app) => expect.poll(() => app.play.pool.piscina.idleThreads, { interval: 2 }).toBe(0);

/** A site with a move under way against an Expert that has a lot to think about. */
async function thinking(thinkMs = 1500) {
  const site = await openSite({ thinkMs });
  await site.player.start({ game: 'oware', opponent: 'expert' });
  await site.app.play.pool.piscina.run({}).catch(() => {});
  const move = site.player.move(1);
  await busy(site.app);
  return { ...site, move };
}

describe('while Expert thinks', () => {
  test('nothing is saved, other levels play on, and a second tab gets the finished reply', async () => {
    const { player, visitor, rows, move } = await thinking();
    const second = [player.move(2), player.act('undo')];
    const other = visitor();
    await other.start({ opponent: 'hard' });
    expect((await other.move(1)).status).toBe(200);
    expect(rows('games')[0].moves).toBe('');
    const { board } = await move;
    expect(board.moves).toMatch(/^A[a-f]$/);
    for (const answer of await Promise.all(second)) {
      expect(answer).toMatchObject({ status: 409, board: { moves: board.moves } });
    }
  });

  test('the version is checked again when the reply is saved', async () => {
    const { db, move } = await thinking(600);
    db.exec("UPDATE games SET version = 1, moves = 'Bb'");
    expect(await move).toMatchObject({ status: 409, board: { moves: 'Bb', version: 1 } });
  });

  test('a worker that dies costs no move', async () => {
    const { app, move } = await thinking(600);
    await app.play.pool.piscina.threads[0].terminate();
    expect(await move).toMatchObject({
      status: 200,
      board: { moves: expect.stringMatching(/^A[a-f]$/) },
    });
  });
});

test('workers start without require() of an ES module, during which a stop aborts Node', async () => {
  const { filename } = (await openSite()).app.play.pool.piscina.options;
  const args = ['--no-experimental-require-module', '--require', filename, '--eval', '0'];
  expect(spawnSync(process.execPath, args).status).toBe(0);
});

test('a crowd is answered with shorter thinks, and past the bound with a 503', async () => {
  const { visitor } = await openSite({ thinkMs: 1000 });
  const crowd = Array.from({ length: 130 }, visitor);
  for (const player of crowd) await player.start({ game: 'oware', opponent: 'expert' });
  const answers = await Promise.all(crowd.map((player) => player.move(1)));
  const refused = answers.findIndex(({ status }) => status === 503);
  expect(answers.filter(({ status }) => status === 200).length).toBeGreaterThanOrEqual(100);
  expect(answers[refused].headers['retry-after']).toBe('2');
  expect((await crowd[refused].get('/')).board.moves).toBe('');
});

describe('hints', () => {
  test('first the best pit and why, then every value; position and version stay', async () => {
    const { player } = await openSite({ thinkMs: 5000 });
    const { board } = await player.start({ position: '0-0-3-1-0-1-5-0-0-1-1-1-10-10-S' });
    const first = await player.act('hint');
    expect(first.board).toMatchObject({ position: board.position, version: board.version });
    expect(first.board.note).toBe('Hint: pit 6 earns another move, then pit 3 captures 6.');
    expect(first.body.match(/class="pit[^"]* best"/g)).toHaveLength(1);
    const second = await player.act('hint');
    expect(second.board.note.match(/Pit \d: (wins|loses) by \d+ with best play/g)).toHaveLength(3);
    expect((await player.get('/')).board.note).toBe(second.board.note);
    expect((await player.move(6)).board.note).not.toContain('best');
  });

  test('an estimate is never shown as proven', async () => {
    const { player } = await openSite();
    await player.start({ game: 'toguz-kumalak' });
    await player.act('hint');
    const { note } = (await player.act('hint')).board;
    expect(note.match(/Pit \d: about/g)).toHaveLength(9);
    expect(note).not.toContain('best play');
  });
});

describe('reviews', () => {
  const finished = async (player, id) => {
    await expect
      .poll(async () => (await player.get(`/games/${id}/review`)).body)
      .toContain('id="turning-point"');
    return player.get(`/games/${id}/review`);
  };

  test('a losing move is found, costed, set up again, and forgotten when the moves change', async () => {
    const { player, rows } = await openSite({ thinkMs: 5000 });
    const { position, margins } = vectors('kalah-values').find(
      (row) =>
        seedsInPits(row.position) < 14 &&
        row.margins.some((m) => m > 0) &&
        row.margins.some((m) => m < 0),
    );
    const [best, worst] = [Math.max(...margins), Math.min(...margins)];
    const { id } = (await player.start({ position, opponent: 'human' })).board;
    await player.move(margins.indexOf(worst) + 1);
    expect((await player.post(`/games/${id}/review`)).headers.location).toBe(`/games/${id}/review`);
    const { body, text } = await finished(player, id);
    expect(body).toContain(
      `class="losing" data-ply="1" data-cost="${best - worst}" data-exact="true"`,
    );
    expect(text).toContain(`The turning point was move 1`);
    expect(text).toContain(`wins by ${best} with best play`);

    const retry = async (margin) =>
      (await player.get(`/games/${id}/retry?ply=0&pit=${margins.indexOf(margin) + 1}`)).text;
    expect(await retry(worst)).toContain(`still costs ${best - worst} seeds`);
    expect(await retry(best)).toContain('Yes, pit');
    await player.act('resign');
    expect(rows('reviews')).toHaveLength(1);
    await player.act('undo');
    await player.act('undo');
    expect(rows('reviews')).toEqual([]);
  });

  test('one resumes after a restart, and shows estimates as such in two-digit notation', async () => {
    const { player, app, dataDir, rows } = await openSite({ thinkMs: 400 });
    const { id } = (
      await player.post('/import', { game: 'toguz-kumalak', record: '98 44 87 23 12 58X 92 92' })
    ).board;
    await player.post(`/games/${id}/review`);
    await expect.poll(() => rows('reviews')[0].analyses, { interval: 5 }).not.toBe('[]');
    const kept = rows('reviews')[0].analyses.slice(0, -1);
    expect((await player.get(`/games/${id}/review`)).body).toContain('<progress');
    await app.close();

    const restarted = await openSite({ dataDir });
    const { body, text } = await finished(
      Object.assign(restarted.player, { cookie: player.cookie }),
      id,
    );
    expect(restarted.rows('reviews')[0].analyses).toContain(kept);
    expect(text).toContain('3. Player 2, 58X');
    expect(body.match(/data-exact="false"/g)).toHaveLength(8);
  });

  test('one gives way to a live move', async () => {
    const { player, visitor, app, rows } = await openSite({ thinkMs: 600_000 });
    const { id } = (await player.post('/import', { game: 'oware', record: 'A' })).board;
    await app.play.pool.piscina.run({}).catch(() => {});
    await player.post(`/games/${id}/review`);
    await busy(app);
    const live = await visitor().start({
      opponent: 'expert',
      position: '1-1-0-0-0-0-1-1-0-0-0-0-0-0-N',
    });
    expect(live.board.moves).toMatch(/^[ab]/);
    expect(rows('reviews')[0].analyses).toBe('[]');
  });
});
