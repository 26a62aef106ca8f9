import { setTimeout as sleep } from 'node:timers/promises';
import { clientAt } from '../support/client.js';
import { ROOT, startServer } from '../support/command.js';
import { megabytes, scratchFolder } from './load.js';

/** A server with a small heap, and a way to see what some work does to everyone else on it. */
export async function watchedServer(DATA_DIR = scratchFolder(), settings = {}) {
  const probe = new URL('stall-probe.js', import.meta.url).href;
  const flags = ['--max-old-space-size=256', '--import', probe];
  const command = [process.execPath, ...flags, `${ROOT}dist/main.js`];
  const server = await startServer(
    { DATA_DIR, RATE_LIMIT: '0', WORKERS: '2', ...settings },
    { command },
  );

  async function longestStall() {
    const from = server.output.length;
    const found = () => /stall (\d+) (\d+)\n/.exec(server.output.slice(from));
    await sleep(20);
    server.child.stdin.write('\n');
    while (!found()) await sleep(5);
    return { ms: Number(found()[1]), cpu: Number(found()[2]) };
  }

  async function watch(name, work) {
    await longestStall();
    const started = performance.now();
    const result = await work();
    const seconds = ((performance.now() - started) / 1000).toFixed(1);
    const { ms, cpu } = await longestStall();
    console.log(
      `${name}: ${result}, in ${seconds} s. Longest stall ${ms} ms (${cpu} of CPU), peak ${megabytes(server.child, 'VmHWM')} MB`,
    );
  }

  const download = async ({ cookie }, path) => {
    const response = await fetch(new URL(path, server.address), { headers: { cookie } });
    if (response.status !== 200) throw new Error(`${path.slice(0, 80)}: ${response.status}`);
    let bytes = 0;
    for await (const chunk of response.body) bytes += chunk.length;
    return `${(bytes / 1e6).toFixed(2)} MB`;
  };
  return {
    server,
    DATA_DIR,
    watch,
    longestStall,
    download,
    visitor: () => clientAt(server.address),
  };
}

export async function expecting(wanted, request) {
  const { status, text } = await request;
  if (status !== wanted) throw new Error(`${status}: ${text.slice(0, 300)}`);
  return 'done';
}
