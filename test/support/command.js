import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const MAIN = `${ROOT}dist/main.js`;

export const environment = (env) => ({
  PATH: process.env.PATH,
  PORT: '0',
  ENDGAME_SEEDS: '8',
  WORKERS: '1',
  ...env,
});

/** Runs the built command to its end. */
export const mancala = (args, env, input) =>
  spawnSync(process.execPath, [MAIN, ...args], {
    env: environment(env),
    input,
    encoding: 'utf8',
    timeout: 60_000,
  });

/** Starts a server and waits for it to print its address. The caller stops it. */
export async function startServer(env, { command = [process.execPath, MAIN], cwd } = {}) {
  const child = spawn(command[0], command.slice(1), { env: environment(env), cwd });
  const exited = once(child, 'close');
  const server = { child, output: '', address: '' };
  server.stop = async (signal = 'SIGTERM') => {
    child.kill(signal);
    return (await exited)[0];
  };
  await new Promise((resolve, reject) => {
    const read = (chunk) => {
      server.output += chunk;
      server.address ||= /is at (\S+)/.exec(server.output)?.[1] ?? '';
      if (server.address) resolve();
    };
    child.stdout.on('data', read);
    child.stderr.on('data', read);
    exited.then(() => reject(new Error(`The server stopped: ${server.output}`)), reject);
  });
  return server;
}
