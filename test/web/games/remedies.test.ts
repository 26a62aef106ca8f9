import { expect, test } from 'vitest';
import { file, read, readAll } from '../../records/reading.ts';
import { openSite } from '../../support/site.ts';
import { buttonsOf, exportOf, formOf, paste, press } from './forms.ts';
import { bytesOf } from './samples.ts';

const LIKE = 'Read it like this';
const TAGS = '[Variant "Oware"]\n';

/** For each refusal: what is marked, and the games that each of its buttons gives. */
test.each([
  [
    '1 4 4\n2 5 4',
    'oware',
    '1 4 4',
    { 'They are move numbers': 'DdEd', 'They are all moves': 'AdDbEd' },
  ],
  [
    'Cup\r\n"1";"4";"4"\r\n"2";"5";"4"',
    'oware',
    '"1";"4";"4"',
    { 'They are move numbers': 'DdEd', 'They are all moves': 'AdDbEd' },
  ],
  [
    'A a B b\n\nC c D d',
    'oware',
    'C',
    { 'It is one game': 'AaBbCcDd', 'Another game begins here': 'AaBb CcDd' },
  ],
  [
    'Monday\nAaBb\nTuesday\nCcDd',
    'oware',
    'C',
    { 'It is one game': 'AaBbCcDd', 'Another game begins here': 'AaBb CcDd' },
  ],
  [
    '4-4-4-4-4-4-4-4-4-4-4-4-3-1-S 1 3-1',
    'kalah',
    '3-1',
    { 'They are moves': 'Aca', 'It is the score': 'A' },
  ],
  ['4 4 5-1', 'oware', '5-1', { 'They are moves': 'DdEa', 'It is the score': 'Dd' }],
  [
    `${TAGS}1. D d 2. E; a`,
    'oware',
    '1. D d 2. E; a',
    { 'They are moves': 'DdEa', 'It is a comment': 'DdE' },
  ],
  [
    '4-4-4-4-4-4-6-4-4-4-4-2-0-0-N 11',
    'oware',
    '11',
    { [`${LIKE} 4-6-4-4-4-4-2-0-0-N e`]: 'e', [`${LIKE} 4-6-4-4-4-4-2-0-0-N a`]: 'a' },
  ],
  ['1. D d well played 2. E a', 'oware', 'well', { [`${LIKE} 1. D d {well played}`]: 'DdEa' }],
  [
    '1. D d\n2. E a nice move',
    'oware',
    'nice',
    { [`${LIKE} 2. E a {nice move}`]: 'DdEa', [`${LIKE} 2. E {a nice move}`]: 'DdE' },
  ],
  ['Played: 5 2 6', 'oware', 'Played:', { [`${LIKE} {Played:} 5 2 6`]: 'EbF' }],
  [
    '3 6\nthen 2\n1',
    'kalah',
    'then 2',
    { [`${LIKE} {then} 2`]: 'CFba', [`${LIKE} {then 2}`]: 'CFa' },
  ],
  [
    'Year 5 club\n4 4',
    'oware',
    'Year 5 club',
    { [`${LIKE} {Year} 5 {club}`]: 'EdD', [`${LIKE} {Year 5 club}`]: 'Dd' },
  ],
  ['1. D d 2. Е a', 'oware', 'Е', { [`${LIKE} 1. D d 2. E`]: 'DdEa' }],
  [
    '1. D d 2. E с ошибкой',
    'oware',
    'с',
    { [`${LIKE} 1. D d 2. E c`]: 'DdEc', [`${LIKE} 1. D d 2. E {с ошибкой}`]: 'DdE' },
  ],
  ['362', 'kalah', '362', { [`${LIKE} 3 6 2`]: 'CFb' }],
  ['3 6 2. 1', 'kalah', '2', { [`${LIKE} 3 6 2`]: 'CFba' }],
  ['4/4/5/1', 'oware', '/4/5/1', { 'They are moves': 'DdEa' }],
  [
    '1- 4 4\n2- 5 4',
    'oware',
    '1- 4 4',
    { 'They are move numbers': 'DdEd', 'They are all moves': 'AdDbEd' },
  ],
  ['1. D d 2. D a', 'oware', 'D', {}],
])('%j', async (record, game, marked, outcomes) => {
  const { visitor } = await openSite();
  const page = await paste(visitor(), record, game);
  expect([page.status, /<mark>(.*?)<\/mark>/.exec(page.body)[1].replaceAll('&quot;', '"')]).toEqual(
    [400, marked],
  );
  const remedies = (answer) =>
    buttonsOf({ body: /id="remedies".*?<\/div>/s.exec(answer.body)?.[0] ?? '' });
  const found = {};
  for (const { label } of remedies(page)) {
    const player = visitor();
    let answer = await press(player, page, label);
    // A text may have a second fault, with one way out.
    if (answer.status === 400) answer = await press(player, answer, remedies(answer)[0].label);
    if (formOf(answer)) answer = await press(player, answer, 'Save the game');
    expect(answer.status, label).toBe(303);
    found[label] = readAll((await player.get('/export/1')).body)
      .map(({ match }) => match.letters)
      .join(' ');
  }
  expect(found).toEqual(outcomes);
});

