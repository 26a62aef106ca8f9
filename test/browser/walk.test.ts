import { expect, test } from 'vitest';
import { seededRandom } from '../../server/rules/random.ts';
import { fingerOn, runToLeave, visit } from '../support/browser.ts';
import { firstLook } from '../support/reviews.ts';
import { cupOf } from '../support/routes.ts';
import { inPage, typeIn } from './walk-in-page.js';

/** For a longer walk, or others: WALK_STEPS=1000 WALK_SEEDS=2,3 npx vitest run test/browser/walk */
const STEPS = Number(process.env.WALK_STEPS ?? 250);
const SEEDS = (process.env.WALK_SEEDS ?? '1').split(',').map(Number);
const SLOW_MS = 250;

/** A player on a small phone, who presses what they have pressed least, and not always once. */
class Walker {
  /** What has been done, in words. */
  trail = [];
  /** How often each kind of control has been pressed, and each kind of page seen. */
  tried = new Map();
  /** An address for each kind of page that any page has linked to. */
  links = new Map();
  /** The game that each entry of the history has shown. */
  games = new Map();
  /** The entries that a browser will not go back to, since they answered a POST. */
  posted = new Set();
  /** The POSTs that the server has accepted. */
  posts = 0;
  sowings = 0;

  constructor({ page, rows, app }, finger, network, random) {
    Object.assign(this, { page, rows, finger, network, random });
    app.server.on('request', ({ method, url }, response) =>
      response.on('close', () => {
        const onlyShows = url.startsWith('/import') && response.statusCode === 200;
        if (method === 'POST' && response.statusCode < 400 && !onlyShows) this.posts++;
      }),
    );
    page.on('download', () => page.evaluate('walk.stay()').catch(() => {}));
    page.on('response', (answer) => {
      const request = answer.request();
      if (request.isNavigationRequest()) this.cameByPost = request.method() === 'POST';
    });
  }

  get story() {
    return `after:\n${this.trail.slice(-8).join('\n')}\n`;
  }

  count(kind) {
    this.tried.set(kind, (this.tried.get(kind) ?? 0) + 1);
  }

  leastTried(kinds) {
    const odds = (kind) => (this.tried.get(kind) ?? 0) + 1.5 * this.random();
    return kinds.map((kind) => [odds(kind), kind]).sort(([a], [b]) => a - b)[0][1];
  }

  /** Lasts until the end of the step, which switches the network's tools off again. */
  async slowLink() {
    const free = { offline: false, downloadThroughput: -1, uploadThroughput: -1 };
    await this.network.send('Network.enable');
    await this.network.send('Network.emulateNetworkConditions', { ...free, latency: SLOW_MS });
  }

  /** Playwright is slow to pass a large value, and quick to pass its text. */
  async ask(question) {
    return JSON.parse(
      await this.page.evaluate(`(async () => JSON.stringify(await walk.${question}))()`),
    );
  }

  /** A page that is being left never answers, so the next one is asked. */
  async arrival() {
    return (await runToLeave(this.page, () => walk.answered())) ?? this.arrival();
  }

  /** Waits for any answer, and returns what a screen reader is told if that is still being sown. */
  async answered() {
    // A key is handled after any tap before it, and this one does nothing.
    await this.page.keyboard.press('Control');
    return (await this.arrival()).whileSowing;
  }

  async settle() {
    const whileSowing = await this.answered();
    if (!whileSowing) return undefined;
    this.sowings++;
    do await this.page.keyboard.press('Shift');
    while (await this.answered());
    return whileSowing;
  }

  /** Each of these returns the most changes that it may make. */
  async press() {
    const offers = await this.ask('offers()');
    const kind = this.leastTried([...new Set(offers)]);
    const alike = offers.flatMap((each, index) => (each === kind ? [index] : []));
    const index = alike[Math.floor(this.random() * alike.length)];
    const way = ['tap', 'double tap', 'slow double tap', 'quick double tap', 'tap and reload'][
      Math.floor(this.random() * 5)
    ];
    this.count(kind);
    const point = await this.page.evaluate((index) => walk.reach(index), index);
    if (!point) return 0;
    this.trail.push(`${way} on ${kind}`);
    if (way.startsWith('slow')) await this.slowLink();
    await this.finger.tap(point);
    if (way === 'double tap') await this.arrival();
    if (way.endsWith('double tap')) await this.finger.again();
    if (way.endsWith('reload')) await this.answered().then(() => this.page.reload());
    return 1;
  }

