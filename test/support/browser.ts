import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { findChrome } from './programs.js';
import { openSite } from './site.ts';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** Mapped to loopback. Unlike localhost it is not a secure context, just as a LAN address is not. */
export const HOST = 'mancala.test';

/**
 * Pages are shown in the widest of the common fonts, whichever the machine would choose. A layout
 * that holds in these holds in the others.
 */
function useWideFonts() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(':root { --sans: "DejaVu Sans", Verdana; --serif: "DejaVu Serif", Verdana }');
  document.adoptedStyleSheets = [sheet];
}

const FLAGS = [
  '--no-proxy-server',
  `--host-resolver-rules=MAP ${HOST} 127.0.0.1, MAP * ~NOTFOUND`,
  // Pages are laid out and take presses as ever, but get no memory for pixels, which no test reads.
  // Take this out to see a screenshot.
  '--force-gpu-mem-available-mb=0',
  // No page lives long enough to repay an optimising compiler.
  '--js-flags=--no-maglev --no-turbofan',
  // Fewer processes, and one frame for all of a tab's pages, take a fifth off each load.
  '--in-process-gpu',
  '--enable-features=NetworkServiceInProcess2,RenderDocument:level/crashed-frame',
];

const PATIENCE_MS = 30_000;

let launched: Promise<import('playwright-core').Browser> | undefined;

/** One for the process. Playwright closes it when the process is ended. */
function browser() {
  launched ??= chromium.launch({ executablePath: findChrome(), args: FLAGS });
  return launched;
}

/** A page in a fresh profile. The test fails if its console is not clean, unless it empties `page.logged`. */
export async function openPage(baseURL, options = {}) {
  const context = await (await browser()).newContext({
    baseURL,
    reducedMotion: 'reduce',
    timezoneId: 'UTC',
    ...options,
  });
  await context.addInitScript(useWideFonts);
  const page = Object.assign(await context.newPage(), { logged: [] });
  page.setDefaultTimeout(PATIENCE_MS);
  page.on('console', (message) => page.logged.push(message.text()));
  page.on('pageerror', (error) => page.logged.push(error.message));
  onTestFinished(async () => {
    await context.close();
    if (page.logged.length > 0) {
      throw new Error(`The console is not clean:\n${page.logged.join('\n')}`);
    }
  });
  return page;
}

/** A site that listens, and a page on it. With `game`, the page shows a game started with those fields. */
export async function visit({
  game = undefined,
  options = undefined,
  site = {},
  ...pageOptions
} = {}) {
  const opened = await openSite(site);
  await opened.app.listen({ port: 0, host: '127.0.0.1' });
  const address = `http://${HOST}:${opened.app.server.address().port}`;
  const page = await openPage(address, pageOptions);
  if (options) await opened.player.post('/options', options);
  if (game) await opened.player.start(game);
  const [name, value] = opened.player.cookie.split('=');
  if (value) await page.context().addCookies([{ name, value, url: address }]);
  await page.goto('/');
  return { ...opened, page, address };
}

/** Clicks what leads to another page, and waits for that page. */
export const follow = (page, selector) =>
  Promise.all([page.waitForEvent('load'), page.click(selector)]);

/** Runs a script that may take its own page away before it can answer. */
export const runToLeave = (page, script, argument) =>
  page.evaluate(script, argument).catch((error) => {
    if (!error.message.includes('context was destroyed')) throw error;
  });

/** Runs in the page: where an element is and what it carries, once the page has loaded and shows it. */
function describe([selector, toPress]) {
  const element = document.readyState === 'complete' ? document.querySelector(selector) : null;
  if (!element?.checkVisibility({ visibilityProperty: true })) return undefined;
  if (toPress) element.scrollIntoView({ block: 'nearest', behavior: 'instant' });
  const { left, right, top, bottom } = element.getBoundingClientRect();
  const [x, y] = [(left + right) / 2, (top + bottom) / 2];
  if (toPress && !element.contains(document.elementFromPoint(x, y))) return undefined;
  return JSON.stringify({ x, y, data: element.dataset });
}

/**
 * Waits for a CSS selector to be shown. Playwright's own selectors load a large script into each new
 * page, so the tests that go through hundreds of pages or presses use this and `press`.
 */
