import { readdirSync, readFileSync } from 'node:fs';
import { defineConfig } from 'vitest/config';
import { ROOT } from './test/support/command.js';

const TESTS = new URL('test/', import.meta.url);

/** Files that replace a module or spy on one. They need Vitest's loader, and a process of their own. */
const MOCKING = readdirSync(TESTS, { recursive: true })
  .filter((file) => file.endsWith('.test.ts'))
  .map((file) => file.replaceAll('\\', '/'))
  .filter((file) =>
    /\bvi\.(mock|doMock|resetModules)\(|^import \* /m.test(readFileSync(new URL(file, TESTS))),
  )
  .map((file) => `test/${file}`);

export const USUAL = {
  testTimeout: 120_000,
  hookTimeout: 120_000,
  expect: { requireAssertions: true, poll: { timeout: 30_000 } },
};

/** Node runs the build as it is shipped, which is much quicker than the source under Vitest's loader. */
const BUILD = {
  alias: [{ find: /^(?:\.\.\/)+server\/(.*)\.ts$/, replacement: `${ROOT}dist/$1.js` }],
  server: { deps: { external: [/\/dist\/.*\.js$/] } },
};

/** Loading the server costs more than most files' tests, so files share a process unless they mock. */
export const allBut = (exclude) => [
  {
    test: {
      ...USUAL,
      ...BUILD,
      name: 'shared',
      include: ['test/**/*.test.ts'],
      exclude: [...exclude, ...MOCKING],
      isolate: false,
    },
  },
  { test: { ...USUAL, name: 'alone', include: MOCKING, exclude } },
];

export default defineConfig({
  test: {
    globalSetup: ['test/support/programs.js', 'test/support/scheduling.js'],
    maxWorkers: '100%',
    projects: allBut(['test/other-browsers/**']),
  },
});
