import { defineConfig } from 'vitest/config';
import { USUAL } from '../../vitest.config.js';

export default defineConfig({
  test: {
    ...USUAL,
    include: ['test/other-browsers/*.test.ts'],
    globalSetup: 'test/other-browsers/install.js',
    maxWorkers: '100%',
    testTimeout: 300_000,
  },
});
