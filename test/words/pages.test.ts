import { describe, expect, test } from 'vitest';
import { GAME_IDS } from '../../server/games/games.ts';
import { en } from '../../server/words/en/index.ts';
import { LANGUAGES } from '../../server/words/languages.ts';
import { Words } from '../../server/words/words.ts';
import { textOf } from '../support/client.js';
import { partsOf } from '../support/messages.ts';
import { pagesOf } from '../support/routes.ts';
import { openSite } from '../support/site.ts';
import { vectors } from '../support/vectors.js';

/** Each message becomes one letter and the values that it prints, so any word on a page came another way. */
const pseudo = Object.fromEntries(
  Object.entries(en).map(([key, message]) => {
    const printed = partsOf(message).filter(
      ({ kind, value }) => kind === 'value' && !/^(field|choices|given)$/.test(value),
    );
    return [key, ['Ж', ...printed.map(({ value }) => `{${value}}`)].join(' ')];
  }),
);

/** All that a page shows or speaks, less the examples of notation. */
const wordsOf = (html) =>
  [
    textOf(html.replace(/<(code|kbd|pre|samp|textarea)\b.*?<\/\1>/gs, '').replace(/></g, '> <')),
    ...[
      ...html.matchAll(
        / (?:aria-label|title|alt|placeholder|data-(?:why|mark|thinking|copied|offline|failed))="([^"]*)"/g,
      ),
    ].map((found) => textOf(found[1])),
  ].join(' ');

/** Every page, and a sample of notes, hints, lessons and refusals, as `[what, words]`. */
async function walk({ app, player }, lang) {
  const seen = [];
  const read = async (what, request) => {
    const { status, body, headers } = await player.follow(request);
    expect([what, status < 500]).toEqual([what, true]);
    if (headers['content-type']?.includes('html')) seen.push([what, wordsOf(body)]);
  };
  const get = (path) => read(path, player.get(path));
  await player.post('/options', { lang, preview: 'on' });

  const kinds = new Map(vectors('moves').map((row) => [`${row.game} ${row.about}`, row]));
  for (const [kind, { game, position, pit, capture = '', leftovers = '' }] of kinds) {
    await player.start({ game, position, capture, leftovers, opponent: 'human' });
    await read(kind, player.move(pit));
  }
  await player.start({ game: 'kalah', opponent: 'ladder', capture: 'avalanche' });
  for (const act of ['undo', 'hint', 'hint', 'resign', 'hint']) await read(act, player.act(act));
  await player.start({ opponent: 'hard', seeds: 3, capture: 'standard' });
  const { id, moves } = await player.finish();
  await player.post(`/games/${id}/review`);
  await expect
    .poll(async () => (await player.get(`/games/${id}/review`)).body)
    .toContain('id="accuracy"');
  for (let at = 0; at <= moves.length; at += 2) await get(`/games/${id}/study?at=${at}&engine=on`);

  const perGame = (game) =>
    ['help/', 'tutorial/', 'learn/', 'puzzles?game='].map((page) => `/${page}${game}`);
  const refused = [
    '/nowhere',
    '/games/none',
    '/analysis?moves=CC',
    '/analysis?position=1-S',
    '/games?page=x',
  ];
  for (const path of [...pagesOf(app, id), ...GAME_IDS.flatMap(perGame), ...refused])
    await get(path);
  await read('a wrong code', player.submit('/you/recover', { code: '0' }));
  await read('a new code', player.submit('/you/code'));
  await read('a bad record', player.submit('/import', { game: 'oware', record: 'A A' }));
  await read('an import', player.submit('/import', { game: 'oware', record: 'A a' }));
  return seen;
}

test('no text bypasses the catalogue', async () => {
  const site = await openSite({
    thinkMs: 5,
    languages: { xx: new Words('ru', pseudo) },
  });
  const seen = await walk(site, 'xx');
  expect(seen.length).toBeGreaterThan(80);
  expect(seen.filter(([, words]) => !words.includes('Ж'))).toEqual([]);
  expect(
    seen.flatMap(
      ([what, words]) => words.match(/[A-Za-z]{3,}/g)?.map((word) => `${what}: ${word}`) ?? [],
    ),
  ).toEqual([]);
});

