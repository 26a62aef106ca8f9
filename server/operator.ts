import { accessSync, constants, mkdirSync } from 'node:fs';

/** A fault that whoever runs the server must put right. Its one line names the cause and the fix. */
export class OperatorError extends Error {}

export const unwritable = (path: string): OperatorError =>
  new OperatorError(
    `Cannot write to ${path}. Give this user (id ${process.getuid?.()}) write access to it, ` +
      'or set DATA_DIR to another folder.',
  );

export function prepareFolder(dataDir: string): void {
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    accessSync(dataDir, constants.W_OK);
  } catch {
    throw unwritable(dataDir);
  }
}
