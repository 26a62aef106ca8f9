import { chromium } from 'playwright-core';
import { startServer } from '../support/command.js';
import { findChrome } from '../support/programs.js';
import { scratchFolder } from './load.js';

const MOVES = {
  'Kalah, a lap and a capture': { position: '13-4-4-4-4-4-4-4-4-4-4-9-0-0-S' },
  'An avalanche': { capture: 'avalanche', seeds: '6' },
  'Toguz Kumalak, 40 seeds': { game: 'toguz-kumalak', position: `40-${'7-'.repeat(17)}0-0-S` },
};

/** Tasks of over 50 ms from the first seed lifted to the last one landed, on a phone's screen with the CPU slowed 4 ×. */
export async function longTasks() {
  const server = await startServer({ DATA_DIR: scratchFolder() });
  const browser = await chromium.launch({
    executablePath: findChrome(),
    args: ['--no-proxy-server'],
  });
  for (const [name, form] of Object.entries(MOVES)) {
    const page = await browser.newPage({
      baseURL: server.address,
      viewport: { width: 390, height: 664 },
    });
    await page.request.post('/games', { form: { ...form, opponent: 'human' } });
    await page.goto('/', { waitUntil: 'networkidle' });
    await page.evaluate(() => {
      window.tasks = [];
      window.sowing = [];
      new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({
        type: 'longtask',
      });
      new MutationObserver(() => sowing.push(performance.now())).observe(board, {
        attributeFilter: ['class'],
      });
    });
    await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', {
      rate: 4,
    });
    await page.click('#pit-A');
    await page.waitForSelector('#board[data-version="1"]', { timeout: 120_000 });
    const { seconds, during, around } = await page.evaluate(() => {
      const [from, to] = [sowing[0], sowing.at(-1)];
      const inside = ({ startTime, duration }) => startTime >= from && startTime + duration <= to;
      const lengths = (list) => list.map(({ duration }) => Math.round(duration));
      return {
        seconds: (to - from) / 1000,
        during: lengths(tasks.filter(inside)),
        around: lengths(tasks.filter((task) => !inside(task))),
      };
    });
    console.log(
      `${name}: ${seconds.toFixed(1)} s. Long tasks in it: [${during}] ms. Before and after: [${around}] ms`,
    );
    await page.close();
  }
  await browser.close();
  await server.stop();
}