test.each(Object.keys(LANGUAGES).slice(1))(
  'a walk in %s meets no English and no missing value',
  async (lang) => {
    const own = Object.values(LANGUAGES[lang].catalogue).join('\n');
    const english = Object.values(en)
      .flatMap((message) => partsOf(message).filter(({ kind }) => kind === 'text'))
      .map(({ value }) => value.trim())
      .filter((text) => text.length > 12 && !own.includes(text));
    const seen = await walk(await openSite({ thinkMs: 5 }), lang);
    const stray = (words) =>
      english.find((text) => words.includes(text)) ??
      /undefined|NaN|\[object|\{\w+[,}]|\b(the|your|with)\b/.exec(words)?.[0];
    expect(
      seen.flatMap(([what, words]) => (stray(words) ? `${what}: ${stray(words)}` : [])),
    ).toEqual([]);
  },
);

test('in Russian, Toguz Kumalak’s pages have its own words for a pit, a seed and a store', async () => {
  const { player } = await openSite();
  await player.post('/options', { lang: 'ru', preview: 'on' });
  const nounsAt = async (game) => {
    const pages = [
      '/analysis?analyse=1&game=#',
      '/analysis?moves=a&game=#',
      '/puzzles?game=#',
      '/tutorial/#',
      '/tutorial/#?pit=2',
      '/learn/#',
      '/learn/#?pit=0',
      '/learn/#/drill?set=1&answer=1',
      '/learn/#/worksheet?set=1',
    ];
    const answers = [await player.start({ game }), await player.move(), await player.act('hint')];
    for (const page of pages) answers.push(await player.get(page.replace('#', game)));
    // The masthead's options are those of every game.
    const text = answers.map(({ body }) => wordsOf(body.split('<main>').at(-1))).join(' ');
    return new Set(text.toLowerCase().match(/амбар|казан|лун[ко]|отау|каме?н|(?<!тогыз)кумалак/g));
  };
  expect(await nounsAt('toguz-kumalak')).toEqual(new Set(['казан', 'отау', 'кумалак']));
  const editor = await player.get('/analysis?position=1-2-S&game=toguz-kumalak');
  expect(editor.text).not.toContain('амбар');
  expect([...(await nounsAt('kalah'))].join()).not.toMatch(/казан|отау/);
});

test.each([
  ['ru', '/learn/kalah?count=0', 'Поле «количество»: нужно число от 1'],
  ['fr', '/tutorial/kalah?pit=x', 'Le champ « trou » doit être un nombre entier'],
  ['es', '/analysis?seeds=9', 'El número de semillas debe ser'],
  ['en', '/learn/kalah?count=0', 'count must be from 1'],
])('in %s, %s names its field in that language', async (lang, path, message) => {
  const { player } = await openSite();
  const text = expect.stringContaining(message);
  expect(await player.get(`${path}&lang=${lang}`)).toMatchObject({ status: 400, text });
});

test.each([
  ['en', /\d{4}-\d\d-\d\d\b/],
  ['fr', /\d\d\/\d\d\/\d{4}\b/],
  ['kk', /\d\d\.\d\d\.\d{4}\b/],
])('in %s a game’s date is written in the usual way, and finds that game', async (lang, form) => {
  const { player } = await openSite();
  await player.post('/options', { lang });
  const { id } = (await player.start({ opponent: 'human' })).board;
  await player.move(1);
  const [day] = form.exec(wordsOf((await player.get('/games')).body));
  expect((await player.get(`/games?q=${day}`)).body).toContain(`/games/${id}`);
  expect((await player.get('/games?q=01.01.1999')).body).not.toContain(`/games/${id}`);
});

describe('the language', () => {
  const languages = Object.fromEntries(
    ['en', 'fr', 'ru', 'kk'].map((id) => [id, new Words(id, en)]),
  );
  const languageOf = ({ body }) => /<html lang="(\w+)"/.exec(body)[1];

  test('is the address’s, else the player’s, else the browser’s, else English', async () => {
    const { player } = await openSite({ languages });
    const browser = { 'accept-language': 'de-DE,de;q=0.9,ru-RU;q=0.8,en;q=0.5' };
    expect(languageOf(await player.get('/help', { 'accept-language': 'de' }))).toBe('en');
    expect(languageOf(await player.get('/help', browser))).toBe('ru');
    await player.submit('/options', { lang: 'kk' });
    expect(languageOf(await player.get('/nowhere', browser))).toBe('kk');
    expect(languageOf(await player.get('/help?lang=fr', browser))).toBe('fr');
    expect(languageOf(await player.get('/help?lang=zz', browser))).toBe('kk');
    expect((await player.submit('/options', { lang: 'zz' })).status).toBe(400);
  });

  test('of a Malay browser is Indonesian, before English', async () => {
    const { player } = await openSite();
    const asking = async (header) =>
      languageOf(await player.get('/help', { 'accept-language': header }));
    expect(await asking('ms-MY,ms;q=0.9,en;q=0.8')).toBe('id');
    expect(await asking('en-MY,en;q=0.9,ms;q=0.8')).toBe('en');
  });

  test('of an address is kept by its links, and the switch keeps the player’s place', async () => {
    const { player } = await openSite({ languages });
    const { body } = await player.get('/analysis?moves=C&lang=fr');
    const links = body.match(/<a [^>]*href="[^"]*"/g);
    expect([links.length > 9, links.filter((link) => !link.includes('lang=fr'))]).toEqual([
      true,
      [],
    ]);
    const referer = 'http://localhost/analysis?moves=C&lang=fr';
    expect(
      (await player.submit('/options?lang=fr', { lang: 'ru' }, { referer })).headers.location,
    ).toBe('/analysis?moves=C');
  });
});
