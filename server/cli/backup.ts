import { OperatorError } from '../operator.ts';
import { quote } from '../rules/errors.ts';
import { databaseFile, reading } from '../store/database.ts';
import { backUp } from '../store/upkeep/backup.ts';
import { censusOf } from '../store/upkeep/census.ts';
import { restore, restoreInput } from '../store/upkeep/restore.ts';
import { counted, playersAndGames } from './output.ts';

export function backupCommand(dataDir: string, to: string, keep?: string): void {
  if (keep !== undefined && !/^0*[1-9]\d*$/.test(keep)) {
    throw new OperatorError(`--keep must be a number of copies, from 1 up, not ${quote(keep)}`);
  }
  const { file, census, removed } = backUp(dataDir, to, keep ? Number(keep) : undefined);
  console.log(`Backed up ${playersAndGames(census)} to ${file}.`);
  if (removed > 0) console.log(`Removed ${counted(removed, 'older copy', 'older copies')}.`);
}

export async function restoreCommand(dataDir: string, from: string): Promise<void> {
  const kept = from === '-' ? await restoreInput(dataDir, process.stdin) : restore(dataDir, from);
  const file = databaseFile(dataDir);
  console.log(`Restored ${playersAndGames(reading(file, censusOf))} to ${file}.`);
  if (kept) console.log(`The database that it replaces is kept as ${kept}.`);
}
