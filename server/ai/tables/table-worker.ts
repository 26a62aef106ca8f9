import { parentPort, workerData } from 'node:worker_threads';
import { lowerThisThread } from '../pool/priority.ts';
import { Table } from './table.ts';
import { loadOrBuild, type TableOrder } from './table-file.ts';

const { memory, order } = workerData as { memory: SharedArrayBuffer; order: TableOrder };

lowerThisThread();
loadOrBuild(new Table(memory), order, (...report) => parentPort?.postMessage(report));
