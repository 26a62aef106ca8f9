#!/usr/bin/env node
import { parseArgs } from 'node:util';
import { exitWhenOutputFails, VERSION } from './cli/output.ts';
import { readSettings, type Settings } from './cli/settings.ts';
import { GAME_IDS } from './games/games.ts';
import { OperatorError } from './operator.ts';
import { InputError, quote } from './rules/errors.ts';
import { forEachRule, HOUSE_RULES, RULE_FIELDS } from './rules/house-rules.ts';
import { ENGLISH } from './words/words.ts';

const HELP = `Usage: mancala [COMMAND]

  serve                 Start the server (the default)
  status [--json]       Show the version, the data folder and the site's use
  backup FILE           Copy the database, even while people play
  backup FOLDER         Add a dated copy to the folder
      --keep N          Then remove all but this database's newest N copies
  restore FILE          Put a copy back, while the server is stopped; - reads the input
  puzzles               Print every puzzle as a JSON line
  lessons               Print every exercise of the course as a JSON line
  analyse [POSITION…]   Find the best pit of each position, or each line of input
      --game G          ${GAME_IDS.join(', ')}
${RULE_FIELDS.map((field) => `      --${field} R`.padEnd(24) + HOUSE_RULES[field].join(', ')).join('\n')}
      --time MS         For each position; 0 searches until proven (default 1000)
      --json            One JSON object a line
  review [FILE…]        Print each game of the files, or the input, with the coach's notes
      --game G          For records that name no game
      --side S          south or north (default both)
      --lang L          The code of one of the site's languages, such as es
      --encoding E      For a file that is not Unicode, such as windows-1251
      --time MS         For an average move (default 200)
      --json            One JSON object a game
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
  keep: { type: 'string' },
  side: { type: 'string' },
  lang: { type: 'string' },
  encoding: { type: 'string' },
} as const;

type Flags = ReturnType<typeof parseArgs<{ options: typeof OPTIONS }>>['values'];

interface Command {
  readonly flags?: readonly (keyof Flags)[];
  readonly takes: 'no arguments' | `one ${string}` | 'any';
  /** Loads only what it needs. It may give an exit code. */
  run(flags: Flags, operands: string[]): Promise<unknown>;
}

const settings = (): Settings => readSettings(process.env);

const COMMANDS: Record<string, Command> = {
  serve: {
    takes: 'no arguments',
    run: async () => (await import('./cli/serve.ts')).serve(settings()),
  },
  status: {
    flags: ['json'],
    takes: 'no arguments',
    run: async ({ json }) =>
      (await import('./cli/status.ts')).printStatus(settings().dataDir, json),
  },
  backup: {
    flags: ['keep'],
    takes: 'one FILE or FOLDER',
    run: async ({ keep }, [to]) =>
      (await import('./cli/backup.ts')).backupCommand(settings().dataDir, to, keep),
  },
  restore: {
    takes: 'one FILE',
    run: async (_, [from]) =>
      (await import('./cli/backup.ts')).restoreCommand(settings().dataDir, from),
  },
  puzzles: {
    takes: 'no arguments',
    run: async () => (await import('./cli/listings.ts')).printPuzzles(),
  },
  lessons: {
    takes: 'no arguments',
    run: async () => (await import('./cli/listings.ts')).printLessons(),
  },
  analyse: {
    flags: ['game', ...RULE_FIELDS, 'time', 'json'],
    takes: 'any',
    run: async (flags, positions) =>
      (await import('./cli/analyse.ts')).analyse(flags, positions, settings()),
  },
  review: {
    flags: ['game', 'side', 'lang', 'encoding', 'time', 'json'],
    takes: 'any',
    run: async (flags, files) => (await import('./cli/review.ts')).review(flags, files, settings()),
  },
  uci: {
    flags: ['game', ...RULE_FIELDS],
    takes: 'no arguments',
    run: async (flags) => (await import('./cli/uci.ts')).uci(flags, settings()),
  },
};

const misuse = (cause: string): OperatorError => new OperatorError(`${cause}. See mancala --help.`);

function commandFor(name: string, flags: Flags, operands: string[]): Command {
  if (!Object.hasOwn(COMMANDS, name)) throw misuse(`${quote(name)} is not a command`);
  const command = COMMANDS[name];
  const stray = Object.keys(flags).find((flag) => !command.flags?.includes(flag as keyof Flags));
  if (stray) throw misuse(`--${stray} does not go with ${name}`);
  const { takes } = command;
  if (takes !== 'any' && operands.length !== (takes === 'no arguments' ? 0 : 1)) {
    throw misuse(`${name} takes ${takes}`);
  }
  return command;
}

async function main(args: string[]): Promise<void> {
  // A position that starts with a negative count would pass for an option.
  const spared = args.map((arg) => (/^-\d+-/.test(arg) ? ` ${arg}` : arg));
  const { values, positionals } = parseArgs({
    args: spared,
    options: OPTIONS,
    allowPositionals: true,
  });
  const [name = 'serve', ...operands] = positionals;
  // A server goes on serving when nobody reads its log.
  if (name !== 'serve' || values.help || values.version) exitWhenOutputFails();
  if (values.help) return console.log(HELP);
  if (values.version) return console.log(VERSION);
  const exitCode = await commandFor(name, values, operands).run(values, operands);
  if (typeof exitCode === 'number') process.exitCode = exitCode;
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
