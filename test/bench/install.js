import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { clientAt } from '../support/client.js';
import { ROOT, startServer } from '../support/command.js';
import { scratchFolder } from './load.js';

const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, encoding: 'utf8', stdio: 'pipe' }).trim();

/** Installs for real, from a tarball and from the committed tree, and plays a move and opens a puzzle from elsewhere. */
export async function install() {
  const packed = scratchFolder();
  const tarball = join(
    packed,
    run(ROOT, 'npm', 'pack', '--pack-destination', packed).split('\n').at(-1),
  );
  for (const [name, source] of Object.entries({
    'npm pack': tarball,
    'git URL': `git+file://${ROOT}`,
  })) {
    const folder = scratchFolder();
    writeFileSync(join(folder, 'package.json'), '{}');
    run(folder, 'npm', 'install', '--engine-strict', source);
    const command = join(folder, 'node_modules/.bin/mancala');
    const server = await startServer({}, { command: [command], cwd: scratchFolder() });
    const player = clientAt(server.address);
    await player.start({ opponent: 'expert' });
    const { status, board } = await player.move(1);
    const puzzle = await player.follow(player.get('/puzzles/daily?lang=fr'));
    await server.stop();
    if (status !== 200) throw new Error(`${name}: a move was answered with ${status}`);
    const help = run(packed, command, '--help').split('\n')[0];
    console.log(
      `${name}: version ${run(packed, command, '--version')}, "${help}", played ${board.moves}, ` +
        `a puzzle in ${puzzle.headers['content-language']} at ${puzzle.board.position}`,
    );
  }
}
