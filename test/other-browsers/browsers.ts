import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { launch } from 'puppeteer-core';
import { Builder, By } from 'selenium-webdriver';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { DriverService } from 'selenium-webdriver/remote/index.js';
import { onTestFinished } from 'vitest';
import { scratchFolder } from '../support/folders.ts';
import { onPath } from '../support/programs.js';

const SIZE = { width: 1280, height: 900 };

/** So that a browser leaves the user's own profile alone, and starts no session bus. */
const ownHome = () => ({
  PATH: process.env.PATH,
  HOME: scratchFolder(),
  LANG: 'C.UTF-8',
  DBUS_SESSION_BUS_ADDRESS: 'disabled:',
});

/** Debian has no geckodriver, and Puppeteer drives a stock Firefox without one. */
async function openFirefox() {
  const browser = await launch({
    browser: 'firefox',
    executablePath: onPath('firefox-esr'),
    env: ownHome(),
    defaultViewport: SIZE,
    timeout: 120_000,
  });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  return {
    goto: (address) => page.goto(address),
    evaluate: (script, value?) => page.evaluate(script, value),
    click: (selector) => page.click(selector),
    choose: async (selector, file) => (await page.$(selector)).uploadFile(file),
  };
}

/** WebKit has no headless mode. Xvfb finds a free display, and names it once it is ready. */
async function openDisplay() {
  const screen = `${SIZE.width}x${SIZE.height}x24`;
  const xvfb = spawn('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', screen], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  onTestFinished(() => void xvfb.kill());
  return `:${String(await once(xvfb.stdout, 'data')).trim()}`;
}

async function openWebKit() {
  const port = await findFreePort();
  const service = new DriverService(onPath('WebKitWebDriver'), {
    port,
    args: [`--port=${port}`],
    loopback: true,
    env: { ...ownHome(), DISPLAY: await openDisplay() },
  });
  onTestFinished(() => service.kill());
  const driver = await new Builder()
    .disableEnvironmentOverrides()
    .usingServer(await service.start())
    .withCapabilities({ browserName: 'MiniBrowser' })
    .build();
  onTestFinished(() => driver.quit());
  await driver.manage().window().setRect(SIZE);
  return {
    goto: (address) => driver.get(address),
    evaluate: (script, value?) => driver.executeScript(script, value),
    click: (selector) => driver.findElement(By.css(selector)).click(),
    choose: (selector, file) => driver.findElement(By.css(selector)).sendKeys(file),
  };
}

/** Each opens a page for one test. Their drivers differ, so they give only what a journey needs. */
export const BROWSERS = { Firefox: openFirefox, WebKit: openWebKit };
