import { expect, test } from 'vitest';
import { file, read, readAll } from '../../records/reading.ts';
import { openSite } from '../../support/site.ts';
import { buttonsOf, exportOf, formOf, movesRead, paste, press } from './forms.ts';
import { bytesOf } from './samples.ts';

const LIKE = 'Read it like this';
const WHOLE = 'Read the whole game, with the words set aside';
const TAGS = '[Variant "Oware"]\n';

const remedies = (answer) =>
  buttonsOf({ body: /id="remedies".*?<\/div>/s.exec(answer.body)?.[0] ?? '' });
const offersOf = (answer) => remedies(answer).map(({ label }) => label);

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
  expect(offersOf(page)).toEqual([`${WHOLE} 4 4 5 1`]);
  expect(movesRead(await press(player, page, offersOf(page)[0]))).toBe('4 4 5 1');
});

test.each([
  ['1º Lucía 3, Andrés 2\n2º Lucía 5, Andrés 6', 'oware', '{ Lucía, Andrés } 1. C b 2. E f *'],
  [
    'Emma 2\nDad 5\nEmma 1\nDad 3, then 1\nEmma 5',
    'kalah',
    '{ Emma, Dad } 1. B e 2. A c { then } a 3. E *',
  ],
  ['Emma 2\nDad 5\nEmma 1\nDad 4 took 2!', 'kalah', '{ Emma, Dad } 1. B e 2. A d { took 2! } *'],
  ['Emma v Ed\nEmma 4, Ed 4, Emma 5, Ed 1', 'oware', '"*"] 1. D d 2. E a *'],
  [
    'Миша: 2\nпапа: 3, 1\nМиша: 5\nВыиграл папа, счёт 4:3',
    'kalah',
    '1. B c a 2. E { Выиграл папа, счёт 4:3 } *',
  ],
  ['Emma 2\nDad 5', 'kalah', '{ Emma, Dad } 1. B e *'],
  ['Миша: 2\nпапа: 3, 1', 'kalah', '{ Миша, папа } 1. B c a *'],
  ['1º Lucía 3, Andrés 2', 'oware', '{ Lucía, Andrés } 1. C b *'],
  ['1) 5, 3\n2) 3, 6 captures 2\n3) 1, 5', 'oware', '{ captures 2 } 3. A e *'],
])('the only offer for %j keeps its moves, and no name among them', async (record, game, moves) => {
  const { player } = await openSite();
  const page = await paste(player, record, game);
  expect(offersOf(page)).toEqual([expect.stringContaining(WHOLE)]);
  const check = await press(player, page, offersOf(page)[0]);
  expect(await exportOf(player, await press(player, check, 'Save the game'))).toContain(moves);
});

test('names with a slip under them are left out, and the slip is then named', async () => {
  const { player } = await openSite();
  const page = await paste(player, 'Emma 4\nDad 4\nEmma 4\nDad 1');
  expect(offersOf(page)).toEqual(['Leave out the names before the moves Emma, Dad']);
  expect((await press(player, page, offersOf(page)[0])).text).toContain(
    'line 3, move 2: South plays 4, which is empty',
  );
});

test('a game is not read whole if a name would move for both sides', async () => {
  const page = await paste((await openSite()).player, 'Ann 4\nBo 4\nBo 5\nAnn 1');
  expect(offersOf(page)).toEqual(['Leave out the names before the moves Ann, Bo']);
});

test.each([
  ['2 3 1 5\nВыиграл папа, счёт 4:3', 'kalah', 'Выиграл папа, счёт 4:3'],
  ['1. D d\n2. E b Chloé a pris 2 graines', 'oware', 'Chloé a pris 2 graines'],
])('no offer for %j leaves a number of the remark behind', async (record, game, remark) => {
  const page = await paste((await openSite()).player, record, game);
  expect(offersOf(page)).toEqual([expect.stringContaining(`{${remark}}`)]);
  expect(page.text).toContain('Words in brackets, curly or round, are kept as a comment.');
});

test('a number is quoted as it was typed, and a score is not made into moves', async () => {
  const page = await paste((await openSite()).player, '2 3 1 5 4:3', 'kalah');
  expect([page.text, offersOf(page)]).toEqual([expect.stringContaining('"4:" is not written'), []]);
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

test('a last number that is legal both as a move and as a remark is left to the player', async () => {
  const { player } = await openSite();
  const page = await paste(player, 'Emma 2\nDad 5\nEmma 1\nDad 3, then 1', 'kalah');
  const asked = await press(player, page, 'Leave out the names before the moves Emma, Dad');
  expect(offersOf(asked)).toEqual([`${LIKE} 3, {then} 1`, `${LIKE} 3, {then 1}`]);
});
