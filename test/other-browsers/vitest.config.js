import { defineConfig } from 'vitest/config';
import usual from '../../vitest.config.js';

export default defineConfig({
  test: {
    ...usual.test,
    include: ['test/other-browsers/*.test.ts'],
    exclude: [],
    globalSetup: 'test/other-browsers/install.js',
    testTimeout: 300_000,
  },
});
