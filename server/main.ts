#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { analyse } from './cli/analyse.ts';
import { readSettings } from './cli/settings.ts';
import { packagePath } from './paths.ts';
import { InputError, quote } from './rules/errors.ts';
import { GAME_IDS } from './rules/game.ts';
import { forEachRule, HOUSE_RULES, RULE_FIELDS } from './rules/house-rules.ts';
import { backUp, restore } from './store/backup.ts';
import { OperatorError } from './store/database.ts';
import { ENGLISH } from './words/words.ts';

const HELP = `Usage: mancala [COMMAND]

  serve                 Start the server (the default)
  backup FILE           Copy the database, even while people play
  restore FILE          Put a copy back, while the server is stopped
  puzzles               Print every puzzle as a JSON line
  analyse [POSITION…]   Find the best pit of each position, or each line of input
      --game G          ${GAME_IDS.join(', ')}
${RULE_FIELDS.map((field) => `      --${field} R`.padEnd(24) + HOUSE_RULES[field].join(', ')).join('\n')}
      --time MS         For each position; 0 searches until proven (default 1000)
      --json            One JSON object a line
  uci                   Play through the UCI protocol; takes --game and the rules
  --help, --version

Settings come from the environment: PORT, HOST, DATA_DIR, BASE_PATH, TRUST_PROXY,
WORKERS, RATE_LIMIT, ENDGAME_SEEDS and LOG_LEVEL.`;

const OPTIONS = {
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
  game: { type: 'string' },
  ...forEachRule(() => ({ type: 'string' }) as const),
  time: { type: 'string' },
  json: { type: 'boolean' },
} as const;

const misuse = (cause: string): OperatorError => new OperatorError(`${cause}. See mancala --help.`);

async function main(args: string[]): Promise<void> {
  // A position that starts with a negative count would pass for an option.
  const spared = args.map((arg) => (/^-\d+-/.test(arg) ? ` ${arg}` : arg));
  const { values, positionals } = parseArgs({
    args: spared,
    options: OPTIONS,
    allowPositionals: true,
  });
  const [command = 'serve', ...operands] = positionals;
  if (values.help) return console.log(HELP);
  if (values.version) {
    return console.log(JSON.parse(readFileSync(packagePath('package.json'), 'utf8')).version);
  }

  if (command === 'puzzles') {
    if (args.length > 1) throw misuse('puzzles takes no arguments');
    return (await import('./cli/puzzles.ts')).printPuzzles();
  }

  const settings = readSettings(process.env);
  if (command === 'analyse') {
    process.exitCode = await analyse(values, operands, settings);
    return;
  }
  if (command === 'uci') {
    if (values.time ?? values.json ?? operands[0])
      throw misuse('uci takes only a game and its rules');
    return (await import('./cli/uci.ts')).uci(values, settings);
  }
  if (!['serve', 'backup', 'restore'].includes(command)) {
    throw misuse(`${quote(command)} is not a command`);
  }
  const [flag] = Object.keys(values);
  if (flag) throw misuse(`--${flag} goes with analyse`);
  if (operands.length !== (command === 'serve' ? 0 : 1)) {
    throw misuse(command === 'serve' ? 'serve takes no arguments' : `${command} takes one FILE`);
  }

  const [file] = operands;
  if (command === 'serve') {
    await (await import('./cli/serve.ts')).serve(settings);
  } else if (command === 'backup') {
    backUp(settings.dataDir, file);
    console.log(`Backed up to ${file}.`);
  } else {
    const kept = restore(settings.dataDir, file);
    console.log(
      `Restored ${file}.${kept ? ` The database that it replaces is kept as ${kept}.` : ''}`,
    );
  }
}

try {
  await main(process.argv.slice(2));
} catch (error) {
  const badArgument = (error as NodeJS.ErrnoException).code?.startsWith('ERR_PARSE_ARGS');
  if (!(error instanceof OperatorError || error instanceof InputError || badArgument)) throw error;
  console.error(
    `mancala: ${error instanceof InputError ? ENGLISH.tell(error.fact) : (error as Error).message}`,
  );
  process.exitCode = 1;
}
