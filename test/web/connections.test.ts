import { once } from 'node:events';
import { connect } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { RECORD_LIMITS } from '../../server/records/record.ts';
import { openSite } from '../support/site.ts';

const [KB, MINUTE] = [1024, 60_000];

/** A listening site, and a raw connection to it. Its minutes pass only when the test says so. */
async function connection() {
  const site = await openSite();
  const { server } = site.app;
  await site.app.listen({ host: '127.0.0.1', port: 0 });
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  const client = connect(server.address().port, '127.0.0.1');
  onTestFinished(() => {
    vi.useRealTimers();
    client.destroy();
  });
  const [socket] = await once(server, 'connection');
  const answer = client.toArray().then((chunks) => Buffer.concat(chunks).toString());
  const send = async (text) => {
    await new Promise((written) => client.write(text, written));
    while (socket.bytesRead < client.bytesWritten) await new Promise(setImmediate);
    await new Promise(setImmediate);
  };
  return { ...site, client, socket, send, answer };
}

const post = (path, type, length) =>
  `POST ${path} HTTP/1.1\r\nhost: a\r\nconnection: close\r\naccept-language: fr\r\n` +
  `content-type: ${type}\r\ncontent-length: ${length}\r\n\r\n`;

const UPLOAD =
  '--b\r\ncontent-disposition: form-data; name="file"; filename="a.ogn"\r\n\r\n' +
  `[Variant "Oware"]\n1. A a *${'\n'.repeat(1300 * KB)}\r\n--b--\r\n`;
const UPLOAD_HEAD = post('/import', 'multipart/form-data; boundary=b', UPLOAD.length);

test('an upload that takes twenty minutes finishes, as long as it keeps coming', async () => {
  const { send, answer, rows } = await connection();
  await send(UPLOAD_HEAD);
  for (let at = 0; at < UPLOAD.length; at += 64 * KB) {
    await send(UPLOAD.slice(at, at + 64 * KB));
    vi.advanceTimersByTime(MINUTE);
  }
  expect(await answer).toMatch(/^HTTP\/1.1 303/);
  expect(rows('games')).toMatchObject([{ moves: 'Aa' }]);
});

test.each([
  ['an upload', UPLOAD_HEAD + UPLOAD.slice(0, 200 * KB), 2],
  ['a form', `${post('/games', 'application/x-www-form-urlencoded', 99)}game=oware`, 1],
])(
  '%s that only trickles is refused with the cause, in its language',
  async (_, start, minutes) => {
    const { send, answer, rows } = await connection();
    await send(start);
    for (let minute = 0; minute < minutes; minute++) {
      await send('\n');
      vi.advanceTimersByTime(MINUTE);
    }
    expect(await answer).toMatch(/^HTTP\/1.1 408.*text\/html.*class="problem".*64 Ko par minute/s);
    expect(rows('games')).toEqual([]);
  },
);

test('Node’s own limits leave time for the largest import at the slowest pace, and none for endless headers', async () => {
  const { app, socket, send, answer } = await connection();
  expect(app.server.requestTimeout).toBeGreaterThan((RECORD_LIMITS.bytes / (64 * KB)) * MINUTE);
  expect(app.server.headersTimeout).toBe(MINUTE);
  await send('GET / HTTP/1.1\r\n');
  app.server.emit('clientError', { code: 'ERR_HTTP_REQUEST_TIMEOUT' }, socket);
  expect(await answer).toMatch(/^HTTP\/1.1 408.*text\/html.*Sending stopped/s);
});

test.each([
  [`GET /${'a'.repeat(70 * KB)} HTTP/1.1`, 431, /address is too long.*32 KB.*lang="kk"/s],
  ['GET / HTTP/1.1\r\nno colon', 400, /cannot be read/],
])('a request that Node cannot read gets a page that says why (%#)', async (head, status, says) => {
  const { client, answer } = await connection();
  client.write(`${head}\r\n\r\n`);
  expect(await answer).toMatch(new RegExp(`^HTTP/1.1 ${status}.*text/html`, 's'));
  expect(await answer).toMatch(says);
});

test('the longest analysis fits in an address and a header, and the connection outlasts Caddy’s two minutes', async () => {
  const { app } = await openSite();
  const address = `${await app.listen({ host: '127.0.0.1', port: 0 })}/help?x=${'A'.repeat(11_000)}`;
  const { status } = await fetch(address, {
    method: 'HEAD',
    redirect: 'manual',
    headers: { 'hx-current-url': address },
  });
  expect(status).toBeLessThan(400);
  expect(app.server.keepAliveTimeout).toBeGreaterThan(2 * MINUTE);
});
