import { parentPort, workerData } from 'node:worker_threads';
import { readUpload } from './reading.ts';

for (const piece of readUpload(workerData)) parentPort?.postMessage(piece);
