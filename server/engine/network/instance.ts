import { readFileSync } from 'node:fs';
import { packagePath } from '../../paths.ts';
import { LEVEL } from '../boards/inputs.ts';

/** Node has it, but TypeScript declares it only for browsers. */
declare const WebAssembly: {
  validate(bytes: Uint8Array): boolean;
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: { host: Host }) => { exports: Instance };
};

/** `../assembly/host.ts` */
export interface Host {
  tableGain(a: number, b: number, c: number, d: number): number;
  spend(nodes: number): boolean;
}

/** `../assembly/index.ts` */
export interface Instance {
  readonly memory: { readonly buffer: ArrayBuffer };
  readonly WEIGHTS: { readonly value: number };
  readonly bestPit: { readonly value: number };
  readonly stopped: { readonly value: number };
  readonly seen: { readonly value: bigint };
  useRowLength(rowLength: number): number;
  estimate(...inputs: number[]): number;
  reserve(bits: number): void;
  bestGain(flags: number, a: number, b: number, c: number, d: number): number;
  clear(): void;
  useRules(flags: number, tableSeeds: number): void;
  test(a: number, b: number, c: number, d: number, depth: number, target: number): number;
}

const NO_HOST: Host = { tableGain: () => 0, spend: () => true };
const ROW_BYTES = 128;
let compiled: object | undefined;

function compile(): object {
  const read = (name: string): Buffer => readFileSync(packagePath(`server/data/wasm/${name}.wasm`));
  const vectors = read('vectors');
  return new WebAssembly.Module(WebAssembly.validate(vectors) ? vectors : read('plain'));
}

/** The engine's WebAssembly, with a memory of its own that holds one network. */
export function instantiate(rowLength: number, weights: Int16Array, host = NO_HOST): Instance {
  compiled ??= compile();
  const { exports } = new WebAssembly.Instance(compiled, { host });
  const memory = new DataView(exports.memory.buffer);
  const write = (from: number, numbers: ArrayLike<number>): void => {
    for (let i = 0; i < numbers.length; i++) memory.setInt16(from + 2 * i, numbers[i], true);
  };
  write(exports.WEIGHTS.value, weights);
  write(
    exports.useRowLength(rowLength),
    Array.from(LEVEL, (level) => level * ROW_BYTES),
  );
  return exports;
}
