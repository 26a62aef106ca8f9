import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openSite } from '../../support/site.ts';
import { codeFor, fieldsOf, gamesOf, lose, press } from '../../support/you.ts';

const BROWSERS = 3;

/** The model: a browser or a code leads to a player, and a player is a list of games. */
class World {
  /** Every code that was ever made, and its player while it is good. */
  codes = new Map();

  constructor(visitor) {
    this.browsers = Array.from({ length: BROWSERS }, () => ({ client: visitor() }));
  }

  codeOf(player) {
    return player && [...this.codes.keys()].find((code) => this.codes.get(code) === player);
  }

  endCodes(player) {
    for (const [code, owner] of this.codes) if (owner === player) this.codes.set(code, undefined);
  }

  /** All that led to `from` now leads to `into`, or nowhere. */
  replace(from, into) {
    into?.push(...from);
    for (const [code, owner] of this.codes) if (owner === from) this.codes.set(code, into);
    for (const browser of this.browsers) if (browser.player === from) browser.player = into;
  }
}

const ACTS = {
  async play(_world, browser) {
    browser.player ??= [];
    browser.player.push(await lose(browser.client));
  },

  async code(world, browser, pick) {
    const out = pick % 3 === 0;
    browser.player ??= [];
    world.endCodes(browser.player);
    world.codes.set(await codeFor(browser.client, out ? { others: 'out' } : {}), browser.player);
    for (const other of world.browsers) {
      if (out && other !== browser && other.player === browser.player) other.player = undefined;
    }
  },

  async recover(world, browser, pick) {
    const code = [...world.codes.keys()].slice(-4)[pick % Math.min(4, world.codes.size)] ?? 'NONE';
    const [here, owner] = [browser.player, world.codes.get(code)];
    const page = await press(browser.client, '/you/recover', { code });
    expect(page.status).toBe(owner ? 200 : 400);
    if (!owner) return;
    const left = here !== owner && world.codeOf(here);
    if (here && here !== owner && !left) world.replace(here, owner);
    browser.player = owner;
    browser.offer = left && { left, page };
    if (left) expect(page.text).toContain(`Merge, and move ${here.length} game`);
    else expect(page.body).not.toContain('/you/merge');
  },

  async merge(world) {
    const browser = world.browsers.find(({ offer }) => offer) ?? world.browsers[0];
    const { offer, player, client } = browser;
    const other = offer && world.codes.get(offer.left);
    const joins = player && other && other !== player;
    if (!offer) return;
    const { notice } = await press(client, '/you/merge', fieldsOf(offer.page, '/you/merge'));
    expect(notice).toContain(joins ? 'Done' : 'Nothing was merged');
    if (joins) world.replace(other, player);
    browser.offer = undefined;
    return joins;
  },

  async forget(world, browser) {
    const kept = world.codeOf(browser.player) ? 'still on the server' : 'has been deleted';
    const { notice } = await press(browser.client, '/you/forget');
    expect(notice).toContain(browser.player ? kept : 'not signed in');
    browser.player = undefined;
  },

  async delete(world, browser) {
    const { notice } = await press(browser.client, '/you/delete');
    expect(notice).toContain(browser.player ? 'has been deleted' : 'not signed in');
    if (browser.player) world.replace(browser.player, undefined);
  },
};

const steps = fc.array(
  fc.tuple(
    fc.constantFrom(...Object.keys(ACTS), 'play', 'code', 'code', 'recover', 'recover', 'recover'),
    fc.nat(BROWSERS - 1),
    fc.nat(11),
  ),
  { minLength: 30, maxLength: 60 },
);

test('whatever is done in whichever browser, each reaches its own games, and no others are kept', async () => {
  const { visitor, db, rows } = await openSite();
  let merges = 0;
  const holds = fc.asyncProperty(steps, async (sequence) => {
    db.exec('DELETE FROM players');
    const world = new World(visitor);
    for (const [act, index, pick] of sequence) {
      if (await ACTS[act](world, world.browsers[index], pick)) merges++;
      for (const browser of world.browsers) {
        if (!browser.player) browser.offer = undefined;
        expect(await gamesOf(browser.client)).toEqual((browser.player ?? []).toSorted());
      }
      const reached = [...world.codes.values(), ...world.browsers.map(({ player }) => player)];
      const players = [...new Set(reached.filter(Boolean))];
      expect(rows('players')).toHaveLength(players.length);
      expect(
        rows('games')
          .map(({ id }) => id)
          .sort(),
      ).toEqual(players.flat().sort());
      expect(rows('results').reduce((sum, { total }) => sum + total, 0)).toBe(
        players.flat().length,
      );
    }
    for (const [code, player] of world.codes) {
      const browser = visitor();
      expect((await browser.submit('/you/recover', { code })).status).toBe(player ? 303 : 400);
      expect(await gamesOf(browser)).toEqual((player ?? []).toSorted());
    }
  });
  await fc.assert(holds, { seed: 9, numRuns: 12, endOnFailure: true });
  expect(merges).toBeGreaterThan(3);
});
