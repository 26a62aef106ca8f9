/* `npm run wasm [FOLDER]` compiles `server/engine/assembly`. The same source gives the same files. */

import { join } from 'node:path';
import { main } from 'assemblyscript/asc';
import { packagePath } from '../paths.ts';

const FOLDER = process.argv[2] ?? packagePath('server/data/wasm');
const SOURCE = packagePath('server/engine/assembly/index.ts');
const OPTIONS = ['-O3', '--runtime', 'stub', '--use', 'abort=', '--zeroFilledMemory'];

for (const [name, features] of Object.entries({ vectors: ['--enable', 'simd'], plain: [] })) {
  const output = ['--outFile', join(FOLDER, `${name}.wasm`)];
  const { error } = await main([SOURCE, ...OPTIONS, ...features, ...output], {
    stderr: process.stderr,
  });
  if (error) throw error;
}
