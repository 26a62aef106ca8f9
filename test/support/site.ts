import { onTestFinished } from 'vitest';
import { seededRandom } from '../../server/rules/random.ts';
import { buildApp } from '../../server/web/app.ts';
import { Client } from './client.js';
import { scratchFolder } from './folders.ts';
import { copyNewDatabase, reuseEngine, SMALL_TABLE } from './reuse.ts';

/** A site that is given one of these starts its own threads and builds its own tables. */
const OWN_ENGINE = ['dataDir', 'workers', 'workerFile', 'endgameSeeds', 'logger'];

/** The whole site on a real database, with a small table and a short think, for one test. */
export async function openSite(options = {}) {
  const dataDir = options.dataDir ?? copyNewDatabase(scratchFolder());
  const app = await buildApp({
    workers: 1,
    endgameSeeds: SMALL_TABLE,
    thinkMs: 30,
    basePath: '',
    trustProxy: [],
    rateLimit: 0,
    logger: false,
    random: seededRandom(1),
    ...options,
    dataDir,
  });
  onTestFinished(async () => {
    app.server.closeAllConnections();
    await app.close();
  });
  if (OWN_ENGINE.every((name) => options[name] === undefined)) await reuseEngine(app.services.pool);
  const visitor = () =>
    new Client(async (request) => {
      const { statusCode, headers, body, rawPayload } = await app.inject(request);
      return { status: statusCode, headers, body, bytes: rawPayload.length };
    });
  const { db } = app.services.store;
  // Waiting for the disk guards only against a power cut. The tests of the command do wait.
  db.pragma('synchronous = OFF');
  const rows = (table) => db.prepare(`SELECT * FROM ${table}`).all();
  const tables = db
    .prepare(
      "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT IN ('site', 'sqlite_sequence')",
    )
    .pluck()
    .all();
  const dump = () => tables.map(rows);
  return { app, dataDir, db, rows, dump, visitor, player: visitor() };
}
