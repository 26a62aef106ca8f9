import { expect, test } from 'vitest';
import { tagOf } from '../../../server/records/record.ts';
import { file, read } from '../../records/reading.ts';
import { openSite } from '../../support/site.ts';
import { buttonsOf, exportOf, formOf, paste, press } from './forms.ts';

const TEXTS = file('typed-ten-ways.txt').split('===\n');
const WHOLE = 'Read the whole game';

/** The fourth has a slip, which its refusal names. */
test('a wrong second digit is named, and is all that is wrong', async () => {
  const page = await paste((await openSite()).player, TEXTS[3], '');
  expect(page.text).toContain('line 6, move 3: pit 5 ends in pit 6, not 4');
});

// biome-ignore format: a table
test.each([
  [1, [WHOLE], 'BeAcaEdDfDbA', 'Emma', 'Dad', '9 March 2025', 'south'],
  [2, [WHOLE], 'EcCfAeBaBbCd', 'Kwame Mensah', 'Lily Brown', '14/10/2025', 'north'],
  [3, ['Kalah'], 'AaBEbDcDbAdDfD', 'Sam', 'Olivia', '', 'draw'],
  [4, [WHOLE], 'DgGcDhAaCd', "Aidan O'Neill", 'Priya Shah', 'Nov 3rd 2025', 'south'],
  [5, ['Read it like this'], 'EaDcAaCfEeFcCa', 'Chloé', 'Jean-Baptiste', '12 mai 2025', 'south'],
  [6, [], 'BeEbdFdAFBe', 'María José', 'el abuelo Paco', '6 de enero de 2026', 'playing'],
  [7, [WHOLE], 'CbEfAaEaCfBe', 'Lucía', 'Andrés', '20/02/2026', 'north'],
  [8, [WHOLE], 'AgHaEiIeGc', 'Ахметов Данияр, 5 «А»', 'Иванова Маша, 5 «Б»', '15 марта 2025', 'north'],
  [9, [WHOLE], 'BcaEdBaAbDeC', 'Миша', 'папа', '7.08.25', 'north'],
  [10, [], 'HfEcCaGiHbFi', 'Айгерим', 'Тимур', '02.12.2025', 'draw'],
])('text %i is saved by pressing %j and tapping its pieces', async (number, presses, moves, south, north, date, result) => {
  const { player, rows } = await openSite();
  let page = await paste(player, TEXTS[number - 1].replace('3. 54 88', '3. 45 88'), '');
  for (const start of presses)
    page = await press(player, page, buttonsOf(page).find(({ label }) => label.startsWith(start))?.label);
  for (const [field, value] of Object.entries({ south, north, date }))
    if (formOf(page)[field] !== value) page = await press(player, page, `${field}:${value}`);
  const saved = read(await exportOf(player, await press(player, page, 'Save the game', { result })));
  const names = ['South', 'North'].map((side) => tagOf(saved.notes, side));
  expect([saved.match.letters, names, saved.status]).toEqual([moves, [south, north], result]);
  expect(rows('games').filter((game) => game.moves)).toHaveLength(1);
});
