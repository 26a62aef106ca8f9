import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ROOT } from '../support/command.js';
import { scratchFolder } from '../support/folders.ts';

const filesIn = (folder) =>
  readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'base64')]);

test('the committed WebAssembly is what `npm run wasm` makes of its source', () => {
  const folder = scratchFolder();
  execFileSync(process.execPath, [`${ROOT}dist/tools/compile-wasm.js`, folder]);
  expect(filesIn(`${ROOT}server/data/wasm`)).toEqual(filesIn(folder));
});

test('a processor without vectors searches the same nodes in every game', async () => {
  async function searches() {
    vi.resetModules();
    const { playerFor } = await import('../../server/engine/registry.ts');
    const { Budget } = await import('../../server/engine/search/budget.ts');
    const { GAME_IDS } = await import('../../server/games/games.ts');
    const { matchOf } = await import('../support/matches.ts');
    return GAME_IDS.map((game) => {
      const [match, budget] = [matchOf({ game }), new Budget({ depth: 10 })];
      return [playerFor(match.game).searcher().solve(match, budget), budget.nodes];
    });
  }
  const withVectors = await searches();
  const validate = vi.spyOn(WebAssembly, 'validate').mockReturnValue(false);
  onTestFinished(() => validate.mockRestore());
  expect(await searches()).toEqual(withVectors);
  expect(validate).toHaveBeenCalled();
});
