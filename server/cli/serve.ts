import { existsSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { setFlagsFromString } from 'node:v8';
import closeWithGrace from 'close-with-grace';
import type { FastifyInstance } from 'fastify';
import { OperatorError } from '../operator.ts';
import { databaseFile } from '../store/database.ts';
import { censusOf } from '../store/upkeep/census.ts';
import { buildApp } from '../web/app.ts';
import { playersAndGames, VERSION } from './output.ts';
import type { Settings } from './settings.ts';

/** Requests still open this long after a signal are cut off. */
const GRACE_MS = 4_000;
/** Under `npm start`, one Ctrl-C comes twice: from the terminal, and passed on by npm. */
const ECHO_MS = 250;
const STOP_SIGNALS = ['SIGINT', 'SIGTERM'] as const;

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

function whereItListens(app: FastifyInstance): string[] {
  const { address, port } = app.server.address() as AddressInfo;
  const everywhere = address === '0.0.0.0' || address === '::';
  const host = everywhere ? '127.0.0.1' : address.includes(':') ? `[${address}]` : address;
  const lines = [`Mancala is at http://${host}:${port}${app.base}/`];
  if (everywhere) {
    lines.push(`Other devices can reach it at this machine's address, on port ${port}.`);
  }
  if (address.startsWith('127.') || address === '::1') {
    lines.push(
      'Only this machine can reach it. To let phones and other computers in, set HOST=0.0.0.0.',
    );
  }
  return lines;
}

function announce(app: FastifyInstance, dataDir: string, isNew: boolean): void {
  const contents = isNew
    ? 'The database is new and empty. If you expected your games, set DATA_DIR to their folder.'
    : `The database has ${playersAndGames(censusOf(app.services.store.db))}.`;
  const version = `This is version ${VERSION}, and its data is in ${dataDir}`;
  console.log([...whereItListens(app), version, contents].join('\n'));
}

function stopOnSignal(app: FastifyInstance): void {
  // Closing clears deleted text from the database, so it is done even if a second signal cuts the wait short.
  process.once('exit', () => {
    app.services.closeStore();
    console.log('Mancala has stopped.');
  });
  const options = { delay: false as const, logger: false as const, skip: [...STOP_SIGNALS] };
  const { close } = closeWithGrace(options, async ({ err }) => {
    if (err) app.log.fatal({ err }, 'The server is stopping after an error');
    setInterval(() => app.server.closeIdleConnections(), 25);
    setTimeout(() => app.server.closeAllConnections(), GRACE_MS);
    await app.close();
  });
  let firstSignalAt: number | undefined;
  const onSignal = (signal: string): void => {
    if (firstSignalAt === undefined) {
      firstSignalAt = performance.now();
      console.log(`Stopping on ${signal}.`);
      close();
    } else if (performance.now() - firstSignalAt > ECHO_MS) process.exit(1);
  };
  for (const signal of STOP_SIGNALS) process.on(signal, onSignal);
}

export async function serve(settings: Settings): Promise<void> {
  // On a large machine, V8 would let the heap grow to four times what is in use before collecting.
  setFlagsFromString('--heap-growing-percent=50');
  // Once V8 has replaced a recursive search in mid-loop, it may leave it at half speed for good.
  setFlagsFromString('--no-use-osr');
  const isNew = !existsSync(databaseFile(settings.dataDir));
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
  app.services.pool.workers.start();
  stopOnSignal(app);
  announce(app, settings.dataDir, isNew);
}
