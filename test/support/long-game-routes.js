import { gameById } from '../../dist/games/games.js';
import { Match } from '../../dist/rules/match.js';
import { makeSetup } from '../../dist/rules/setup.js';
import { longGame } from './long-game.js';
import { routesOf } from './router.js';

const game = 'cross-wari';

/** Gives a player `count` games of one long line, and returns what it takes to ask about them. */
export async function withLongGames(player, length, count) {
  const moves = longGame(length, 1, game);
  const record = (round) =>
    `[Variant "Cross-Wari"][South "Ama"][North "Kofi ${round}"]\n${moves} {The end}*\n`;
  const file = Buffer.from(Array.from({ length: count }, (_, round) => record(round)).join(''));
  await player.upload('/import', { file });
  const ids = JSON.parse((await player.get('/you/data')).body).games.map(({ id }) => id);
  await player.post(`/games/${ids[0]}/share`);
  const [, key] = /\/shared\/([\w-]+)/.exec((await player.get(`/games/${ids[0]}/share`)).body);
  const [pit] = new Match(makeSetup(gameById(game)), moves).legalPits();
  return { ids, key, moves, pit };
}

/**
 * Every page of the site, and every change to a game, read from the router so that a new one joins
 * by itself. Each is asked about the end of the game. A change takes the next of the spare games.
 */
export function gameRequests(app, player, { ids: [id, ...spare], key, moves, pit }) {
  const at = moves.length;
  const fields = { game, at, ply: at, pit, name: 'Ama', version: 0, how: 'count' };
  const late = new URLSearchParams(fields);
  const queries = {
    '/analysis': [`${late}&moves=${moves}`],
    '/games/:id/sheet': [Array.from({ length: 20 }, (_, back) => `at=${at - back}`).join('&')],
    '/games/:id/study': [late, `${late}&explore=on`],
    '/games/:id/export': ['review=on'],
  };
  const pathOf = (url, own) =>
    url
      .replace(/(?<=(games|mistakes)\/):id/, own)
      .replace(':key', key)
      .replace(':game', game)
      .replace(':idea', 'guard')
      .replace(/:[\w|:]+/g, '1');
  const routes = routesOf(app);
  const pages = routes
    .filter(({ method, url }) => method === 'GET' && !url.includes('*'))
    .flatMap(({ url }) =>
      ['', ...(queries[url] ?? [late])].map((query) => ({
        name: `GET ${url}`,
        send: () => player.get(`${pathOf(url, id)}?${query}`),
      })),
    );
  const changes = routes
    .filter(({ method, url }) => method === 'POST' && url.startsWith('/games/:id/'))
    .map(({ url }) => ({
      name: `POST ${url}`,
      send: () => player.post(pathOf(url, spare.pop()), fields),
    }));
  // A review goes on working after its answer.
  const isReview = ({ name }) => Number(name.endsWith('/review'));
  return { pages, changes: changes.sort((a, b) => isReview(a) - isReview(b)) };
}
