/** The actions that end a game by agreement, or set its result under Edit. */
import { expect } from 'vitest';

const RESULTS = ['south', 'north', 'draw', 'playing'];

/** A recent game and its board: mostly as it is now, and now and then as the tab was left with it. */
async function onShow({ client, player }, tab, pick) {
  const games = player?.games.slice(-4) ?? [];
  const left = pick % 4 === 0 && games.find(({ id }) => id === tab.board?.id);
  if (left) return [left, tab.board];
  const game = games[(pick >> 2) % games.length];
  const page = game && (await client.get(`/games/${game.id}`));
  return page?.status === 200 ? [game, page.board] : [];
}

function note(game, { status }, result) {
  expect(status, 'a fault of the server').not.toBe(500);
  if (status >= 400) return false;
  return Boolean(Object.assign(game, { listed: true, saved: true, resigned: result() }));
}

export async function agree(_world, browser, tab, pick) {
  const [game, board] = await onShow(browser, tab, pick);
  if (!game) return false;
  const fields = { version: board.version, how: pick % 3 ? 'count' : 'draw' };
  const answer = await browser.client.post(`/games/${game.id}/agree`, fields);
  return note(game, answer, () => (fields.how === 'draw' ? 'draw' : answer.board.status));
}

export async function setResult(_world, browser, tab, pick) {
  const [game, board] = await onShow(browser, tab, pick);
  const result = RESULTS[(pick >> 4) % RESULTS.length];
  if (!game) return false;
  const fields = { version: board.version, result };
  const answer = await browser.client.submit(`/games/${game.id}/details`, fields);
  return note(game, answer, () => result !== 'playing' && result);
}
