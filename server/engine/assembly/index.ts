/*
 * The engine's inner loops, in AssemblyScript. `npm run wasm` compiles this folder into
 * `server/data/wasm`, and `../network/instance.ts` loads it.
 */

export { estimate, useRowLength, WEIGHTS } from './network';
export { bestPit, seen, stopped, test, useRules } from './search';
export { bestGain } from './table';
export { clear, reserve } from './transpositions';
