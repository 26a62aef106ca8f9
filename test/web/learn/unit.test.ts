import { expect, test } from 'vitest';
import { kalah } from '../../../server/games/kalah.ts';
import { upTo } from '../../../server/lists.ts';
import { slotOfPlace } from '../../../server/rules/landing.ts';
import { Match } from '../../../server/rules/match.ts';
import { SHEET_BOARDS, UNIT_STEPS } from '../../../server/web/learn/unit.ts';
import { LANGUAGES } from '../../../server/words/languages.ts';
import { textOf } from '../../support/client.js';
import { openSite } from '../../support/site.ts';

const UNIT = '/learn/arithmetic';
const RIGHT = [3, 2, 19, 3, 5, 3, 2, 5];

const offeredOn = (body) =>
  [...body.matchAll(/(?:&amp;pit=|name="pit" value=")(\d+)/g)].map(([, value]) => Number(value));

test('each step has one right answer, any other gets the working and another try, and nothing is stored', async () => {
  const { player, dump } = await openSite();
  const before = dump();
  for (const [index, right] of RIGHT.entries()) {
    const at = `${UNIT}?step=${index + 1}`;
    const offered = offeredOn((await player.get(at)).body);
    expect([offered.length > 2, offered.includes(right)], at).toEqual([true, true]);
    for (const pit of offered) {
      const { body, text } = await player.get(`${at}&pit=${pit}`);
      const [id, step] = pit === right ? ['next', index + 2] : ['again', index + 1];
      expect(body, `${at}&pit=${pit}`).toMatch(
        new RegExp(`href="${UNIT}\\?step=${step}"[^>]*id="${id}"`),
      );
      expect(text).toMatch(/\d+ \+ \d+ = \d+ \(?[a-z]/);
    }
  }
  const { body, text } = await player.get(`${UNIT}?step=9`);
  expect(text).toMatch(/Remainders.*land alike.*quotient.*7, 20 or 33/);
  expect(body).toContain('href="/learn/kalah/drill"');
  expect([player.cookie, dump()]).toEqual(['', before]);
});

test('on each board, the rules bring one pit alone to the place that is asked about', () => {
  const boards = UNIT_STEPS.map(({ question }) => question).filter(({ position }) => position);
  for (const { position, pit, place, choices } of [...boards, ...SHEET_BOARDS]) {
    const reaches = (from) =>
      new Match({ game: kalah, rules: {}, start: position }).play(from).last ===
      slotOfPlace(kalah, position, 0, place);
    expect((choices.length > 0 ? choices : [pit]).filter(reaches)).toEqual([pit]);
  }
});

test('the worksheet has ten questions and their answers, and the plan all its parts', async () => {
  const { player } = await openSite();
  const [sheet, key] = (await player.get(`${UNIT}?print=on`)).body
    .split('class="sheet"')[1]
    .split('class="answers"');
  expect([sheet.match(/<li>/g).length, sheet.includes('goal')]).toEqual([10, false]);
  expect([...key.matchAll(/<strong>(.*?)</g)].map(([, answer]) => textOf(answer)).join('|')).toBe(
    '5|3|10|16|14, 34|4|their pit 4|your pit 4|your pit 2|6, 5, 4, 3, 2, 1',
  );
  expect((await player.get(`${UNIT}?print=plan`)).text).toMatch(
    /Aim.*Ages8 to 12.*What you need.*0–5.*40–45.*Common mistakes/,
  );
});

test.each(Object.keys(LANGUAGES))('in %s no page of it lacks a value', async (lang) => {
  const { player } = await openSite();
  const answered = RIGHT.map((pit, index) => `step=${index + 1}&pit=${pit}`);
  for (const query of [
    ...upTo(9).map((step) => `step=${step}`),
    ...answered,
    'print=on',
    'print=plan',
  ]) {
    const { status, body } = await player.get(`${UNIT}?${query}&lang=${lang}`);
    expect([status, /undefined|NaN|\{\w+[,}]/.exec(body)?.[0]], query).toEqual([200, undefined]);
  }
});

test('the clock, the calculators, Learn and For teachers lead to it', async () => {
  const { player } = await openSite();
  for (const path of ['/learn?from=1', '/learn/oware', '/learn/kalah/course'])
    expect((await player.get(path)).body, path).toContain(`href="${UNIT}"`);
  expect((await player.get('/learn/teachers')).body).toMatch(
    /arithmetic\?print=on.*arithmetic\?print=plan/s,
  );
});

test('bad input is refused with its cause', async () => {
  const { player } = await openSite();
  for (const [query, cause] of [
    ['step=10', 'step must be from 1 to 9'],
    ['pit=13', 'pit must be from 1 to 12'],
    ['step=3&pit=3', 'pit must be one of 13, 16, 19'],
    ['step=5&pit=14', 'pit must be from 1 to 13'],
    ['step=6&pit=7', 'pit must be from 1 to 6'],
    ['step=6&pit=0', 'pit must be from 1 to 6'],
    ['print=x', 'print must be one of on, plan'],
  ]) {
    const text = expect.stringContaining(cause);
    expect(await player.get(`${UNIT}?${query}`), query).toMatchObject({ status: 400, text });
  }
});
