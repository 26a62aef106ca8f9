import { isIP } from 'node:net';
import { availableParallelism } from 'node:os';
import { join, resolve } from 'node:path';
import { MOST_ENDGAME_SEEDS } from '../engine/boards/order.ts';
import { OperatorError } from '../operator.ts';
import type { AppOptions } from '../web/app.ts';

export interface Settings extends Omit<AppOptions, 'logger'> {
  readonly port: number;
  readonly host: string;
  /** Where the commands that need no database keep their endgame tables. */
  readonly cacheDir: string | undefined;
  readonly logLevel: string;
}

const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'];
const NAMED_RANGES = ['loopback', 'linklocal', 'uniquelocal'];

function isAddressOrRange(entry: string): boolean {
  const [, address = '', bits] = /^([^/]+)(?:\/([1-9]\d*))?$/.exec(entry) ?? [];
  const family = isIP(address);
  return (
    NAMED_RANGES.includes(entry) || (family > 0 && Number(bits ?? 0) <= (family === 4 ? 32 : 128))
  );
}

const listOf = (value: string): string[] => value.split(/[\s,]+/).filter(Boolean);

/** The system's usual place for a user's caches. A user with no home has none. */
function userCache({ XDG_CACHE_HOME, LOCALAPPDATA, HOME }: NodeJS.ProcessEnv): string | undefined {
  const inHome = HOME && join(HOME, process.platform === 'darwin' ? 'Library/Caches' : '.cache');
  const folder = XDG_CACHE_HOME || LOCALAPPDATA || inHome;
  return folder ? join(folder, 'mancala') : undefined;
}

/** Reads the settings from the environment. An empty variable counts as unset. */
export function readSettings(env: NodeJS.ProcessEnv): Settings {
  const read = (
    name: string,
    fallback: string,
    isGood: (value: string) => boolean,
    wanted: string,
  ): string => {
    const value = env[name]?.trim() || fallback;
    if (isGood(value)) return value;
    throw new OperatorError(
      `${name} is ${JSON.stringify(value)}. Set it to ${wanted}, or leave it unset.`,
    );
  };
  const whole = (name: string, fallback: number, least: number, most: number): number => {
    const fits = (value: string): boolean =>
      /^\d+$/.test(value) && +value >= least && +value <= most;
    return Number(read(name, String(fallback), fits, `a whole number from ${least} to ${most}`));
  };
  const isHost = (value: string): boolean => isIP(value) > 0 || /^[a-z][\w.-]*$/i.test(value);
  const isPath = (value: string): boolean => /^(\/[\w-][\w.-]*)*\/?$/.test(value);
  const isProxies = (value: string): boolean => listOf(value).every(isAddressOrRange);

  return {
    port: whole('PORT', 3000, 0, 65_535),
    host: read('HOST', '127.0.0.1', isHost, 'an address such as 127.0.0.1 or 0.0.0.0'),
    dataDir: resolve(env.DATA_DIR || 'data'),
    cacheDir: env.DATA_DIR ? resolve(env.DATA_DIR) : userCache(env),
    basePath: read('BASE_PATH', '', isPath, 'a path such as /mancala').replace(/\/$/, ''),
    trustProxy: listOf(
      read(
        'TRUST_PROXY',
        '',
        isProxies,
        'your proxy’s addresses, such as 127.0.0.1 or 172.16.0.0/12',
      ),
    ),
    workers: whole('WORKERS', Math.min(2, availableParallelism()), 1, 64),
    rateLimit: whole('RATE_LIMIT', 6000, 0, 1_000_000_000),
    endgameSeeds: whole('ENDGAME_SEEDS', 18, 0, MOST_ENDGAME_SEEDS),
    logLevel: read(
      'LOG_LEVEL',
      'info',
      (value) => LOG_LEVELS.includes(value),
      `one of ${LOG_LEVELS.join(', ')}`,
    ),
  };
}
