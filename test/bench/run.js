import { spawnSync } from 'node:child_process';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';

/** Name, file and function. docs/performance.md gives each one's method and its figures. */
const BENCHMARKS = {
  everything: ['everything', 'everything'],
  moves: ['server', 'throughput'],
  release: ['release', 'cpuAgainstRelease'],
  boards: ['boards', 'againstRelease'],
  experts: ['boards', 'expertAgainstRelease'],
  latency: ['server', 'latency'],
  length: ['length', 'gameLength'],
  scale: ['growth', 'storedGames'],
  import: ['imports', 'importSize'],
  records: ['records', 'wrongFiles'],
  explorer: ['explorer', 'explorer'],
  crowd: ['crowd', 'crowd'],
  fuzz: ['records', 'fuzz'],
  peak: ['server', 'peak'],
  memory: ['server', 'memory'],
  accuracy: ['engine', 'accuracy'],
  unseen: ['engine', 'unseen'],
  proof: ['engine', 'proof'],
  first: ['matches', 'expertFirst'],
  matches: ['matches', 'expertAgainstHard'],
  puzzles: ['puzzles', 'answers'],
  ladder: ['ladder', 'ladder'],
  coach: ['coach', 'coach'],
  course: ['course', 'course'],
  levels: ['course', 'levels'],
  grades: ['coach', 'accuracies'],
  luck: ['coach', 'luck'],
  sowing: ['sowing', 'longTasks'],
  referee: ['referee', 'referee'],
  quota: ['stalls', 'quota'],
  reviews: ['stalls', 'reviews'],
  'review-speed': ['review-speed', 'againstRelease'],
  class: ['review-speed', 'wholeClass'],
  savepoints: ['stalls', 'savepoints'],
  kills: ['server', 'kills'],
  install: ['install', 'install'],
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS);
const unknown = names.find((name) => !BENCHMARKS[name]);
if (unknown) {
  console.error(
    `There is no benchmark "${unknown}". Choose from: ${Object.keys(BENCHMARKS).join(', ')}`,
  );
  process.exit(1);
}

if (names.length === 1) {
  const [file, run] = BENCHMARKS[names[0]];
  console.log(`\n${names[0]} (Node ${process.version}, ${cpus().length} × ${cpus()[0].model})`);
  await (await import(`./${file}.js`))[run]();
} else {
  // A process each, so that none inherits another's heap or compiled code.
  for (const name of names) {
    const { status } = spawnSync(process.execPath, [fileURLToPath(import.meta.url), name], {
      stdio: 'inherit',
    });
    if (status !== 0) process.exitCode = 1;
  }
}
