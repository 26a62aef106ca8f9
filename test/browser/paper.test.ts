import { renderSVG } from 'uqr';
import { expect, test } from 'vitest';
import { syllabusOf } from '../../server/exercises/course/syllabus.ts';
import { GAMES } from '../../server/games/games.ts';
import { LANGUAGES } from '../../server/words/languages.ts';
import { follow, pagesOf, visit } from '../support/browser.ts';

test.each(['en', 'kk'])(
  'in %s each sheet takes one page of A4 or Letter, and its answers another',
  async (lang) => {
    const { page } = await visit();
    for (const game of GAMES) {
      const sheets = {
        [`/puzzles/set?game=${game.id}&level=3&set=1&print=on`]: 2,
        [`/learn/${game.id}/course/${syllabusOf(game)[1].id}?print=on`]: 2,
        [`/help/${game.id}?print=on`]: 1,
        [`/learn/${game.id}/scoresheet?`]: 1,
      };
      for (const [path, pages] of Object.entries(sheets)) {
        expect(await pagesOf(page, `${path}&lang=${lang}`), path).toEqual([pages, pages]);
      }
    }
  },
);

test.each(Object.keys(LANGUAGES))(
  'in %s the unit’s plan takes one page, and its worksheet one with another for the answers',
  async (lang) => {
    const { page } = await visit();
    expect(await pagesOf(page, `/learn/arithmetic?print=plan&lang=${lang}`)).toEqual([1, 1]);
    expect(await pagesOf(page, `/learn/arithmetic?print=on&lang=${lang}`)).toEqual([2, 2]);
  },
);

test('a sheet’s QR code holds the whole address of its set, and Share’s is fetched only when it is opened', async () => {
  const { page, address } = await visit();
  const codes = [];
  page.on('response', (answer) => answer.url().includes('/qr.svg') && codes.push(answer.text()));
  await page.goto('/puzzles/set?game=oware&level=2&set=5&print=on&lang=kk');
  await page.goto('/analysis?moves=C');
  await page.click('#show-share');
  expect(codes).toHaveLength(1);
  const shared = page.waitForResponse(/qr\.svg/);
  await page.click('#share-code summary');
  expect(await (await shared).text()).toBe(
    renderSVG(`${address}/analysis?game=kalah&moves=C`, { ecc: 'M', border: 4 }),
  );
  await page.goto('/puzzles/set?game=oware&level=2&set=5&print=on&lang=kk');
  expect(await codes.at(-1)).toBe(
    renderSVG(`${address}/puzzles/set?game=oware&level=2&set=5&lang=kk`, { ecc: 'M', border: 4 }),
  );
});

test('a code that only this computer could open is shown with a warning, and is not printed', async () => {
  const { page, player } = await visit();
  const { body } = await player.get('/help/oware?print=on', { host: 'localhost' });
  await page.setContent(body);
  const shown = () =>
    Promise.all(['.qr img', '.qr figcaption'].map((part) => page.isVisible(part)));
  expect(await shown()).toEqual([true, true]);
  await page.emulateMedia({ media: 'print' });
  expect(await shown()).toEqual([false, false]);
});

test('the name on a slip is printed, and is never sent', async () => {
  const { page } = await visit();
  await page.goto('/puzzles/set?game=oware&level=1&set=1&marks=1111011111');
  const sent = [];
  page.on('request', (request) => sent.push(request.url() + request.postData()));
  await page.fill('#slip-name', 'Aigerim');
  await page.keyboard.press('Enter');
  await page.emulateMedia({ media: 'print' });
  expect([await page.innerText('main'), await page.inputValue('#slip-name')]).toEqual([
    expect.stringMatching(
      /^Name\s+Oware puzzles · Easy · set 1\s+Score: 9 out of 10\s+Missed: question 5\s*$/,
    ),
    'Aigerim',
  ]);
  await page.emulateMedia({ media: 'screen' });
  await page.click('#restart');
  await page.waitForSelector('#board');
  expect([sent.length > 0, sent.filter((request) => request.includes('Aigerim'))]).toEqual([
    true,
    [],
  ]);
});

test('on a shared tablet, Back does not lead to the last child’s slip', async () => {
  const { page } = await visit();
  await page.goto('/learn/teachers');
  await page.goto('/puzzles/set?game=oware&level=1&set=1&marks=111101111&show=solution');
  await follow(page, '#next');
  await follow(page, '#restart');
  await page.goBack();
  expect(new URL(page.url()).pathname).toBe('/learn/teachers');
});
