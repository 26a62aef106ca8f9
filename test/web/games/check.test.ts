import { expect, test } from 'vitest';
import { LONGEST_TYPED } from '../../../server/services/imports/typed-game.ts';
import { LANGUAGES } from '../../../server/words/languages.ts';
import { openSite } from '../../support/site.ts';
import { buttonsOf, exportOf, formOf, movesRead, paste, press } from './forms.ts';
import { bytesOf, collection } from './samples.ts';

const MOVES = '1. 4 4\n2. 5 1';
const SAVE = 'Save the game';
const piecesOf = (page, field) =>
  buttonsOf(page)
    .filter(({ fields }) => fields.put?.startsWith(`${field}:`))
    .map(({ label }) => label);

test('a typed game is shown, and nothing is stored until it is saved, once', async () => {
  const { player, dump, rows } = await openSite();
  let page = await paste(player, `Cup, 5/13/2026\nAma against Kofi\n${MOVES}\nKofi beat Ama`);
  expect([page.status, page.text]).toEqual([200, expect.stringContaining('2 moves were read')]);
  expect(movesRead(page)).toBe('4 4 5 1');
  expect(formOf(page)).toMatchObject({ south: '', north: '', date: '', result: 'playing' });
  for (const piece of ['south:Ama', 'north:Kofi', 'date:5/13/2026', 'event:Cup'])
    page = await press(player, page, piece);
  expect([dump().flat(), player.cookie]).toEqual([[], '']);

  await player.get('/import');
  const [first, second] = await Promise.all(
    [1, 2].map(() => press(player, page, SAVE, { result: 'north' })),
  );
  expect([second.headers.location, rows('games').length]).toEqual([first.headers.location, 1]);
  expect(await exportOf(player, first)).toBe(
    '[Variant "Oware Abapa"] [Event "Cup"] [Site "?"] [Date "5/13/2026"] [Round "?"] [South "Ama"] [North "Kofi"] ' +
      '[Result "0-1"] { Cup, 5/13/2026 Ama against Kofi } 1. D d 2. E a { Kofi beat Ama } 0-1 ',
  );
});

test('what cannot be mistaken is filled in, and is kept, changed or cleared', async () => {
  const { player } = await openSite();
  const page = await paste(player, `Ann vs Bo\nDate: 1.2.2026\n${MOVES}\nAnn resigns`);
  expect(formOf(page)).toMatchObject({
    south: 'Ann',
    north: 'Bo',
    date: '1.2.2026',
    result: 'north',
  });
  expect(await exportOf(player, await press(player, page, SAVE))).toMatch(
    /"Ann".*"Bo".*"0-1".*"South resigns"/,
  );
  const changed = await press(player, page, SAVE, { south: '', north: ' B\no ', result: 'draw' });
  expect(await exportOf(player, changed)).toContain(
    '[South "?"] [North "B o"] [Result "1/2-1/2"] 1.',
  );
});

test.each([
  ['My first game against Dad', ['Dad']],
  ['South van Dijk\nNorth de Wit', ['van Dijk', 'de Wit']],
  ['Ann Lee - Bo Kim', ['Ann Lee', 'Bo Kim']],
  ['Ann-Bo', ['Ann', 'Bo']],
  ['ann beat bo', ['ann', 'bo']],
  ['Players: Ann and Bo', ['Ann', 'Bo']],
  ['Yesterday evening Ann was up against Bo again', ['Ann', 'Bo']],
  ['Ana de Souza contra Rui, 3 de março de 2026', ['Ana de Souza', 'Rui']],
  ['Асан Б. против Усен А.', ['Асан Б.', 'Усен А.']],
  ['Асан мен Үсен', ['Асан', 'Үсен']],
])('%j names nobody, and offers %j', async (heading, names) => {
  const page = await paste((await openSite()).player, `${heading}\n${MOVES}`);
  expect(formOf(page)).toMatchObject({ south: '', north: '' });
  for (const side of ['south', 'north'])
    expect(piecesOf(page, side)).toEqual(expect.arrayContaining(names));
});

test('a score among closing words is left to the player, but refused to a script', async () => {
  const { player } = await openSite();
  const record = `${MOVES}\nAnn beat Bo 26-22`;
  expect(formOf(await paste(player, record)).result).toBe('playing');
  expect((await player.post('/import', { record, game: 'oware' })).status).toBe(400);
});

