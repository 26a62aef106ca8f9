import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Piscina } from 'piscina';
import { isFault, judgeMoves } from '../../dist/coach/grades.js';
import { quantile } from './load.js';
import { gamesToReview, reviewServer } from './review-runs.js';

const { RELEASE, ONLY, GAMES = 20 } = process.env;
const KINDS = ONLY?.split(',') ?? ['kalah', 'oware', 'toguz-kumalak'];
const KEPT = join(tmpdir(), 'mancala-bench-reviews');

/** What the release finds takes hours, so it is kept between runs. */
async function kept(name, find) {
  const file = join(KEPT, `${createHash('sha256').update(name).digest('hex')}.json`);
  mkdirSync(KEPT, { recursive: true });
  if (!existsSync(file)) writeFileSync(file, JSON.stringify(await find()));
  return JSON.parse(readFileSync(file, 'utf8'));
}

const FINE = 0;
const MISTAKE = 2;
const gravityOf = (judged) => ({ inaccuracy: 1, mistake: 2, blunder: 2 })[judged.grade] ?? FINE;
const gravities = ({ moves }, { analyses }) => judgeMoves(moves, analyses).map(gravityOf);

/** How grave the yardstick finds a move. */
async function measure(threads, { game, letters, moves }, ply) {
  const analyses = [];
  const judgeWith = async (at) => {
    const task = { checkout: RELEASE, game: game.id, moves: letters.slice(0, at) };
    analyses[at] = await kept(`yardstick ${game.id} ${task.moves}`, () => threads.run(task));
    return judgeMoves(moves, analyses)[ply];
  };
  const judged = await judgeWith(ply);
  // Hindsight can only excuse a move, unless it is a proof.
  const matters = judged.grade !== 'best' && (isFault(judged) || game.id === 'kalah');
  return gravityOf(matters && ply + 1 < moves.length ? await judgeWith(ply + 1) : judged);
}

/** Moves that the two reviews grade alike count the same for both, so only the others are measured. */
async function compare(threads, reviews) {
  const tally = () => ({
    'mistakes found': 0,
    'good moves flagged': 0,
    'good moves called mistakes': 0,
  });
  const counts = { now: tally(), release: tally() };
  const disputes = reviews.flatMap(({ match, now, release }) => {
    const said = { now: gravities(match, now), release: gravities(match, release) };
    return match.moves.flatMap((_, ply) =>
      said.now[ply] === said.release[ply] ? [] : { match, ply, said },
    );
  });
  await Promise.all(
    disputes.map(async ({ match, ply, said }) => {
      const truth = await measure(threads, match, ply);
      for (const [name, count] of Object.entries(counts)) {
        count['mistakes found'] += truth === MISTAKE && said[name][ply] === MISTAKE;
        count['good moves flagged'] += truth === FINE && said[name][ply] !== FINE;
        count['good moves called mistakes'] += truth === FINE && said[name][ply] === MISTAKE;
      }
    }),
  );
  console.log(`Of the ${disputes.length} moves that they grade differently:`);
  console.table(counts);
}

export async function againstRelease() {
  if (!RELEASE) return console.log('Skipped: set RELEASE to a built checkout to compare with.');
  const [ours, theirs] = [await reviewServer(), await reviewServer(RELEASE)];
  const kinds = [];
  for (const kind of KINDS) {
    const reviews = [];
    for (const match of gamesToReview(kind, Number(GAMES))) {
      const reviewOn = async ({ reviewer }) => (await reviewer(match))();
      const release = await kept(`release ${kind} ${match.letters}`, () => reviewOn(theirs));
      reviews.push({ match, release, now: await reviewOn(ours) });
    }
    kinds.push([kind, reviews]);
    const total = (count) => reviews.reduce((sum, review) => sum + count(review), 0);
    const [now, release] = ['now', 'release'].map((name) => ({
      seconds: total((review) => review[name].ms) / 1000,
      proven: total(
        (review) =>
          judgeMoves(review.match.moves, review[name].analyses).filter(({ exact }) => exact).length,
      ),
    }));
    const worst = Math.max(...reviews.map((review) => review.now.ms / review.release.ms));
    console.log(
      `${kind}, ${total(({ match }) => match.moves.length)} moves: ${now.seconds.toFixed(0)} s against ${release.seconds.toFixed(0)} s, ${(now.seconds / release.seconds).toFixed(3)} ×, and at worst ${worst.toFixed(2)} ×. Proven costs: ${now.proven} against ${release.proven}`,
    );
  }
  await Promise.all([ours.server.stop(), theirs.server.stop()]);

  const filename = new URL('review-yardstick.js', import.meta.url).href;
  const threads = new Piscina({ filename, minThreads: 2, maxThreads: 2 });
  for (const [kind, reviews] of kinds) {
    console.log(kind);
    await compare(threads, reviews);
  }
  await threads.destroy();
}

/** Thirty press Review at once, and each page then asks for news every second, as in a browser. */
export async function wholeClass() {
  for (const kind of KINDS) {
    const { server, imported } = await reviewServer();
    const pupils = [];
    for (const match of gamesToReview(kind, 30)) pupils.push(await imported(match));
    const started = performance.now();
    const waits = await Promise.all(
      pupils.map(async ({ player, id }) => {
        await player.post(`/games/${id}/review`);
        while ((await player.get(`/games/${id}/review`)).body.includes('<progress'))
          await sleep(1000);
        return (performance.now() - started) / 1000;
      }),
    );
    const [median, longest] = [0.5, 1].map((share) => quantile(waits, share).toFixed(0));
    console.log(`${kind}: half have a story after ${median} s, and all after ${longest} s`);
    await server.stop();
  }
}
