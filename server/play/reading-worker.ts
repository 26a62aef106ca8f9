import { parentPort, workerData } from 'node:worker_threads';
import { readUpload } from './reading.ts';

const GAMES_A_REPORT = 25;

const reading = readUpload(workerData, (done, total) => {
  if (done % GAMES_A_REPORT === 1) parentPort?.postMessage([done, total]);
});
parentPort?.postMessage(reading);
