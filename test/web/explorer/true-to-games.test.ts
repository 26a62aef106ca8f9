import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parseSetup } from '../../../server/games/games.ts';
import { oware } from '../../../server/games/oware.ts';
import { Match } from '../../../server/rules/match.ts';
import { formatPosition } from '../../../server/rules/notation.ts';
import { pick, seededRandom } from '../../../server/rules/random.ts';
import { makeSetup } from '../../../server/rules/setup.ts';
import { backUp } from '../../../server/store/upkeep/backup.ts';
import { restore } from '../../../server/store/upkeep/restore.ts';
import { scratchFolder } from '../../support/folders.ts';
import { openSite } from '../../support/site.ts';
import { fixture } from '../../support/vectors.js';
import { codeFor } from '../../support/you.ts';
import { rowsOn } from './rows.ts';

const dataOf = async (player) => JSON.parse((await player.get('/you/data')).body);
const playRules = ({ rules }) => rules.replace(/&?board=random/, '');
const meeting = (game) => playRules(game).replace('repetition=both-rows', '');

/** The explorer agrees with a plain replay of the player's download, at positions drawn from it. */
async function expectTrue(player, random, draws = 3) {
  const games = (await dataOf(player)).games.map((game) => ({
    ...game,
    match: new Match(parseSetup(game), game.moves),
  }));
  const counted = games.filter(({ listed, analysis }) => listed && !analysis);
  let rows = 0;
  for (let drawn = 0; drawn < draws && games.length > 0; drawn++) {
    const from = pick(games, random);
    const position = formatPosition(
      pick(from.match.moves.slice(0, drawn ? Infinity : 2), random)?.before ??
        from.match.setup.start,
    );
    const expected = {};
    for (const game of counted.filter(
      (each) => each.game === from.game && meeting(each) === meeting(from),
    )) {
      const played = [...game.moves].filter(
        (_, ply) => formatPosition(game.match.moves[ply].before) === position,
      );
      for (const letter of new Set(played)) {
        expected[letter] = [
          true,
          ...['south', 'draw', 'north'].map((status) => game.status === status),
        ].map((counts, at) => (expected[letter]?.[at] ?? 0) + Number(counts));
      }
    }
    const page = await player.get(
      `/analysis?explore=on&game=${from.game}&position=${position}&${playRules(from)}`,
    );
    expect([page.status, rowsOn(page)], position).toEqual([200, expected]);
    rows += Object.keys(expected).length;
  }
  return rows;
}

function randomRecord(random) {
  const match = new Match(makeSetup(oware));
  do match.play(pick(match.legalPits().slice(-2), random));
  while (!match.over && random() < 0.93);
  const result = match.over ? '*' : pick(['1-0', '0-1', '1/2-1/2', '*'], random);
  return `[Variant "Oware"][Round "${random()}"][Result "${result}"] ${match.letters} ${result}\n`;
}

test('through moves, undo, imports, deletes, merges and a restore, it agrees with a plain replay', async () => {
  const random = seededRandom(27);
  const { player, visitor, dataDir } = await openSite({ thinkMs: 2 });
  const bring = (who) =>
    who.submit('/import', { record: [1, 2, 3].map(() => randomRecord(random)).join('') });
  const move = () => player.move(player.board.playable.at(-1));
  const anyGame = async () => pick((await dataOf(player)).games, random).id;
  const acts = [
    move,
    move,
    move,
    () => player.act('undo'),
    () => player.act('resign'),
    () =>
      player.start({
        game: 'oware',
        opponent: pick(['human', 'easy'], random),
        repetition: pick(['any', 'any', 'both-rows'], random),
      }),
    () => bring(player),
    () => player.submit('/analysis', { game: 'oware', moves: 'Ff' }),
    async () =>
      player.submit(`/games/${await anyGame()}/details`, {
        result: pick(['north', 'draw'], random),
      }),
    async () => player.submit(`/games/${await anyGame()}/delete`),
    async () =>
      player.submit(`/imports/${pick((await dataOf(player)).imports, random)?.id ?? 1}/delete`),
    async () => {
      const phone = visitor();
      await bring(phone);
      await expectTrue(phone, random);
      await phone.submit('/you/recover', { code: await codeFor(player) });
    },
  ];
  let rows = 0;
  for (let step = 0; step < 120; step++) {
    await player.get('/?game=oware');
    await pick(acts, random)();
    rows += await expectTrue(player, random);
  }
  expect(rows).toBeGreaterThan(300);

  const [copy, elsewhere] = [join(scratchFolder(), 'copy.db'), scratchFolder()];
  backUp(dataDir, copy);
  restore(elsewhere, copy);
  const restored = Object.assign((await openSite({ dataDir: elsewhere })).player, {
    cookie: player.cookie,
  });
  expect(await expectTrue(restored, random, 20)).toBeGreaterThan(15);
});

test.each([1, 2, 3])('the games of schema %i are in it', async (version) => {
  const dataDir = scratchFolder();
  copyFileSync(fixture(`schemas/${version}.db`), join(dataDir, 'mancala.db'));
  const { player } = await openSite({ dataDir });
  player.cookie = JSON.parse(readFileSync(fixture(`schemas/${version}.json`), 'utf8')).cookie;
  expect(await expectTrue(player, seededRandom(version), 20)).toBeGreaterThan(5);
});
