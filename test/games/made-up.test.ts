import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { ROOT } from '../support/command.js';
import { scratchFolder } from '../support/folders.ts';
import { openSite } from '../support/site.ts';

/* A game is added as the architecture page says: its description in the list, and its name. */

vi.mock('../../server/games/list.ts', async (original) => {
  const { madeUp } = await import('../support/made-up-game.js');
  return { BY_ID: { ...(await original()).BY_ID, sevens: madeUp } };
});
vi.mock('../../server/words/languages.ts', async (original) => {
  const languages = await original();
  for (const { catalogue } of Object.values(languages.LANGUAGES))
    catalogue['game.sevens'] = 'Sevens';
  return languages;
});

/** The engine's threads load the built list, so the game is added to that too. */
function open() {
  const workerFile = join(scratchFolder(), 'worker.mjs');
  writeFileSync(
    workerFile,
    `import { BY_ID } from '${ROOT}dist/games/list.js';
     import { madeUp } from '${ROOT}test/support/made-up-game.js';
     BY_ID.sevens = madeUp;
     export default (await import('${ROOT}dist/engine/pool/worker.js')).default;`,
  );
  return openSite({ workerFile });
}

test('it is played to the end at every level, and the stronger beat a player who takes the first pit', async () => {
  const { player } = await open();
  const results = {};
  for (const opponent of ['easy', 'medium', 'hard', 'expert', 'ladder', 'human']) {
    const { board } = await player.start({ game: 'sevens', opponent });
    expect(board.position).toBe(`${'3-'.repeat(14)}0-0-S`);
    const { status, note } = await player.finish();
    expect([status === 'playing', note.includes('Hard made this reply')]).toEqual([false, false]);
    results[opponent] = status;
  }
  expect(results).toMatchObject({ hard: 'north', expert: 'north' });
});

test('it has hints, a review, the preview, the editor and records', async () => {
  const { player, visitor } = await open();
  await player.submit('/options', { preview: 'on' });
  const first = await player.start({ game: 'sevens', opponent: 'hard' });
  expect(first.body.match(/data-lands="\d+"/g)).toHaveLength(7);
  expect((await player.act('hint')).board.note).toMatch(/^Hint: pit [1-7]/);
  const { id, moves, position } = await player.finish();

  await player.post(`/games/${id}/review`);
  const review = () => player.get(`/games/${id}/review`);
  await expect.poll(async () => (await review()).body).toContain('data-state="complete"');
  expect((await review()).board.note).toMatch(/at move \d+.*To work on: /);
  expect((await review()).body).not.toContain('/course/');

  const record = (await player.get(`/games/${id}/export`)).body;
  expect(record).toContain('[Variant "Sevens"]');
  expect((await visitor().post('/import', { record })).board).toMatchObject({ moves, position });
  const typed = await visitor().post('/import', { game: 'sevens', record: '1. 7 7 2. 1 1' });
  expect(typed.board.moves).toBe('GgAa');

  const editor = await player.get('/analysis?game=sevens&edit=on');
  expect(editor.body.match(/<input[^>]* value="3"/g)).toHaveLength(14);
});

test('its rules page follows from the description, with a move for each capture', async () => {
  const { text } = await (await open()).player.get('/help/sevens');
  expect(text).toContain(
    'anticlockwise. Skip that pit if you come round to it. Stores are not sown.',
  );
  expect(text).toMatch(
    /you take it and the seeds opposite\..*? captured \d+.*?makes an even count.*? captured \d+/,
  );
  expect(text).toContain(
    'It also ends if a position repeats. Each side then takes its own row. More than half',
  );
  expect(text).not.toMatch(/move again|tuzdyk|must play a pit/);
});

test('pages offer only what it has', async () => {
  const { player } = await open();
  await player.start({ game: 'sevens', opponent: 'hard' });
  const { id } = await player.finish();
  const queue = new Set([
    '/',
    `/games/${id}`,
    '/games',
    '/learn',
    '/puzzles',
    '/help',
    '/learn/teachers',
    '/learn/kalah',
    '/import',
  ]);
  const [broken, kinds] = [[], new Set()];
  for (const address of queue) {
    const { status, body, headers } = await player.get(address);
    if (status >= 400) broken.push(`${status} ${address}`);
    const links = [...body.matchAll(/<a [^>]*href="(\/[^"#]*)/g)].map(([, link]) =>
      link.replaceAll('&amp;', '&'),
    );
    for (const link of [...links, headers.location ?? '']) {
      const kind = link.replace(/=[^&]*/g, '');
      if (link.includes('sevens') && !kinds.has(kind)) queue.add(link) && kinds.add(kind);
    }
  }
  expect([broken, kinds.size > 8]).toEqual([[], true]);
  for (const address of [
    '/tutorial/sevens',
    '/learn/sevens/course',
    '/learn/sevens/endings',
    '/puzzles?game=sevens',
    '/puzzles/daily?game=sevens',
  ]) {
    expect([address, (await player.get(address)).status]).toEqual([address, 404]);
  }
});
