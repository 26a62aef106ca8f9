import { readFileSync } from 'node:fs';
import { packagePath } from '../paths.ts';
import type { Census } from '../store/upkeep/census.ts';

export const VERSION: string = JSON.parse(
  readFileSync(packagePath('package.json'), 'utf8'),
).version;

/** Ends the command once its output has nowhere to go: quietly, if the reader has had enough. */
export function exitWhenOutputFails(): void {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') process.exit();
    console.error(`mancala: Cannot write the output: ${error.message}`);
    process.exit(1);
  });
}

/** Resolves only if the line was written, so that no work goes into one that nobody will read. */
export const print = (line: string): Promise<void> =>
  new Promise((resolve) => process.stdout.write(`${line}\n`, (error) => error || resolve()));

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count} ${count === 1 ? one : many}`;

export const playersAndGames = ({ players, games }: Census): string =>
  `${counted(players, 'player')} and ${counted(games, 'game')}`;