export async function appears(page, selector, toPress = false) {
  for (const end = performance.now() + PATIENCE_MS; performance.now() < end; await sleep(20)) {
    const found = await runToLeave(page, describe, [selector, toPress]);
    if (found) return JSON.parse(found);
  }
  throw new Error(`${selector} is missing, hidden or covered at ${page.url()}`);
}

/** Presses the middle of an element with the mouse, or a finger, once nothing covers it. */
export async function press(page, selector, { finger = false } = {}) {
  const { x, y } = await appears(page, selector, true);
  await (finger ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
}

export const state = async (page, name) => (await appears(page, '#board')).data[name];

/** Does something, and waits for the board to reach its next version. */
export async function advancing(page, act) {
  const version = Number(await state(page, 'version'));
  await act();
  await appears(page, `#board[data-version="${version + 1}"]`);
}

/**
 * Gives the next request that matches to `answer`. A page learns of a route some time after it is
 * set, and a press can overtake that news, so this waits until a request of its own is caught.
 */
export async function interceptNext(page, matches, answer) {
  await page.route('**/healthz?caught', (route) => route.fulfill({ body: 'caught' }));
  const probe = () => fetch('/healthz?caught').then((response) => response.text());
  await expect.poll(() => page.evaluate(probe)).toBe('caught');
  await page.route(matches, answer, { times: 1 });
}

/** Holds the next request that matches, and gives the function that lets it go on. */
export async function holdNext(page, matches) {
  const held = [];
  await interceptNext(page, matches, (route) => held.push(route));
  return async () => {
    await expect.poll(() => held.length).toBe(1);
    await held[0].continue();
  };
}

/** Stops the page's timers, so that a sowing stays where it is. */
export async function stopClock(page) {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
}

export async function centreOf(page, selector) {
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * A finger that says when it fell, so that a double tap is one however busy the machine is. Each
 * `tap` is a new one, and `again` is the second half of the last.
 */
export async function fingerOn(page) {
  const session = await page.context().newCDPSession(page);
  let [point, seconds] = [undefined, 0];
  const touch = async () => {
    const send = (type, touchPoints, timestamp) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
    // A touch that falls as one page gives way to the next is lost, and is never answered.
    const lost = page
      .waitForEvent('domcontentloaded', { timeout: 10_000 })
      .then(() => page.waitForTimeout(2000))
      .catch(() => {});
    const sent = [send('touchStart', [point], seconds), send('touchEnd', [], seconds + 0.03)];
    await Promise.race([Promise.allSettled(sent), lost]);
  };
  return {
    async tap(target) {
      // This waits for a frame too. Until it has drawn one, a page is deaf.
      if (typeof target === 'string') await page.locator(target).scrollIntoViewIfNeeded();
      point = typeof target === 'string' ? await centreOf(page, target) : target;
      // In the future, since a page takes no time from before it was loaded.
      seconds = Math.max(seconds + 1, Date.now() / 1000 + 60);
      await touch();
    },
    async again() {
      seconds += 0.15;
      await touch();
    },
  };
}

export async function playOut(page, playPit = () => press(page, '.playable')) {
  while ((await state(page, 'status')) === 'playing') await advancing(page, playPit);
}

/** The dark scheme changes only colours, so it gets the rules that read them, and the light one all. */
const RULES = { dark: { runOnly: ['color-contrast', 'link-in-text-block'] }, light: {} };

/** Describing each element that passed would take longer than running the rules. */
const violationsOf = async (rules) =>
  (await axe.run({ ...rules, preload: false, resultTypes: ['violations'] })).violations;

export async function expectAccessible(page) {
  if (!(await page.evaluate('Boolean(window.axe)'))) await page.evaluate(AXE);
  for (const [colorScheme, rules] of Object.entries(RULES)) {
    await page.emulateMedia({ colorScheme });
    const violations = await page.evaluate(violationsOf, rules);
    const found = violations.map(
      ({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html.slice(0, 90))}`,
    );
    expect(found, `${page.url()} in ${colorScheme}`).toEqual([]);
  }
}

/** The pages that a sheet takes on A4 and on Letter. */
export async function pagesOf(page, path) {
  await page.goto(path);
  const counts = [];
  for (const format of ['A4', 'Letter']) {
    counts.push((await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g).length);
  }
  return counts;
}
