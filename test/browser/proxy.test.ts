import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { advancing, HOST, openPage, state } from '../support/browser.ts';
import { ROOT } from '../support/command.js';
import { scratchFolder } from '../support/folders.ts';
import { findNginx } from '../support/programs.js';
import { openSite } from '../support/site.ts';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** A real nginx with TLS in front of the site, set up with the hosting guide's own lines. */
async function behindNginx(options) {
  const nginx = findNginx();
  if (!nginx) throw new Error('These tests need nginx. Install it, and run them again.');
  const { app } = await openSite(options);
  const upstream = await app.listen({ port: 0, host: '127.0.0.1' });
  const folder = scratchFolder();
  const port = await freePort();
  const certificate = `req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -subj /CN=${HOST}`;
  execFileSync('openssl', certificate.split(' '), { cwd: folder, stdio: 'ignore' });
  const location = /```nginx\n(.*?)```/s
    .exec(readFileSync(join(ROOT, 'docs/hosting.md'), 'utf8'))[1]
    .replace('location /', `location ${options.basePath || '/'}`)
    .replace('http://127.0.0.1:3000', upstream);
  const temps = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (kind) => `${kind}_temp_path ${folder};`,
  );
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; master_process off; pid nginx.pid; events {}
     http { access_log off; ${temps.join(' ')}
       server { listen 127.0.0.1:${port} ssl; ssl_certificate cert.pem; ssl_certificate_key key.pem; ${location} } }`,
  );
  const child = spawn(nginx, ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], {
    stdio: 'inherit',
  });
  const exited = once(child, 'exit');
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await exited;
  });
  const accepts = async () => {
    const socket = connect(port, '127.0.0.1');
    return once(socket, 'connect').then(
      () => !!socket.destroy(),
      () => false,
    );
  };
  await expect.poll(accepts).toBe(true);
  return openPage(`https://${HOST}:${port}`, { ignoreHTTPSErrors: true });
}

test.each(['', '/mancala'])('behind nginx with TLS at "%s"', async (basePath) => {
  const page = await behindNginx({ basePath, trustProxy: ['127.0.0.1'] });
  const response = await page.goto(basePath || '/');
  expect(response.headers()['strict-transport-security']).toBeUndefined();
  expect(await page.context().cookies()).toMatchObject([
    { path: basePath || '/', secure: true, httpOnly: true },
  ]);
  await advancing(page, () => page.click('#pit-A'));
  const id = await state(page, 'gameId');
  await page.click('#new');
  await page.click('#new-game .start button:visible');
  await page.waitForURL(`${basePath}/games/*`);

  const paths = [
    '',
    'games',
    `games/${id}/study`,
    `games/${id}/review`,
    'help',
    'learn',
    'learn/oware/drill',
    'analysis?edit=on',
    'import',
    'export',
    'you',
    'analysis',
    'puzzles/daily',
    'tutorial/oware',
  ];
  for (const path of paths) {
    expect((await page.goto(`${basePath}/${path}`)).status()).toBe(200);
    const addresses = [
      ...(await page.content()).matchAll(
        / (?:href|src|action|formaction|hx-get|hx-post)="([^"]*)"/g,
      ),
    ];
    expect(
      addresses.map((found) => found[1]).filter((address) => !address.startsWith(`${basePath}/`)),
    ).toEqual([]);
  }
});

test('a 403 that the proxy caused names TRUST_PROXY', async () => {
  const page = await behindNginx({});
  await page.goto('/');
  await page.click('#pit-A');
  expect(await page.textContent('#alert:not(:empty)')).toContain('TRUST_PROXY');
  expect(page.logged.splice(0)).toEqual([expect.stringContaining('403')]);
});