  async tapDimmedPage() {
    const point = await this.page.evaluate((share) => walk.dimmed(share), this.random());
    this.trail.push(`tap on the dimmed page at ${JSON.stringify(point)}`);
    await this.finger.tap(point);
    if (this.random() < 0.5) await this.finger.again();
    await this.settle();
    expect(await this.page.locator(':popover-open').count(), this.story).toBe(0);
    return 0;
  }

  async followLink() {
    const kind = this.leastTried(this.haunts ?? [...this.links.keys()]);
    const address = this.haunts ? kind : this.links.get(kind);
    this.count(kind);
    this.trail.push(`link to ${address}`);
    await runToLeave(this.page, (to) => walk.follow(to), address);
    return 1;
  }

  async back({ panel, loaded }) {
    this.trail.push('Back');
    await runToLeave(this.page, () => history.back());
    if (panel) {
      await this.settle();
      const now = await this.ask('look()');
      expect([now.panel, now.loaded], `Back only closes a panel, ${this.story}`).toEqual([
        false,
        loaded,
      ]);
    }
    return 0;
  }

  async reload() {
    this.trail.push('reload');
    await this.page.reload();
    return 0;
  }

  act(seen) {
    const chance = this.random();
    const canGoBack = seen.behind.length === 2 && !seen.behind.some((key) => this.posted.has(key));
    if (chance < 0.08 && (canGoBack || seen.panel)) return this.back(seen);
    if (chance < 0.12) return this.reload();
    if (chance < 0.3) return seen.panel ? this.tapDimmedPage() : this.followLink();
    const strayed = this.within && !seen.kind.startsWith(this.within) && !seen.panel;
    return strayed && chance < 0.9 ? this.followLink() : this.press();
  }

  /** Looks at a page that has settled. */
  async check() {
    const seen = await this.ask('look()');
    for (const [kind, address] of seen.links) this.links.set(kind, address);
    this.count(seen.kind);
    if (this.cameByPost && !seen.kind.startsWith('/import')) this.posted.add(seen.entry);
    expect(seen.untrue, this.story).toEqual([]);
    const { settings, board } = await this.ask('served()');
    expect(settings, `Options shows what is saved ${this.story}`).toMatchObject(seen.options);
    if (seen.game) expect(seen.board, `the board is the server's, ${this.story}`).toEqual(board);
    return seen;
  }

  async step(before) {
    const [posts, games] = [this.posts, this.rows('games').length];
    const most = await this.act(before);
    const whileSowing = await this.settle();
    await this.network.send('Network.disable');
    const seen = await this.check();
    const changes = Math.max(this.posts - posts, this.rows('games').length - games);
    expect(changes, `changes made ${this.story}`).toBeLessThanOrEqual(most);
    if (seen.checking)
      expect(this.rows('games').length, `games saved unseen ${this.story}`).toBe(games);
    // A study's marks may change by themselves, as the engine answers.
    if (whileSowing && !seen.study)
      expect(whileSowing, `what is read during the sowing, ${this.story}`).toEqual(seen.board.told);
    const known = most === 0 && seen.game && this.games.get(seen.entry);
    if (known) expect(seen.game, `the same game is shown ${this.story}`).toBe(known);
    this.games.set(seen.entry, seen.game);
    return seen;
  }
}

