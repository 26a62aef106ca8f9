import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { ROOT } from './command.js';

const UNPACKED = join(ROOT, 'node_modules/.cache/programs');
const FOLDERS = [
  ...process.env.PATH.split(delimiter),
  '/usr/sbin',
  '/opt/homebrew/bin',
  join(UNPACKED, 'usr/bin'),
  join(UNPACKED, 'usr/sbin'),
];
export const onPath = (...names) =>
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

const hasWideFont = () => spawnSync('fc-list', ['--quiet', 'DejaVu Sans']).status === 0;

const QUIET = { stdio: ['ignore', 'ignore', 'inherit'] };

function aptGetAsRoot(...args) {
  const [command, ...rest] = [
    ...(process.getuid() === 0 ? [] : ['sudo', '-n']),
    ...['env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq'],
    ...['-o', 'DPkg::Lock::Timeout=300', ...args],
  ];
  spawnSync(command, rest, QUIET);
}

/** Leaves out what is only recommended, which for a browser includes daemons. */
export function aptInstall(...names) {
  if (!onPath('apt-get')) return;
  console.log(`The tests need ${names.join(', ')}, so apt-get is installing that.`);
  aptGetAsRoot('update');
  aptGetAsRoot('install', '-y', '--no-install-recommends', ...names);
}

/** Installing a server would start it on port 80, now and at every boot, so it is only unpacked. */
function aptUnpack(...names) {
  if (!onPath('apt-get')) return;
  console.log(`The tests need ${names[0]}, so it is being unpacked into ${UNPACKED}.`);
  aptGetAsRoot('update');
  mkdirSync(UNPACKED, { recursive: true });
  const there = { ...QUIET, cwd: UNPACKED };
  spawnSync('apt-get', ['-qq', '-o', 'APT::Sandbox::User=root', 'download', ...names], there);
  for (const file of readdirSync(UNPACKED).filter((name) => name.endsWith('.deb'))) {
    spawnSync('dpkg-deb', ['--extract', file, '.'], there);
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
  if (!hasWideFont()) aptInstall('fonts-dejavu-core', 'fontconfig');
  if (!onPath('openssl')) aptInstall('openssl');
  // Older releases of Debian and Ubuntu have the program in the second package.
  if (!findNginx()) aptUnpack('nginx', 'nginx-light');
}
