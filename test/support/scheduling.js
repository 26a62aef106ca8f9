import { spawnSync } from 'node:child_process';

/**
 * On Linux, runs the tests and all that they start as batch work. A browser's threads wake each other
 * thousands of times a second, and otherwise each waking interrupts another test.
 */
export default function runAsBatch() {
  spawnSync('chrt', ['--all-tasks', '--batch', '--pid', '0', String(process.pid)]);
}
