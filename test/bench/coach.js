import { readFileSync } from 'node:fs';
import { accuracy } from '../../dist/coach/accuracy.js';
import { findingsOf } from '../../dist/coach/findings.js';
import { pairsOf, shareHolding } from '../../dist/coach/reasons.js';
import { storyOf } from '../../dist/coach/story.js';
import { playExpertTurn } from '../../dist/engine/levels/expert.js';
import { LEVELS, playLevelTurn } from '../../dist/engine/levels/levels.js';
import { playerFor } from '../../dist/engine/registry.js';
import { Budget } from '../../dist/engine/search/budget.js';
import { playOut } from '../../dist/engine/search/playouts.js';
import { GAME_IDS } from '../../dist/games/games.js';
import { readEach } from '../../dist/records/read.js';
import { Match } from '../../dist/rules/match.js';
import { formatPosition } from '../../dist/rules/notation.js';
import { lead, SIDES } from '../../dist/rules/position.js';
import { seededRandom } from '../../dist/rules/random.js';
import { reviewAtOnce } from '../../dist/services/reviews/at-once.js';
import { sidesNaming } from '../../dist/web/board/naming.js';
import { tellFault } from '../../dist/web/board/reasons.js';
import { tellStory } from '../../dist/web/study/story.js';
import { ENGLISH } from '../../dist/words/words.js';
import { matchOf, standardTable } from './engine-parts.js';
import { carefulPit, randomPit } from './pupils.js';

const { ONLY, GAMES, RECORDS, SHOW, SKIP = 1000 } = process.env;
/** The work of an average move of a review, as in the server. */
const MS = 190;
const budgetOf = ({ game }, ms) => new Budget({ ms, pace: playerFor(game).pace });
const percent = (part, whole) => `${Math.round((100 * part) / whole)}%`;

const tables = new Map();
function tableFor({ game }) {
  if (!tables.has(game)) tables.set(game, standardTable(game));
  return tables.get(game);
}
const solverFor = (match) => playerFor(match.game).solver(tableFor(match));

/** Two random moves, and then a pupil or Expert against a level. */
function play(id, seed, pupil, level) {
  const [match, seat, random] = [matchOf({ game: id }), seed % 2, seededRandom(seed)];
  while (match.moves.length < 2) match.play(randomPit(match, random));
  while (!match.over) {
    if (match.position.turn !== seat) playLevelTurn(match, level, random);
    else if (pupil) match.play(pupil(match, random));
    else playExpertTurn(match, solverFor(match), budgetOf(match, MS));
  }
  return { match, seat };
}

const review = ({ match, seat }) =>
  findingsOf(match, [seat], reviewAtOnce(match, [seat], tableFor(match), MS), true);

/** The share of fresh pairs of near-best lines in which a moment's idea holds. */
function heldAgain(findings, { ply, judged, reason }) {
  const before = findings.match.upTo(ply);
  const pits = [findings.match.moves[ply].pit, judged.bestPit];
  const budget = budgetOf(before, 2 * MS);
  const fresh = playOut(before, pits, solverFor(before), budget, 2).map((lines) => lines.slice(1));
  return shareHolding(reason.idea, pairsOf(before, fresh, judged.cost));
}

function show(findings) {
  const naming = { ...sidesNaming(ENGLISH, findings.match.game), you: findings.sides[0] };
  const { letters, game, moves } = findings.match;
  console.log(`  ${letters}\n  ${tellStory(naming, findings)}`);
  for (const moment of findings.moments) {
    const board = formatPosition(moves[moment.ply].before);
    console.log(`    ${board}, ${moment.judged.grade}: ${tellFault(naming, game, moment)}`);
  }
}

/** The last move before which a side had not lost: by proof in Kalah, and otherwise by a search of ten times the work. */
function lastOpenPly({ match, seat }) {
  const [before, solver] = [new Match(match.setup, match.letters), solverFor(match)];
  return match.moves.findLastIndex(({ side }, ply) => {
    if (side !== seat) return false;
    before.rewind(ply);
    if (solver.pitReaching) return solver.pitReaching(before, 0, new Budget()) > 0;
    const isHopeless = solver.solve(before, budgetOf(match, MS / 4)).margin < -15;
    return !isHopeless && solver.solve(before, budgetOf(match, 10 * MS * 0.44)).margin >= 0;
  });
}

/** Only games that were still open after six moves. */
function* lossesAt(id) {
  for (
    let seed = Number(SKIP), left = Number(GAMES ?? (id === 'kalah' ? 100 : 20));
    left > 0;
    seed++
  ) {
    const game = play(id, seed, carefulPit, LEVELS.medium);
    const lost = lead(game.match.position, game.seat) < 0 ? lastOpenPly(game) : -1;
    if (lost >= 6 && left--) yield { ...game, lost };
  }
}

function* recordedLosses() {
  let left = Number(GAMES ?? 20);
  for (const { match, status } of readEach(readFileSync(RECORDS, 'utf8'))) {
    const winner = ['south', 'north'].indexOf(status);
    if (winner < 0 || match.moves.length < 30) continue;
    if (left-- === 0) return;
    const game = { match, seat: SIDES[1 - winner] };
    yield { ...game, lost: lastOpenPly(game) };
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
    const [held, counts] = [
      new Map(),
      { losses: 0, shown: 0, moments: 0, found: 0, named: 0, later: 0 },
    ];
    for (const game of name === 'records' ? recordedLosses() : lossesAt(name)) {
      const findings = review(game);
      if (counts.losses++ < Number(SHOW ?? 0)) show(findings);
      const losing = findings.moments.find(({ ply }) => ply === game.lost);
      counts.found += Boolean(losing);
      counts.named += Boolean(losing?.reason.idea);
      counts.later += findings.moments.filter(({ ply }) => ply > game.lost).length;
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
    console.log(
      `  The losing move is a moment in ${counts.found}, and has an idea in ${counts.named}. ${counts.later} moments come after it`,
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

/** Random play against each level in turn. No fault is played out, since praise does not depend on that. */
export function luck() {
  for (const id of ONLY?.split(',') ?? ['kalah', 'oware']) {
    const games = Array.from({ length: Number(GAMES ?? 60) }, (_, index) => {
      const level = LEVELS[['easy', 'medium', 'hard'][index % 3]];
      const { match, seat } = play(id, Number(SKIP) + index, randomPit, level);
      const analyses = reviewAtOnce(match, [], tableFor(match), MS / 4);
      const { goodPly } = storyOf(findingsOf(match, [seat], analyses, false));
      return { praised: goodPly !== undefined, figure: accuracy(seat, match.moves, analyses) };
    });
    const praised = games.filter((game) => game.praised).length;
    const most = Math.max(...games.map(({ figure }) => figure));
    console.log(
      `${id}: praised in ${praised} of ${games.length} games, and accuracy at most ${most}%`,
    );
  }
}
