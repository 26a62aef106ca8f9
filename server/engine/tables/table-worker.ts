import { parentPort, workerData } from 'node:worker_threads';
import { Table } from '../endgames/table.ts';
import { lowerThisThread } from '../thread-priority.ts';
import { loadOrBuild, type TableOrder } from './table-file.ts';

const { memory, order } = workerData as { memory: SharedArrayBuffer; order: TableOrder };

lowerThisThread();
loadOrBuild(new Table(memory), order, (...report) => parentPort?.postMessage(report));
