import { parentPort, workerData } from 'node:worker_threads';
import { Table } from './table.ts';
import { loadOrBuild, type TableOrder } from './table-file.ts';

const { memory, order } = workerData as { memory: SharedArrayBuffer; order: TableOrder };

loadOrBuild(new Table(memory), order, (...report) => parentPort?.postMessage(report));
