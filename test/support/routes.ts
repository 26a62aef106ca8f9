import { expect } from 'vitest';
import { SEVEN_SEEDS } from './puzzles.ts';
import { routesOf } from './router.js';

export { routesOf };

/** An address for each GET route but the assets', about the game with this id. */
export const pagesOf = (app, id) =>
  routesOf(app)
    .filter(({ method, url }) => method === 'GET' && !url.includes('*'))
    .map(({ url }) =>
      url
        .replace('/games/:id', `/games/${id}`)
        .replace(':game', 'oware')
        .replace(':idea', 'guard')
        .replace(/:[\w|:]+/g, '1'),
    );

/** The address of a new tournament of five, whose first round has one result. */
export async function cupOf(player, fields = {}) {
  const usual = {
    name: 'Cup',
    game: 'kalah',
    players: 'Ama\nKofi\nIşık\nLi\nSiti',
    system: 'swiss',
  };
  const { location } = (await player.submit('/tournaments', { ...usual, ...fields })).headers;
  await player.submit(`${location}/rounds`, { round: 1 });
  await player.submit(`${location}/results`, { round: 1, table: 1, result: 'south' });
  return location;
}

/** The same addresses, once the player has done all that it takes for each to show its page. */
export async function livePagesOf(app, player) {
  await player.start({ opponent: 'hard', seeds: 3 });
  const { id } = await player.finish();
  await player.post(`/games/${id}/review`);
  const mistake = () =>
    player
      .get('/puzzles/mistakes')
      .then(({ body }) => /\/puzzles\/mistakes\/[\w-]+\/\d+/.exec(body)?.[0]);
  await expect.poll(mistake).toBeDefined();
  const friends = (await player.start({ opponent: 'human' })).board.id;
  await player.post(`/games/${id}/share`);
  const [shared] = /\/shared\/[\w-]+/.exec((await player.get(`/games/${id}/share`)).body);
  await player.post(`/games/${friends}/details`, { south: 'Ama' });
  const cup = await cupOf(player);
  const instead = {
    ...Object.fromEntries(
      ['', '/show', '/sheet', '/standings.csv'].map((part) => [
        `/tournaments/1${part}`,
        cup + part,
      ]),
    ),
    '/new/picture.svg': '/new/picture.svg?game=kalah&field=pits&value=5',
    '/players': '/players?name=Ama',
    '/shared/1': shared,
    '/qr.svg': '/qr.svg?path=/',
    [`/games/${id}/details`]: `/games/${friends}/details`,
    '/import/progress': '/import/progress?ticket=t&polls=0',
    '/puzzles/1': `/puzzles/${SEVEN_SEEDS}`,
    '/puzzles/mistakes/1/1': await mistake(),
  };
  return [
    ...pagesOf(app, id).map((url) => instead[url] ?? url),
    `/games/${id}/study?write=on`,
    '/analysis?edit=on',
    ...['pairings', 'scoresheets', 'certificates'].map((print) => `${cup}/sheet?print=${print}`),
  ];
}