test.each([
  'Ann 4\nBo 4\nAnn 5\nBo 1',
  'South: 4\nNorth: 4\nSouth: 5\nNorth: 1',
  'Move 1: 4 4\nMove 2: 5 1',
])('one press mends every line of %j', async (record) => {
  const { player } = await openSite();
  const page = await paste(player, record);
  const { label } = buttonsOf(page).find((button) => button.label.startsWith(LIKE));
  expect((await press(player, page, label)).text).toContain('4 moves were read');
});

test('a file that seems cut off is imported as it stands, with its result', async () => {
  const { player } = await openSite();
  const cut = Buffer.from(file('playok-game.pgn').replace(/ 9\. .*/s, ''));
  const page = await player.upload('/import', { file: cut, view: 'study', check: 'on' });
  expect(page.text).toContain('seems to be cut off');
  expect(
    read(await exportOf(player, await press(player, page, 'Import it as it stands'))),
  ).toMatchObject({
    status: 'south',
    match: { moves: { length: 16 } },
  });
  expect((await player.upload('/import', { file: cut, cut: 'keep' })).status).toBe(200);
});

test('a typed file in a Windows encoding is checked once its encoding is chosen', async () => {
  const { player } = await openSite();
  const fields = { file: bytesOf('cp1251-moves.txt'), game: 'toguz-kumalak', check: 'on' };
  const page = await press(
    player,
    await player.upload('/import', fields),
    'Import as Cyrillic (1251)',
  );
  expect(formOf(page).record).toContain('х');
});

/** Each piece of advice in words, and the text of someone who has followed it. */
test.each([
  ['Played: 5 2 6', 'Put words in brackets', '(Played:) 5 2 6', 'EbF'],
  ['4 4\nthen 5', 'Put words in brackets', '4 4\n(then) 5', 'DdE'],
  [
    'Monday\nAaBb\nTuesday\nCcDd',
    'write * at the end of line 2',
    'Monday\nAaBb *\nTuesday\nCcDd',
    'AaBb CcDd',
  ],
  ['AaBb\n\nCcDd', 'number all of its moves', '1. Aa 2. Bb\n\n3. Cc 4. Dd', 'AaBbCcDd'],
  ['1,4,4\n2,5,4', 'Put a dot after each move number', '1.,4,4\n2.,5,4', 'DdEd'],
  ['1,4,4\n2,5,4', 'put all the moves on one line', '1,4,4,2,5,4', 'AdDbEd'],
  ['4451', 'Put spaces between moves', '4 4 5 1', 'DdEa'],
  ['4 4 5-1', 'Put spaces between moves', '4 4 5 1', 'DdEa'],
  ['4 4 5. 1', 'a move has none', '4 4 5 1', 'DdEa'],
  [`${TAGS}1. D d 2. E; a`, 'Take the semicolon out', `${TAGS}1. D d 2. E a`, 'DdEa'],
  [`${TAGS}1. D d 2. E; a`, 'in curly brackets', `${TAGS}1. D d 2. E {a}`, 'DdE'],
  [
    '[Result "1-0"] 1. D d 2.',
    'write the result after the last one',
    '[Result "1-0"] 1. D d 2. 1-0',
    'Dd',
  ],
  ['D d Е', 'on a Latin keyboard', 'D d E', 'DdE'],
])('%j: %s', async (record, advice, followed, games) => {
  const { player } = await openSite();
  expect((await paste(player, record)).text).toContain(advice);
  expect(
    readAll(followed, 'oware')
      .map(({ match }) => match.letters)
      .join(' '),
  ).toBe(games);
});
