import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const FOLDERS = [...process.env.PATH.split(delimiter), '/usr/sbin', '/opt/homebrew/bin'];
const onPath = (...names) =>
  names.flatMap((name) => FOLDERS.map((folder) => join(folder, name))).find(existsSync);

export function findChrome() {
  const { CHROME_BIN, PROGRAMFILES = '' } = process.env;
  if (CHROME_BIN && !existsSync(CHROME_BIN)) {
    throw new Error(`CHROME_BIN is ${CHROME_BIN}, which does not exist.`);
  }
  return [
    CHROME_BIN,
    // The headless shell opens a page in about half the time.
    onPath(
      'chromium-headless-shell',
      'chromium',
      'chromium-browser',
      'google-chrome',
      'google-chrome-stable',
    ),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    join(PROGRAMFILES, 'Google/Chrome/Application/chrome.exe'),
    chromium.executablePath(),
  ].find((path) => path && existsSync(path));
}

export const findNginx = () => onPath('nginx');

function aptInstall(name) {
  if (!onPath('apt-get')) return;
  console.log(`The tests need ${name}, so it is being installed with apt-get.`);
  const sudo = process.getuid() === 0 ? [] : ['sudo', '-n'];
  for (const args of [['update'], ['install', '-y', name]]) {
    const [command, ...rest] = [
      ...sudo,
      'env',
      'DEBIAN_FRONTEND=noninteractive',
      'apt-get',
      '-qq',
      ...args,
    ];
    spawnSync(command, rest, { stdio: ['ignore', 'ignore', 'inherit'] });
  }
}

/** Runs once before the tests. A missing program is installed, or the run fails; nothing is skipped. */
export default function installMissingPrograms() {
  for (const name of ['chromium-headless-shell', 'chromium']) if (!findChrome()) aptInstall(name);
  if (!findChrome()) {
    console.log(
      'The tests need Chromium, so Playwright is downloading it. Set CHROME_BIN to use your own.',
    );
    execFileSync('npx', ['playwright-core', 'install', 'chromium'], { stdio: 'inherit' });
  }
  if (!findNginx()) aptInstall('nginx-light');
  if (!onPath('openssl')) aptInstall('openssl');
}
