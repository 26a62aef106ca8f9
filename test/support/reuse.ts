/** What is dear to make and the same for every site, and so is made once in a process. */
import { subscribe } from 'node:diagnostics_channel';
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { EngineDownError } from '../../server/engine/pool/workers.ts';
import { Tables } from '../../server/engine/tables/tables.ts';
import { GAMES } from '../../server/games/games.ts';
import { makeSetup } from '../../server/rules/setup.ts';
import { databaseFile, openDatabase } from '../../server/store/database.ts';
import { scratchFolder } from './folders.ts';

export const SMALL_TABLE = 8;

const asFastify = createRequire(createRequire(import.meta.url).resolve('fastify'));
const compilerFor = asFastify('@fastify/ajv-compiler')();
const validators = new Map();

/** Fastify's own compiler, with a memory. Compiling the routes' schemas is half of opening a site. */
const buildValidator = (shared, options) => {
  const [compile, setting] = [compilerFor(shared, options), JSON.stringify([shared, options])];
  return (route) => {
    const key = setting + JSON.stringify(route.schema);
    if (!validators.has(key)) validators.set(key, compile(route));
    return validators.get(key);
  };
};

subscribe('fastify.initialization', ({ fastify }) =>
  fastify.setSchemaController({ compilersFactory: { buildValidator } }),
);

let newDatabase: Buffer | undefined;

/** Puts an empty database in a folder, as the migrations leave it. */
export function copyNewDatabase(folder) {
  newDatabase ??= readFileSync(openDatabase(scratchFolder()).close().name);
  writeFileSync(databaseFile(folder), newDatabase, { mode: 0o600 });
  return folder;
}

const tables = new Tables(undefined, SMALL_TABLE, () => {});
const idleWorkers = [];

/**
 * Gives a pool full tables, and the thread of an earlier site if one is idle. A thread is passed on
 * only if it has no task left, and its test has not taken hold of it.
 */
export async function reuseEngine(pool) {
  await Promise.all(GAMES.map((game) => tables.for(makeSetup(game))?.done));
  pool.tables = { for: (setup) => tables.for(setup), close() {} };

  const workers = idleWorkers.pop() ?? pool.workers;
  let [tasks, handled, closed] = [0, false, false];
  pool.workers = {
    run(task) {
      if (closed) return Promise.reject(new EngineDownError());
      tasks++;
      return workers.run(task).finally(() => tasks--);
    },
    start() {
      handled = true;
      return workers.start();
    },
    async close() {
      if (closed) return;
      closed = true;
      if (tasks > 0 || handled) await workers.close();
      else idleWorkers.push(workers);
    },
  };
}