test('another game reads the moves again and keeps the fields, or says why it cannot', async () => {
  const { player } = await openSite();
  const page = await paste(player, 'Game: Oware\n3 6 2 1', 'toguz-kumalak');
  expect(formOf(page).game).toBe('oware');
  const kalah = await press(player, page, 'Kalah', { south: 'Ann' });
  expect(await exportOf(player, await press(player, kalah, SAVE))).toMatch(
    /"Kalah".*"Ann".* 1\. C F b a \*/,
  );

  const refused = await press(player, await paste(player, 'C f'), 'Kalah', { south: 'Ann' });
  expect([refused.status, refused.text]).toEqual([
    400,
    expect.stringContaining('do not fit Kalah: line 1'),
  ]);
  expect(formOf(refused)).toMatchObject({ game: 'oware', south: 'Ann' });
});

test('a text that names no game asks for it, and can be edited again', async () => {
  const { player } = await openSite();
  const asked = await paste(player, MOVES, '');
  expect([asked.status, asked.text]).toEqual([200, expect.stringContaining('Which game is it?')]);
  const editor = await press(player, await press(player, asked, 'Oware'), 'Edit the text');
  expect(editor.body).toMatch(/>\n1\. 4 4\n2\. 5 1<\/textarea>.*value="oware" selected/s);
});

test('the board’s result stands', async () => {
  const { player } = await openSite();
  const page = await paste(player, String(bytesOf('oware-letters.txt')));
  expect([formOf(page).result, page.text]).toEqual([
    undefined,
    expect.stringContaining('North won.'),
  ]);
  expect(await exportOf(player, await press(player, page, SAVE, { result: 'south' }))).toContain(
    '[Result "5-25"]',
  );
});

test.each([
  ['tags', collection(1)],
  ['several games', `${MOVES}\n\n1. 3 3`],
  ['too much text to show', `${MOVES} {${'x'.repeat(LONGEST_TYPED)}}`],
])('a record with %s is imported at once', async (_, record) => {
  const { player } = await openSite();
  expect((await paste(player, record)).headers.location).toContain('/study');
  const checked = await player.submit('/import/check', { record, game: 'oware' });
  expect([checked.status, checked.text]).toEqual([
    400,
    expect.stringContaining('not one typed game'),
  ]);
});

test('what cannot be saved stays on the screen', async () => {
  const { player } = await openSite({ quota: { games: 1 } });
  const page = await paste(player, MOVES);
  const long = await press(player, page, SAVE, { south: 'x'.repeat(201) });
  expect([long.status, long.text]).toEqual([
    400,
    expect.stringContaining('at most 200 characters'),
  ]);
  await press(player, page, SAVE);
  const full = await press(player, page, SAVE, { north: 'Bo' });
  expect([full.status, formOf(full).north]).toEqual([400, 'Bo']);
});

test.each(Object.keys(LANGUAGES))('typed words stay text, in %s', async (lang) => {
  const { player } = await openSite();
  const record = `"><img src=x> Onerror\n${MOVES}\n<script>Alert</script>`;
  const { status, body } = await player.submit(`/import?lang=${lang}`, {
    record,
    game: 'oware',
    check: 'on',
  });
  expect([status, body.includes(LANGUAGES[lang].t('check.save'))]).toEqual([200, true]);
  expect(body).not.toMatch(/<img src=x|<script>/);
});

test('the screen counts moves as Games does, and is still true after saving', async () => {
  const { player } = await openSite();
  const page = await paste(player, '2-5, 5-2-4, 6-4, 1-6-2-5', 'kalah');
  expect(page.text).toContain('4 moves were read. A game is kept only once it has been saved.');
  await press(player, page, SAVE);
  expect((await player.get('/games')).text).toContain('· 4 moves');
});

test('the results have the names that are known', async () => {
  const { player } = await openSite();
  expect((await paste(player, `Ann vs Bo\n${MOVES}`)).text).toMatch(/Ann won\s*Bo won/);
  const page = await paste(player, `Ann against Bo\n${MOVES}`);
  expect((await press(player, page, 'north:Bo')).text).toMatch(/South won\s*Bo won/);
});

test.each([
  'Nov 3rd 2025',
  'Nov. 3, 2025',
  '3rd of November 2025',
  '1º de mayo del 2025',
  '1er mai 2025',
])('%s is offered as the date', async (date) => {
  const page = await paste((await openSite()).player, `Club ladder, ${date}\n${MOVES}`);
  expect(piecesOf(page, 'date')).toEqual([date]);
});
