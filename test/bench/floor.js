import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import Fastify from 'fastify';

/** The floor: one SQLite write as durable as a move's, and fixed HTML of `BYTES` bytes. */
const db = new Sqlite(join(process.env.DATA_DIR, 'floor.db'));
db.pragma('journal_mode = WAL');
db.pragma('synchronous = FULL');
db.exec('CREATE TABLE counter (n INTEGER); INSERT INTO counter VALUES (0)');
const write = db.prepare('UPDATE counter SET n = n + 1');
const html = 'x'.repeat(Number(process.env.BYTES));

const app = Fastify();
app.addContentTypeParser('*', { parseAs: 'string' }, (_request, body, done) => done(null, body));
app.post('/*', (_request, reply) => {
  write.run();
  return reply.type('text/html').send(html);
});
console.log(`The floor is at ${await app.listen({ port: 0, host: '127.0.0.1' })}`);
