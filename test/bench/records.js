import { readdirSync, readFileSync } from 'node:fs';
import { decodeRecord } from '../../dist/records/decode.js';
import { readEach } from '../../dist/records/read.js';
import { recordLines } from '../../dist/records/write.js';
import { InputError } from '../../dist/rules/errors.js';
import { GAMES } from '../../dist/rules/games.js';
import { pick, seededRandom } from '../../dist/rules/random.js';

const writeRecord = (record) => [...recordLines(record)].join('');

const FOLDER = new URL('../fixtures/records/', import.meta.url);
const PIECES = [...'()[]{}"\\ \n\t.,:-–/*+!?$01259AaDdFfSNtxхé_=#\u0301\u0323\ud83d'].concat(
  [
    '1. ',
    '1... ',
    '1-0',
    '1/2',
    '\n\n',
    'nice ',
    'South: ',
    'Result ',
    '[a "',
    '"]',
    '5S,',
    'c1f2',
  ],
  ['04.03.2026. ', '1. Ann (x)\n', '( 1. A )', '65(10)', '4-', 'Round 2', '[South ', '{a}', 'D d '],
);
const SMALL = 20_000;
const GROWTH = 8;

function gamesOf(text, game) {
  try {
    return [...readEach(text, game)].filter((read) => !(read instanceof InputError));
  } catch (error) {
    if (error instanceof InputError) return [];
    throw new Error(`Crashed on ${JSON.stringify(text.slice(0, 2000))}`, { cause: error });
  }
}

function cpuTime(text, game) {
  const before = process.cpuUsage();
  gamesOf(text, game);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** Mutates the sample records, and repeats short runs of pieces at two sizes. */
export function fuzz() {
  const random = seededRandom(Number(process.env.SEED ?? 1));
  const below = (most) => Math.floor(random() * most);
  const run = (most) =>
    Array.from({ length: below(most + 1) }, () => pick(PIECES, random)).join('');
  const samples = readdirSync(FOLDER)
    .filter((name) => !name.endsWith('.jsonl'))
    .map((name) => decodeRecord(readFileSync(new URL(name, FOLDER))));
  const seen = { mutated: 0, read: 0, repeated: 0, worst: 0 };

  const end = Date.now() + 1000 * Number(process.env.FUZZ_SECONDS ?? 600);
  while (Date.now() < end) {
    const game = pick(GAMES, random);
    for (let round = 0; round < 100; round++, seen.mutated++) {
      let text = pick(samples, random);
      for (let edits = 1 + below(3); edits > 0; edits--) {
        const at = below(text.length);
        text = text.slice(0, at) + run(3) + text.slice(at + below(4));
      }
      for (const read of gamesOf(text, game)) {
        const exported = writeRecord(read);
        const again = gamesOf(exported).map(writeRecord).join();
        if (again !== exported) throw new Error(`${JSON.stringify(text)} does not read back`);
        seen.read++;
      }
    }

    const sample = pick(samples, random);
    const before = sample.slice(0, below(2) * below(sample.length)) + run(2);
    const [unit, after] = [pick(PIECES, random) + run(2), run(2)];
    const time = (size) => cpuTime(before + unit.repeat(size / unit.length) + after, game);
    // Below 5 ms the clock and the collector are most of what is measured.
    const ratio = () => time(SMALL * GROWTH) / Math.max(5, time(SMALL));
    let growth = ratio();
    for (let again = 0; again < 3 && growth > GROWTH; again++) growth = Math.min(growth, ratio());
    if (growth > 2 * GROWTH) console.log('Grows too fast:', JSON.stringify([before, unit, after]));
    seen.worst = Math.max(seen.worst, growth);
    seen.repeated++;
  }
  console.log(`${seen.mutated} mutated records: no crash, and all ${seen.read} games read back`);
  console.log(
    `${seen.repeated} repeated runs: ${GROWTH} × the text cost at most ${seen.worst.toFixed(1)} × the time`,
  );
}
