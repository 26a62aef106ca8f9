import type { AddressInfo } from 'node:net';
import { setFlagsFromString } from 'node:v8';
import closeWithGrace from 'close-with-grace';
import type { FastifyInstance } from 'fastify';
import { OperatorError } from '../store/database.ts';
import { buildApp } from '../web/app.ts';
import type { Settings } from './settings.ts';

/** Requests still open this long after a signal are cut off. */
const GRACE_MS = 4_000;

function listenFault(error: unknown, { host, port }: Settings): unknown {
  const { code, syscall } = error as NodeJS.ErrnoException;
  if (code === 'EADDRINUSE') {
    return new OperatorError(
      `Port ${port} is in use. Stop what is using it, or set PORT to another.`,
    );
  }
  if (code === 'EACCES') {
    return new OperatorError(
      `This user may not listen on port ${port}. Set PORT to 1024 or above.`,
    );
  }
  if (!syscall) return error;
  return new OperatorError(
    `HOST is ${host}, which is not an address of this machine. Set it to 127.0.0.1 or 0.0.0.0.`,
  );
}

function announce(app: FastifyInstance): void {
  const { address, port } = app.server.address() as AddressInfo;
  const everywhere = address === '0.0.0.0' || address === '::';
  const host = everywhere ? '127.0.0.1' : address.includes(':') ? `[${address}]` : address;
  console.log(`Mancala is at http://${host}:${port}${app.base}/`);
  if (everywhere) {
    console.log(`Other devices can reach it at this machine's address, on port ${port}.`);
  }
  if (address.startsWith('127.') || address === '::1') {
    console.log(
      'Only this machine can reach it. To let phones and other computers in, set HOST=0.0.0.0.',
    );
  }
}

function stopOnSignal(app: FastifyInstance): void {
  // Closing clears deleted text from the database, so it is done even if a second signal cuts the wait short.
  process.once('exit', () => app.play.closeStore());
  closeWithGrace({ delay: false, logger: false }, async ({ err }) => {
    if (err) app.log.fatal({ err }, 'The server is stopping after an error');
    setInterval(() => app.server.closeIdleConnections(), 25);
    setTimeout(() => app.server.closeAllConnections(), GRACE_MS);
    await app.close();
  });
}

export async function serve(settings: Settings): Promise<void> {
  // On a large machine, V8 would let the heap grow to four times what is in use before collecting.
  setFlagsFromString('--heap-growing-percent=100');
  const app = await buildApp({ ...settings, logger: { level: settings.logLevel } });
  // Fastify would log an address for every interface; `announce` says it once, in plain words.
  app.log.level = 'silent';
  try {
    await app.listen({ host: settings.host, port: settings.port });
  } catch (error) {
    await app.close();
    throw listenFault(error, settings);
  }
  app.log.level = settings.logLevel;
  stopOnSignal(app);
  announce(app);
}
