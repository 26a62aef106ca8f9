import { expect, test } from 'vitest';
import { textOf } from '../../support/client.js';
import { openSite } from '../../support/site.ts';
import { bytesOf, collection, hiddenField } from './samples.ts';

const WESTERN = Buffer.from('[Variant "Oware"]\n[South "Zo\xeb \x93\x80\x94"]\nD *\n', 'latin1');

/** The lines that the page shows for each encoding. */
const choicesOf = ({ body }) =>
  Object.fromEntries(
    [
      ...body.matchAll(/<pre>([^<]*)<\/pre><figcaption><button name="encoding" value="([^"]+)"/g),
    ].map(([, lines, encoding]) => [encoding, textOf(lines)]),
  );

test('a file that is not UTF-8 is refused with its line, and one press imports it as chosen', async () => {
  const { player, dump } = await openSite();
  const refused = await player.upload('/import', { file: WESTERN });
  expect([refused.status, dump().flat()]).toEqual([400, []]);
  expect(refused.text).toMatch(/line 2 is not UTF-8.*save it as UTF-8/);
  expect(choicesOf(refused)).toMatchObject({
    'windows-1252': '[South "Zoë “€”"]',
    'windows-1251': '[South "Zoл “Ђ”"]',
  });
  const held = hiddenField(refused.body, 'held');
  expect((await player.post('/import', { held, encoding: 'windows-1252' })).text).toContain(
    'Zoë “€”',
  );
});

test('the chosen encoding holds when the rest of a faulty file is imported', async () => {
  const { player } = await openSite();
  const file = Buffer.concat([WESTERN, Buffer.from('[Variant "Oware"]\nA A')]);
  const { body } = await player.upload('/import', { file, encoding: 'latin1' });
  expect((await player.post('/import', { rest: hiddenField(body, 'rest') })).text).toContain('Zoë');
});

test.each(['first', 'last'])(
  'one Windows game %s among UTF-8 ones looks right in no choice',
  async (place) => {
    const { player } = await openSite();
    const parts = [Buffer.from(collection(20, '[South "Әсел"]')), WESTERN];
    const file = Buffer.concat(place === 'first' ? parts.reverse() : parts);
    const choices = Object.values(choicesOf(await player.upload('/import', { file })));
    expect(choices).toHaveLength(6);
    for (const lines of choices) expect(lines).toMatch(/Round "0"\]\[South "(?!Әсел)/);
  },
);

test('UTF-8 just reads, whatever it starts with, and so does UTF-16 with its mark', async () => {
  const { visitor } = await openSite();
  for (const [file, name] of [
    [Buffer.from('BM club night\nSouth: Әсел\n1. D d'), 'Әсел'],
    [Buffer.from('[South "a\ufffdb"] D'), 'a\ufffdb'],
    [bytesOf('oware-utf16.ogn'), 'Café'],
  ]) {
    expect((await visitor().upload('/import', { file, game: 'oware' })).text).toContain(name);
  }
});

test.each([
  [{ file: WESTERN, encoding: 'klingon' }, 'not "klingon"'],
  [{ file: WESTERN, encoding: 'utf-8' }, 'line 2 is not UTF-8'],
  [{ file: Buffer.from('\xff\xfeD\0d', 'latin1') }, 'cannot be read as utf-16le'],
  [{ file: Buffer.from('D d', 'utf16le') }, 'not text'],
  [{ record: 'D\n{Zo\ufffd}', game: 'oware' }, 'line 2 has the sign'],
])('nothing is saved garbled: %#', async (fields, cause) => {
  const { player, dump } = await openSite();
  const { status, text } = await player.upload('/import', fields);
  expect([status, text, dump().flat()]).toEqual([400, expect.stringContaining(cause), []]);
});
