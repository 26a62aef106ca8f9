import { defineConfig } from 'vitest/config';
import { allBut } from '../vitest.config.js';

/** These drive a browser, start whole servers, fill a disk or search for long. */
const LONG = [
  '{browser,other-browsers,stored-data}/**',
  'cli/{backup,data-folder,package,serve,uci}.*',
  'engine/{books,expert,house-rules,levels,node-counts}.*',
  'store/scrubber.*',
  'web/{engine,limits,reviews}.*',
  'web/games/{export,interrupted-imports}.*',
  'tools/course/**',
  'web/course/**',
  'web/explorer/true-to-games.*',
  'words/pages.*',
];

export default defineConfig({
  test: {
    maxWorkers: '100%',
    projects: allBut(LONG.map((files) => `test/${files}`)),
  },
});
