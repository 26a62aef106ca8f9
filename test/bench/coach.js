import { readFileSync } from 'node:fs';
import { findingsOf } from '../../dist/coach/findings.js';
import { accuracy } from '../../dist/coach/grades.js';
import { IDEAS } from '../../dist/coach/ideas/index.js';
import { matchAt } from '../../dist/coach/moments.js';
import { pairsOf } from '../../dist/coach/reasons.js';
import { reviewAtOnce } from '../../dist/coach/review.js';
import { playExpertTurn } from '../../dist/engine/levels/expert.js';
import { LEVELS, playLevelTurn } from '../../dist/engine/levels/levels.js';
import { playerFor } from '../../dist/engine/registry.js';
import { Budget } from '../../dist/engine/search/budget.js';
import { playOut } from '../../dist/engine/search/playouts.js';
import { readEach } from '../../dist/records/read.js';
import { GAME_IDS } from '../../dist/rules/game.js';
import { lead, SIDES } from '../../dist/rules/position.js';
import { seededRandom } from '../../dist/rules/random.js';
import { sidesNaming } from '../../dist/web/board/naming.js';
import { tellFault } from '../../dist/web/board/reasons.js';
import { tellStory } from '../../dist/web/study/story.js';
import { ENGLISH } from '../../dist/words/words.js';
import { matchOf, standardTable } from './engine-parts.js';
import { carefulPit, randomPit } from './pupils.js';

const { ONLY, GAMES, RECORDS, SHOW } = process.env;
/** Nodes for an average move of a review, about as in the server, and for a fault's lines when they are tried again. */
const NODES = { kalah: [400_000, 600_000], oware: [150_000, 500_000], other: [100_000, 300_000] };
const nodesFor = ({ game }) => NODES[game.id] ?? NODES.other;
const percent = (part, whole) => `${Math.round((100 * part) / whole)}%`;

const solvers = new Map();
function solverFor({ game }) {
  if (!solvers.has(game)) solvers.set(game, playerFor(game).solver(standardTable(game)));
  return solvers.get(game);
}

function play(id, seed, pupil, level) {
  const [match, seat, random] = [matchOf({ game: id }), seed % 2, seededRandom(seed)];
  while (!match.over) {
    if (match.position.turn !== seat) playLevelTurn(match, level, random);
    else if (pupil) match.play(pupil(match, random));
    else playExpertTurn(match, solverFor(match), new Budget({ nodes: nodesFor(match)[0] }));
  }
  return { match, seat };
}

function review({ match, seat }) {
  const budget = (effort) => new Budget({ nodes: effort * nodesFor(match)[0] });
  return findingsOf(match, [seat], reviewAtOnce(match, [seat], solverFor(match), budget), true);
}

/** The share of fresh pairs of near-best lines in which a moment's idea holds. */
function heldAgain(findings, { ply, judged, reason }) {
  const before = matchAt(findings, ply);
  const pits = [findings.match.moves[ply].pit, judged.bestPit];
  const budget = new Budget({ nodes: nodesFor(before)[1] });
  const fresh = playOut(before, pits, solverFor(before), budget, 2).map((lines) => lines.slice(1));
  const pairs = pairsOf(before, fresh, judged.cost);
  return pairs.filter(IDEAS[reason.idea]).length / pairs.length;
}

function show(findings) {
  const naming = { ...sidesNaming(ENGLISH, findings.match.game), you: findings.sides[0] };
  console.log(`  ${findings.match.letters}\n  ${tellStory(naming, findings)}`);
  for (const { ply, judged, reason } of findings.moments) {
    console.log(
      `    ${ply}, ${judged.grade}, ${judged.cost}: ${tellFault(naming, judged, reason)}`,
    );
  }
}

function* lossesAt(id) {
  for (let seed = 1, left = Number(GAMES ?? 50); left > 0; seed++) {
    const game = play(id, seed, carefulPit, LEVELS.medium);
    if (lead(game.match.position, game.seat) < 0 && left--) yield game;
  }
}

function* recordedLosses() {
  let left = Number(GAMES ?? 20);
  for (const { match, status } of readEach(readFileSync(RECORDS, 'utf8'))) {
    const winner = ['south', 'north'].indexOf(status);
    if (winner < 0 || match.moves.length < 30) continue;
    if (left-- === 0) return;
    yield { match, seat: SIDES[1 - winner] };
  }
}

export function coach() {
  const names = ONLY?.split(',') ?? [
    'kalah',
    'oware',
    'toguz-kumalak',
    ...(RECORDS ? ['records'] : []),
  ];
  for (const name of names) {
    const [held, counts] = [new Map(), { losses: 0, shown: 0, moments: 0 }];
    for (const game of name === 'records' ? recordedLosses() : lossesAt(name)) {
      const findings = review(game);
      if (counts.losses++ < Number(SHOW ?? 0)) show(findings);
      counts.shown += Math.sign(findings.moments.length);
      counts.moments += findings.moments.length;
      for (const moment of findings.moments.filter(({ reason }) => reason.idea)) {
        const { idea } = moment.reason;
        held.set(idea, [...(held.get(idea) ?? []), heldAgain(findings, moment)]);
      }
    }
    const named = [...held.values()].flat().length;
    console.log(
      `${name}: ${counts.shown} of ${counts.losses} losses have a key moment, and ${named} of ${counts.moments} moments name an idea`,
    );
    for (const [idea, shares] of held) {
      const total = shares.reduce((sum, share) => sum + share);
      console.log(
        `  ${idea}: ${shares.length} moments, holds again in ${percent(total, shares.length)}`,
      );
    }
  }
}

export function accuracies() {
  for (const id of ONLY?.split(',') ?? GAME_IDS) {
    for (const [name, pupil] of [['Random play', randomPit], ['Expert']]) {
      const reviews = Array.from({ length: Number(GAMES ?? 5) }, (_, seed) =>
        review(play(id, seed + 101, pupil, LEVELS.hard)),
      );
      const figures = reviews.map(({ sides, match, analyses }) =>
        accuracy(sides[0], match.moves, analyses),
      );
      const shown = reviews.filter(({ moments }) => moments.length > 0).length;
      console.log(`${id}, ${name}: accuracy ${figures.join(', ')}; ${shown} with a key moment`);
    }
  }
}
