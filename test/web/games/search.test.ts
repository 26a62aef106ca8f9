import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { scratchFolder } from '../../support/folders.ts';
import { openSite } from '../../support/site.ts';
import { fixture } from '../../support/vectors.js';
import { collection, listed } from './samples.ts';

const search = async (player, q, page = 1) =>
  listed((await player.get(`/games?${new URLSearchParams({ q, page })}`)).body);

/** Each of `hits` finds the record's game and no other, and none of `misses` finds any. */
async function expectFound(record, hits, misses = []) {
  const { player } = await openSite();
  await player.post('/import', { record: collection(1, '[South "Other"][Date "2001.01.01"]') });
  const { id } = (await player.post('/import', { record })).board;
  for (const q of hits) expect(await search(player, q), q).toEqual([id]);
  for (const q of misses) expect(await search(player, q), q).toEqual([]);
}

describe('a search', () => {
  test.each([
    ['Семёнов', 'семенов'],
    ['Işık', 'IŞIK'],
    ['İpek', 'ipek'],
    ['Қасымғали Әміртаңұлы', 'касымгали амиртанулы'],
    ['Гүлжаһан Өтеген', 'гулжахан отеген'],
    ['João Müller-Núñez', 'joao muller nunez'],
    ['Søren Weiß Ɔsɛe N’Dri', "soren weiss osee n'dri"],
  ])('takes %s and %s for each other', async (exact, plain) => {
    await expectFound(collection(1, `[South "${exact}"]`), [exact, plain], [`${plain}ж`]);
    await expectFound(collection(1, `[South "${plain}"]`), [exact.replace('-', ' ')]);
  });

  test.each([
    '[Date "2019.05.12"]',
    '[Date "2019-5-12"]',
    '[Date "12.05.2019"]',
    '[Date "12/5/2019"]',
    '[Event "Cup, 12.5.2019"]',
  ])('finds %s however the day is typed', (tag) =>
    expectFound(
      collection(1, tag),
      ['12.5.2019', '12.05.2019.', '12/05/2019', '2019-05-12', '2019.5.12', '5.2019', '2019'],
      ['2.5.2019', '5.12.2019', '12.6.2019'],
    ),
  );

  test.each(['5/13/2026', '13.5.2026', '2026.05.13'])(
    'finds a day that has one reading, written %s',
    (date) =>
      expectFound(
        collection(1, `[Date "${date}"]`),
        ['2026-05-13', '5/13/2026', '13/05/2026', '5.2026'],
        ['2026-13-05', '12.5.2026'],
      ),
  );

  test('finds a game by the title that was typed for it', () =>
    expectFound('Oware\nAma vs Kofi\n1. D d', ['Ama vs Kofi'], ['Ama vs Esi']));

  test('finds a book’s city and clubs', () =>
    expectFound(
      '12.05.2019. Қызылорда.\n1. Асан Серік (Тұлпар)\n2. Болат Ерлан (Сұңқар)\n1. 76 98 2. 66 76',
      ['кызылорда', 'тулпар', 'Сункар, 12.5.2019'],
      ['алматы'],
    ));

  test('reads all of a long name, and every word that is typed', () => {
    const words = 'one two three four five six seven eight';
    const tags = `[Event "${words} ${'and so on '.repeat(1995)}across-a-seam ${'x '.repeat(900)}finale"]`;
    return expectFound(
      collection(1, tags),
      ['finale', 'across-a-seam', `${words} finale`],
      [`${words} nine`],
    );
  });

  test('finds a game by its kind and its level, as the reader or an export names them', async () => {
    const { player } = await openSite();
    const play = async (game, opponent) => {
      await player.start({ game, opponent });
      return (await player.move()).board.id;
    };
    const [medium, easy] = [await play('kalah', 'medium'), await play('cross-wari', 'easy')];
    await player.post('/options', { lang: 'ru' });
    for (const [q, found] of Object.entries({
      Medium: [medium],
      kalah: [medium],
      'калах любитель': [medium],
      'Cross-Wari easy': [easy],
      'kalah easy': [],
      al: [],
    }))
      expect(await search(player, q), q).toEqual(found);
  });

  test('is paged', async () => {
    const { player } = await openSite();
    await player.post('/import', { record: collection(23, '[South "Ann"]') });
    const all = [...(await search(player, '')), ...(await search(player, '', 2))];
    await player.post('/import', { record: collection(2, '[South "Bo"]') });
    expect([...(await search(player, 'ann')), ...(await search(player, 'ann', 2))]).toEqual(all);
  });

  test.each([1, 2, 3])('finds the games of schema %i', async (version) => {
    const dataDir = scratchFolder();
    copyFileSync(fixture(`schemas/${version}.db`), join(dataDir, 'mancala.db'));
    const { player } = await openSite({ dataDir });
    player.cookie = JSON.parse(readFileSync(fixture(`schemas/${version}.json`), 'utf8')).cookie;
    const { games } = JSON.parse((await player.get('/you/data')).body);
    const nameOf = ({ notes }) => new Map(notes?.tags).get('South');
    const game = games.find(nameOf);
    expect(await search(player, nameOf(game).toUpperCase())).toContain(game.id);
  });
});

describe('an import is listed by', () => {
  test('its commonest event, or else its first game’s players, as they are now', async () => {
    const { player } = await openSite();
    const titles = async () =>
      [...(await player.get('/games')).body.matchAll(/\?import=\d+">([^<]*)/g)].map(([, t]) => t);
    const events = collection(1, '[Event "Heat"]') + collection(2, '[Event "Cup"]');
    await player.post('/import', { record: events + collection(3, '[Event "?"]') });
    const pairs = collection(1, '[South "Ann"][North "Bo"]') + collection(2, '[South "Cy"]');
    const { id } = (await player.post('/import', { record: pairs })).board;
    await player.post('/import', { record: collection(2, '[Site "Here"]') });
    expect(await titles()).toEqual([
      expect.stringMatching(/^2 games, imported on/),
      'Ann against Bo, and more',
      'Cup',
    ]);
    await player.submit(`/games/${id}/delete`);
    expect((await titles())[1]).toBe('Cy');
  });

  test('its file’s name, which is text, is downloaded, and leaves the database with it', async () => {
    const { app, player, rows, dataDir } = await openSite();
    const { store, cleaner } = app.services;
    await player.post('/import', { record: collection(4, '[Event "Cup"]') });
    const serials = rows('games').map(({ serial }) => serial);
    const owner = rows('games')[0].player;
    store.imports.add(owner, serials.slice(0, 2), 0, 'Kofi <b>.ogn');
    store.imports.add(owner, serials.slice(1), 0, `Abenaa${'a'.repeat(200)}`);
    const { imports } = JSON.parse((await player.get('/you/data')).body);
    expect(imports.map(({ name }) => name?.length)).toEqual([101, 12, undefined]);
    await cleaner.scrub();

    await player.submit(`/imports/${imports[0].id}/delete`);
    await cleaner.scrub();
    const files = readdirSync(dataDir).filter((name) => name.startsWith('mancala.db'));
    const bytes = files.map((name) => readFileSync(join(dataDir, name), 'latin1')).join();
    expect([bytes.includes('Abenaa'), bytes.includes('Kofi')]).toEqual([false, true]);
    expect((await player.get('/games')).body).toContain('>Kofi &lt;b&gt;.ogn</a>');
  });
});
