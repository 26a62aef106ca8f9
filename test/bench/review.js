import { bestFrom, outlook } from '../../dist/coach/exchanges.js';
import { isFault, judgeMoves } from '../../dist/coach/grades.js';
import { keyMoments } from '../../dist/coach/moments.js';
import { playExpertTurn } from '../../dist/engine/levels/expert.js';
import { playerFor } from '../../dist/engine/registry.js';
import { analyseAll } from '../../dist/engine/search/analysis.js';
import { Budget } from '../../dist/engine/search/budget.js';
import { gameById } from '../../dist/rules/games.js';
import { Match } from '../../dist/rules/match.js';
import { lead } from '../../dist/rules/position.js';
import { pick, seededRandom } from '../../dist/rules/random.js';
import { makeSetup } from '../../dist/rules/setup.js';

/** Nodes for a move. A review gets the share of a think that it does in the server. */
const THINK = Number(process.env.NODES ?? 20_000);
const REVIEW = 0.6 * THINK;
const GAMES = Number(process.env.GAMES ?? 10);
const OPENING_MOVES = 2;
const GIFT = 6;
const LATEST_GIFT = 24;
const MOVES_AFTER_GIFT = 20;

/** A pit that hands over six seeds more than the engine's choice does, if the game is even and has one. */
function giftIn(match, solver) {
  const { position } = match;
  const exchanges = Math.abs(lead(position, position.turn)) <= 4 ? outlook(match) : undefined;
  if (!exchanges?.some(({ exposed }) => exposed >= GIFT)) return undefined;
  const { line, values } = analyseAll(match, solver, new Budget({ nodes: THINK }));
  const best = values[line[0] - 1].margin;
  const gives = (pit) =>
    bestFrom(exchanges, line[0]).net - bestFrom(exchanges, pit).net >= GIFT &&
    best - values[pit - 1].margin >= GIFT;
  return Math.abs(best) <= 4 ? match.legalPits().find(gives) : undefined;
}

function soundPits(match, solver) {
  const { line, values } = analyseAll(match, solver, new Budget({ nodes: THINK }));
  return match
    .legalPits()
    .filter((pit) => values[line[0] - 1].margin - values[pit - 1].margin <= 3);
}

/** Expert against Expert from a random opening, and its review. With `plant`, one gift is played if it can be. */
function reviewedGame(id, seed, plant) {
  const random = seededRandom(seed);
  const opening = new Match(makeSetup(gameById(id)));
  const solver = playerFor(opening.game).solver();
  // A gift needs an even game, which any random moves seldom leave.
  while (opening.moves.length < OPENING_MOVES * (plant ? 2 : 1)) {
    opening.play(pick(plant ? soundPits(opening, solver) : opening.legalPits(), random));
  }
  const match = new Match({ ...opening.setup, start: opening.position });
  let planted;
  while (!match.over && match.moves.length <= (planted ?? Infinity) + MOVES_AFTER_GIFT) {
    const gift = plant && planted === undefined && giftIn(match, solver);
    if (gift) planted = match.moves.length;
    if (plant && planted === undefined && match.moves.length > LATEST_GIFT) return undefined;
    if (gift) match.play(gift);
    else playExpertTurn(match, solver, new Budget({ nodes: THINK }));
  }
  if (plant && planted === undefined) return undefined;
  const stored = { setup: match.setup, moves: match.letters, opponent: 'human' };
  const replay = new Match(match.setup, match.letters);
  const analyses = [];
  while (replay.moves.length > 0) {
    replay.undo();
    analyses[replay.moves.length] = analyseAll(replay, solver, new Budget({ nodes: REVIEW }));
  }
  return { game: { stored, match }, analyses, planted };
}

export function grades() {
  for (const id of process.env.ONLY?.split(',') ?? ['oware', 'toguz-kumalak']) {
    const judged = [];
    for (let seed = 1; seed <= GAMES / 2; seed++) {
      const { game, analyses } = reviewedGame(id, seed, false);
      judged.push(...judgeMoves(game.match.moves, analyses));
    }
    const found = [];
    for (let seed = 1001; found.length < GAMES; seed++) {
      const { game, analyses, planted } = reviewedGame(id, seed, true) ?? {};
      if (game) found.push(keyMoments(game, analyses).some(({ ply }) => ply === planted));
    }
    const faults = judged.filter(isFault).length;
    console.log(
      `${id}: ${faults} of ${judged.length} Expert moves are faults (${((100 * faults) / judged.length).toFixed(1)}%); ` +
        `${found.filter(Boolean).length} of ${found.length} planted gifts are key moments`,
    );
  }
}
