import { readdirSync, readFileSync } from 'node:fs';
import { GAMES } from '../../dist/games/games.js';
import { decodeRecord } from '../../dist/records/decode.js';
import { readEach } from '../../dist/records/read.js';
import { RECORD_LIMITS } from '../../dist/records/record.js';
import { recordLines } from '../../dist/records/write.js';
import { InputError } from '../../dist/rules/errors.js';
import { Match } from '../../dist/rules/match.js';
import { pick, seededRandom } from '../../dist/rules/random.js';
import { makeSetup } from '../../dist/rules/setup.js';
import { EMPTY_TREE } from '../../dist/rules/tree.js';
import { VOCABULARY } from '../../dist/words/vocabulary.js';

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

function* gamesIn(text, game) {
  try {
    for (const read of readEach(text, game, { vocabulary: VOCABULARY }))
      if (!(read instanceof InputError)) yield read;
  } catch (error) {
    if (error instanceof InputError) return;
    throw new Error(`Crashed on ${JSON.stringify(text.slice(0, 2000))}`, { cause: error });
  }
}

const gamesOf = (text, game) => [...gamesIn(text, game)];

function cpuTime(text, game) {
  const before = process.cpuUsage();
  for (const _read of gamesIn(text, game));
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
    .map((name) => decodeRecord(readFileSync(new URL(name, FOLDER)), /cp(\d+)/.exec(name)?.[0]));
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

/** Lines from `line` up to the limit on a file's size. */
function filled(line) {
  const lines = [];
  for (let row = 1, size = 0; size < RECORD_LIMITS.bytes - 1000; row++) {
    size += Buffer.byteLength(lines[lines.push(line(row)) - 1]);
  }
  return lines.join('');
}

/** Times wrong files, and files of games up to the limit on moves, against one another. */
export function wrongFiles() {
  const random = seededRandom(1);
  const below = (most) => Math.floor(random() * most);
  const some = (count, make, gap) => Array.from({ length: count }, make).join(gap);
  const WORDS = 'a the of bad face I committee decided 12 to add, (see above) 1. results.'.split(
    ' ',
  );
  const words = (count) => some(count, () => pick(WORDS, random), ' ');
  const game = GAMES.find(({ twoDigitMoves }) => twoDigitMoves);
  const long = new Match(makeSetup(game));
  while (long.moves.length < RECORD_LIMITS.moves / RECORD_LIMITS.games) {
    if (long.over) long.rewind(0);
    long.play(pick(long.legalPits(), random));
  }
  const full = writeRecord({ match: long, resigned: null, notes: { tags: [], tree: EMPTY_TREE } });

  const WRONG = {
    'A CSV of orders': (row) => `${row},Customer ${below(999)},2026-03-04,${below(99)}.50,paid\n`,
    'A CSV of names': () => `Ann Lee,North Street,${words(3)},"paid, in full"\n`,
    'A CSV of notes': (row) => `${row},${below(9)},${below(9)},"${words(200)}"\n`,
    'A CSV of digits': () => `${some(8, () => below(10), ',')}\n`,
    'A CSV of decimals': () => `${some(8, () => (random() * 99).toFixed(2), ',')}\n`,
    'A log': (row) => `2026-03-04 12:00:${below(60)} [info] GET /games/${row} 200 (4 ms)\n`,
    Prose: () => `Then ${words(12)}\n`,
    'Prose in one line': () => `Then ${words(12)} `,
    JSON: (row) => `{"id": ${row}, "name": "${words(2)}", "tags": ["a", "b"]},\n`,
    HTML: () => `<p class="note"><a href="/a">${words(5)}</a></p>\n`,
    Base64: () =>
      `${Buffer.from(Array.from({ length: 57 }, () => below(256))).toString('base64')}\n`,
    'Bare letters': () => `${long.letters}\n`,
    'Bare letters in long games': () => `${long.letters.repeat(20)} *\n\n`,
  };
  if (gamesOf(full.repeat(100)).length !== 100) throw new Error('The timed game is refused');
  const times = [1 / 20, 1 / 4, 1].map((share) =>
    cpuTime(full.repeat(RECORD_LIMITS.games * share)),
  );
  const [small, quarter, whole] = times;
  console.log(
    `${RECORD_LIMITS.moves} moves: ${Math.round(whole)} ms of CPU, which is ` +
      `${(whole / quarter).toFixed(1)} × a quarter of them and ${(whole / small).toFixed(1)} × a twentieth`,
  );
  for (const [name, line] of Object.entries(WRONG)) {
    const text = filled(line);
    const time = cpuTime(text, game);
    if (gamesOf(text, game).length > 0) throw new Error(`${name} was read as games`);
    console.log(
      `${name}, 8 MB: refused in ${Math.round(time)} ms, ${(time / whole).toFixed(2)} × that`,
    );
  }
  console.log(`Peak resident memory: ${Math.round(process.resourceUsage().maxRSS / 1024)} MB`);
}