/** Each gives the pages that a walk keeps coming back to. With none, it follows any link that it has seen. */
const WALKS = {
  anywhere: () => undefined,
  async 'in the course and the classroom'(site) {
    const { player } = site;
    const reviewed = `/games/${player.board.id}`;
    const record = '[Variant "Oware"][South "Ama"][North "Kofi"] 1. E d {idea} 2. A b *';
    await expect
      .poll(async () => (await player.get(`${reviewed}/review`)).body)
      .toContain('"complete"');
    const { id } = (await player.post('/import', { record })).board;
    site.halfway = await firstLook(site, player, id);
    await player.submit(`${reviewed}/share`);
    const [shared] = /\/shared\/[\w-]+/.exec((await player.get(`${reviewed}/share`)).body);
    const friends = (await player.start({ opponent: 'human' })).board.id;
    await player.submit(`/games/${friends}/details`, { south: 'Ama', north: 'Kofi' });
    return [
      ...['/learn', '/new', '/ladder', `${reviewed}/review?done=on`],
      '/learn/arithmetic?step=4',
      ...['/learn/kalah/course/guard', '/learn/kalah/course/spoil?step=8', '/learn/oware/endings'],
      ...['/puzzles/set?game=oware&level=1&set=1&marks=11011111', `${reviewed}/show`, shared],
      ...[
        '/analysis?game=oware&explore=on',
        '/players?name=Ama',
        `/games/${id}/review`,
        `/games/${(await player.move(1)).board.id}`,
      ],
    ];
  },
  async 'round a tournament'({ player }) {
    const cup = await cupOf(player, { system: 'all' });
    return [cup, `${cup}?players=on`, `${cup}/show`];
  },
  async 'among the newer games'() {
    const games = ['mangala', 'bestemshe', 'ouri', 'congkak'];
    return [
      ...games.map((game) => `/?game=${game}`),
      '/new?game=kalah&pits=7',
      '/tutorial/congkak',
    ];
  },
  async 'through the import of typed games'({ page }) {
    await page.addInitScript(typeIn, [
      'Cup, 1.2.2026\nAma against Kofi\n1. 4 4 2. 5 1',
      'Ama vs Kofi\n1 4 4\n2 5 4\nAma won',
      '1. D d\n2. E a nice move',
    ]);
    return ['/import', '/import?game=oware'];
  },
};

test.each(SEEDS.flatMap((seed) => Object.keys(WALKS).map((where) => [seed, where])))(
  'walk %i %s: whatever is pressed, the screen is true and a press makes at most one change',
  { timeout: STEPS * 5000 },
  async (seed, where) => {
    const site = await visit({
      viewport: { width: 320, height: 568 },
      hasTouch: true,
      isMobile: true,
      timezoneId: 'America/Los_Angeles',
      reducedMotion: 'no-preference',
      site: { thinkMs: 5 },
      game: { seeds: 3, opponent: 'hard' },
    });
    const { page, player } = site;
    // So that there is a result to see and a game to review, as well as one to play.
    await player.finish();
    await player.act('review');
    const haunts = await WALKS[where](site);
    await page.addInitScript(inPage);
    await page.reload();
    const network = await page.context().newCDPSession(page);
    const walker = new Walker(site, await fingerOn(page), network, seededRandom(seed));
    walker.haunts = haunts;
    // A form with several steps is got through only by a walk that keeps to it.
    walker.within = ['/import', '/tournament'].find((path) => where.includes(path.slice(1)));
    const crashes = [];
    page.on('response', (answer) => answer.status() >= 500 && crashes.push(answer.url()));

    let seen = await walker.check();
    const steps = haunts ? STEPS * 0.4 + 4 * haunts.length : STEPS;
    for (let step = 0; step < steps; step++) {
      if (2 * step >= steps) site.halfway?.();
      seen = await walker.step(seen);
    }

    if (process.env.WALK_STEPS) console.log(walker.trail.join('\n'));
    expect(crashes).toEqual([]);
    expect(haunts?.filter((address) => !walker.tried.has(address)) ?? [], 'never visited').toEqual(
      [],
    );
    const saved = {
      '/import': site.rows('games').filter(({ origin }) => origin === 'import').length,
      '/tournament': walker.trail.filter((step) => /on (south|north|draw)\b/.test(step)).length,
    };
    const done = Math.min(walker.posts, saved[walker.within] ?? walker.sowings);
    expect(done, 'it has changed, and sown or saved an import or a result').toBeGreaterThan(0);
    if (walker.within === '/import')
      expect([...walker.tried.keys()].join()).toContain('save in /import');
    // The walk also sends empty forms, and goes back to games that it has deleted.
    page.logged = page.logged.filter((line) => !/status of 4\d\d/.test(line));
  },
);
