import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openDatabase } from '../../server/store/database.ts';
import { IMPORTS } from '../../server/store/migrations/5/imports.ts';
import { MIGRATIONS } from '../../server/store/migrations/index.ts';
import { ENGLISH } from '../../server/words/words.ts';
import { scratchFolder } from '../support/folders.ts';
import { fixture } from '../support/vectors.js';

const slip = (cause) => [
  {
    code: 'record.slip',
    cause: { code: 'record.move', line: 2, move: 3, cause },
    rest: 'Kofi "won"',
  },
  { code: 'record.go-on' },
];
const NO_MOVE = 'Stopped at line 2, move 3: something there is not a move.';

test.each([
  [
    slip({ code: 'move.empty', move: 'E', side: { code: 'side.south' } }),
    'Stopped at line 2, move 3: South plays E, which is empty.',
  ],
  [slip({ code: 'record.stray-word', word: '"Kofi"', example: '(Kofi won)' }), NO_MOVE],
  [
    slip({
      code: 'record.word-or-move',
      word: '"Kofi"',
      move: '"a"',
      example: '(Kofi)',
      other: '(a Kofi)',
    }),
    NO_MOVE,
  ],
  [[{ code: 'notice.imported' }, { code: 'record.go-on' }], 'Imported.'],
])('schema 5 takes a player’s text out of the notice %j', (notice, told) => {
  const dataDir = scratchFolder();
  copyFileSync(fixture('schemas/4.db'), join(dataDir, 'mancala.db'));
  const released = MIGRATIONS.slice(0, 4);
  const old = openDatabase(dataDir, released);
  old.prepare('UPDATE games SET notice = ?').run(JSON.stringify(notice));
  old.close();

  const db = openDatabase(dataDir, [...released, [IMPORTS]]);
  const [stored, ...others] = db.prepare('SELECT DISTINCT notice FROM games').pluck().all();
  db.close();
  expect([JSON.parse(stored).map(ENGLISH.tell), others]).toEqual([
    [told, 'Go on by tapping pits, for both sides.'],
    [],
  ]);
  expect(stored).not.toContain('Kofi');
});
