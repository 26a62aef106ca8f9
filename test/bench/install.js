import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { clientAt } from '../support/client.js';
import { ROOT, startServer } from '../support/command.js';
import { scratchFolder } from './load.js';

/**
 * Runs the hosting guide's own install commands in a clone of the committed tree, with each npm
 * that runs on this Node, and then plays a move and opens a puzzle from another folder.
 */
export async function install() {
  for (const major of [10, 11, 12]) {
    const [clone, tools] = [scratchFolder(), scratchFolder()];
    const prefix = join(tools, 'global');
    // The npm that runs this benchmark passes its own settings down, as a shell would not.
    const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith('npm_'));
    const env = { ...Object.fromEntries(inherited), npm_config_prefix: prefix };
    const run = (script) =>
      execFileSync('sh', ['-ec', script], {
        cwd: clone,
        env,
        encoding: 'utf8',
        stdio: 'pipe',
      }).trim();
    try {
      run(`npm install --engine-strict --prefix '${tools}' npm@${major}`);
    } catch (error) {
      if (!error.stderr.includes('EBADENGINE')) throw error;
      console.log(`npm ${major}: not tried, since it needs a later Node`);
      continue;
    }
    env.PATH = [join(tools, 'node_modules/.bin'), join(prefix, 'bin'), env.PATH].join(delimiter);
    run(`git clone '${ROOT}' .`);
    run(/Install\n+```sh\n(.*?)```/s.exec(readFileSync(join(clone, 'docs/hosting.md'), 'utf8'))[1]);

    const command = [join(prefix, 'bin/mancala')];
    const server = await startServer({}, { command, cwd: tools });
    const player = clientAt(server.address);
    await player.start({ opponent: 'expert' });
    const { status, board } = await player.move(1);
    const puzzle = await player.follow(player.get('/puzzles/daily?lang=fr'));
    await server.stop();
    if (status !== 200) throw new Error(`npm ${major}: a move was answered with ${status}`);
    console.log(
      `npm ${run('npm --version')}: version ${run('mancala --version')}, played ${board.moves}, ` +
        `a puzzle in ${puzzle.headers['content-language']} at ${puzzle.board.position}`,
    );
  }
}
