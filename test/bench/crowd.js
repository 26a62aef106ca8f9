/** What one heavy user does to everyone else on a server. */
import { setTimeout as sleep } from 'node:timers/promises';
import { GAMES, gameById } from '../../dist/games/games.js';
import { HOUSE_RULES } from '../../dist/rules/house-rules.js';
import { MOST_MOVES } from '../../dist/rules/line.js';
import { Match } from '../../dist/rules/match.js';
import { makeSetup } from '../../dist/rules/setup.js';
import { longGame } from '../support/long-game.js';
import { cpuMs, scratchFolder } from './load.js';
import { expecting, watchedServer } from './watched-server.js';

const MOVES = [...longGame(200)].join('       ');
let files = 0;

/** Games that no other file has. 5,000 of them are at the limits on bytes and moves. */
const collection = (games, body = MOVES) => {
  const game = (round) => `[Variant "Cross-Wari"][South "${files} ${round}"]\n1. ${body} *\n`;
  files++;
  return Buffer.from(Array.from({ length: games }, (_, round) => game(round)).join(''));
};

const timed = async (work) => {
  const started = performance.now();
  await work();
  return Math.round(performance.now() - started);
};

async function longAnalysis({ watch, download }) {
  const game = gameById('toguz-kumalak');
  const moves = longGame(MOST_MOVES - 1, 1, game.id);
  const match = new Match(makeSetup(game), moves);
  const lines = [];
  while (lines.length < 20) {
    const { pit: played } = match.lastMove;
    match.undo();
    const pit = match.legalPits().find((other) => other !== played);
    if (pit) lines.push(match.moves.length + match.trying(pit, () => match.letters.at(-1)));
  }
  const path = `/analysis?game=${game.id}&moves=${moves}&lines=${lines.join('.')}`;
  await download({ cookie: '' }, `/analysis?game=${game.id}&moves=A`);
  for (const visit of ['the first time', 'again']) {
    await watch(`10,000 moves with 20 late side lines, ${visit}`, () =>
      download({ cookie: '' }, path),
    );
  }
}

async function takingTurns({ server, watch, visitor }) {
  const small = () => expecting(200, visitor().upload('/import', { file: collection(50) }));
  await small();
  await watch('35 imports of 50 games at once', async () => {
    const before = cpuMs(server.child);
    await Promise.all(Array.from({ length: 35 }, small));
    return `all saved, for ${Math.round((cpuMs(server.child) - before) / 35)} ms of CPU each`;
  });

  const player = visitor();
  await player.get('/import');
  await watch('A large import, cancelled after a second', async () => {
    const body = new FormData();
    body.append('file', new Blob([collection(5000)]));
    const init = { method: 'POST', body, headers: { cookie: player.cookie } };
    const signal = AbortSignal.timeout(1000);
    await fetch(new URL('/import', server.address), { ...init, signal }).catch(() => {});
    const before = cpuMs(server.child);
    await sleep(8000);
    const { games } = JSON.parse((await player.get('/you/data')).body);
    return `${games.length} games saved, and ${cpuMs(server.child) - before} ms of CPU after it`;
  });

  await watch('A large import sent twice', async () => {
    const alone = await timed(small);
    const file = collection(5000);
    const both = [1, 2].map(() => expecting(200, player.upload('/import', { file })));
    await sleep(1000);
    const beside = await timed(small);
    await Promise.all(both);
    return `another player’s 50 games took ${beside} ms, against ${alone} alone`;
  });
}

async function wrongFiles({ watch, visitor }) {
  const wrong = {
    'A 7 MB CSV that is no record': '1042,Accra,2026-01-05,19.99,paid\n'.repeat(220_000),
    '8 MB of bare letters': 'DdEaAeFb'.repeat(2 ** 20),
  };
  for (const [name, text] of Object.entries(wrong)) {
    const fields = { file: Buffer.from(text), game: 'oware' };
    await watch(name, () =>
      expecting(400, visitor().upload('/import', fields)).then(() => 'refused'),
    );
  }
}

async function everyRuleSet({ watch, visitor }) {
  const setups = GAMES.flatMap(({ id, houseRules }) =>
    houseRules
      .filter((field) => field !== 'board')
      .reduce(
        (all, field) =>
          all.flatMap((setup) => HOUSE_RULES[field].map((value) => ({ ...setup, [field]: value }))),
        [{ game: id }],
      ),
  );
  await watch(`Expert under ${setups.length} rule sets`, async () => {
    const opening = (setup) =>
      expecting(
        200,
        visitor().start({
          ...setup,
          opponent: 'expert',
          first: 'north',
          seeds: setup.game === 'kalah' ? 6 : '',
        }),
      );
    for (const setup of setups) await Promise.all([opening(setup), opening(setup)]);
    return 'played';
  });
  await watch('Then four large imports at once', async () => {
    const large = () => expecting(200, visitor().upload('/import', { file: collection(5000) }));
    await Promise.all(Array.from({ length: 4 }, large));
    return 'all saved';
  });
}

async function noCookie({ watch, visitor }) {
  await watch('Imports of 8 MB from one address with no cookie', async () => {
    const send = () =>
      visitor().upload('/import', { file: collection(8, `A {${'x'.repeat(1e6)}}`) });
    let saved = 0;
    while (saved < 20 && (await send()).status === 200) saved++;
    return `${saved} saved before the first refusal`;
  });
}

export async function crowd() {
  const parts = { longAnalysis, takingTurns, wrongFiles, everyRuleSet, noCookie };
  for (const [name, part] of Object.entries(parts)) {
    if (process.env.ONLY && process.env.ONLY !== name) continue;
    const site = await watchedServer(scratchFolder(), { RATE_LIMIT: '', ENDGAME_SEEDS: '' });
    try {
      await part(site);
    } finally {
      await site.server.stop();
    }
  }
}
