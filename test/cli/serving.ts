import { onTestFinished } from 'vitest';
import { clientAt } from '../support/client.js';
import { startServer } from '../support/command.js';
import { scratchFolder } from '../support/folders.ts';

/** The real command's server for one test, and a player at it. */
export async function serve({ DATA_DIR = scratchFolder(), ...env } = {}, options?) {
  const server = await startServer({ DATA_DIR, ...env }, options);
  onTestFinished(() => server.stop('SIGKILL'));
  return { server, DATA_DIR, player: clientAt(server.address) };
}
