import { playerFor } from '../../dist/engine/registry.js';
import { valueOfPit } from '../../dist/engine/search/analysis.js';
import { Budget } from '../../dist/engine/search/budget.js';
import { favourites, plansOf } from '../../dist/exercises/course/pupil.js';
import { syllabusOf } from '../../dist/exercises/course/syllabus.js';
import { GAMES } from '../../dist/games/games.js';
import { Match } from '../../dist/rules/match.js';
import { mean, standardTable } from './engine-parts.js';
import { asPupil, atLevel, atRung, duel, playGame, rungHeld } from './pupils.js';

const ASKED = GAMES.filter(({ id }) => process.env.ONLY?.split(',').includes(id) ?? true);
/** Games for each score, the opponent that every pupil meets, and the nodes that judge a pit. */
const TRIALS = {
  kalah: { games: 2000, yardstick: 'medium', nodes: 20_000 },
  oware: { games: 1500, yardstick: 5, nodes: 5_000 },
  'toguz-kumalak': { games: 400, yardstick: 5, nodes: 3_000 },
};
const USUAL_TRIAL = { games: 300, yardstick: 5, nodes: 5_000 };
const RUNG_GAMES = 100;
const POSITIONS = 200;
/** A lesson may never change a choice, so the search for its positions ends here. */
const MOST_GAMES = 3000;

const show = ({ score, error }) => `${score.toFixed(1)} ± ${error.toFixed(1)}`;

/** Every position with a choice, from games between two pupils, in an order that is the same each time. */
function* positionsOf(game, seats) {
  for (let seed = 0; seed < MOST_GAMES; seed++) {
    const { setup, letters } = playGame(game, seats, 10_000 + seed);
    for (let ply = 2 + (seed % 7); ply < letters.length; ply += 7) {
      const match = new Match(setup, letters.slice(0, ply));
      if (match.legalPits().length > 1) yield match;
    }
  }
}

/** Where the last lesson changes a pupil's choice, how often the choice is a best move, with it and without. */
function bestMoves(game, lessons, bestPits) {
  const all = syllabusOf(game);
  const shares = [];
  for (const match of positionsOf(game, [asPupil(all), asPupil(all.slice(0, 4))])) {
    const choices = [lessons, lessons.slice(0, -1)].map((pupil) =>
      favourites(plansOf(pupil, match)).map(({ pit }) => pit),
    );
    if (`${choices[0]}` === `${choices[1]}`) continue;
    const best = bestPits(match);
    shares.push(choices.map((pits) => mean(pits.map((pit) => 100 * best.includes(pit)))));
    if (shares.length === POSITIONS) break;
  }
  return [0, 1].map((at) =>
    shares.length < POSITIONS ? '–' : `${Math.round(mean(shares.map((pair) => pair[at])))}%`,
  );
}

/** An estimate within half a seed of the highest counts as best. */
function judgeOf(solver, nodes) {
  const known = new Map();
  return (match) => {
    if (!known.has(match.letters)) {
      const pits = match.legalPits();
      const values = pits.map(
        (pit) => valueOfPit(pit, match, solver, new Budget({ nodes })).margin,
      );
      known.set(
        match.letters,
        pits.filter((_, at) => values[at] >= Math.max(...values) - 0.5),
      );
    }
    return known.get(match.letters);
  };
}

/** Each pupil against the one before it, a fixed opponent and the ladder. `LESSONS` picks some by id. */
export function course() {
  for (const game of ASKED) {
    const { games, yardstick, nodes } = TRIALS[game.id] ?? USUAL_TRIAL;
    const solver = playerFor(game).solver(standardTable(game));
    const opponent = (name) => (typeof name === 'number' ? atRung(name, solver) : atLevel(name));
    const [all, bestPits] = [syllabusOf(game), judgeOf(solver, nodes)];
    let held = 1;
    console.log(
      `${game.name}: lesson, against one fewer, against ${yardstick}, rung held, best moves`,
    );
    for (const [index, { id }] of all.entries()) {
      if (process.env.LESSONS?.split(',').includes(id) === false) continue;
      const pupil = asPupil(all.slice(0, index + 1));
      const fewer = duel(game, pupil, asPupil(all.slice(0, index)), games);
      const fixed = duel(game, pupil, opponent(yardstick), games);
      const scoreOn = (rung) =>
        (rung === yardstick
          ? fixed
          : duel(game, pupil, opponent(rung), index ? RUNG_GAMES : 4 * games)
        ).score;
      held = rungHeld(scoreOn, held);
      const [found, without] = bestMoves(game, all.slice(0, index + 1), bestPits);
      console.log(
        `| \`${id}\` | ${show(fewer)} | ${show(fixed)} | ${held} | ${found} | ${without} |`,
      );
    }
  }
}

const isSlow = (game, rung) => (game.ladder?.rungs[rung - 1]?.nodes ?? 0) >= 50_000;

/** Easy, Medium and Hard against the rungs near them. */
export function levels() {
  for (const game of ASKED) {
    const solver = playerFor(game).solver(standardTable(game));
    let rung = 1;
    for (const level of ['easy', 'medium', 'hard']) {
      const scores = {};
      rung = rungHeld((each) => {
        scores[each] = duel(
          game,
          atLevel(level),
          atRung(each, solver),
          isSlow(game, each) ? 20 : Number(process.env.GAMES ?? RUNG_GAMES),
        ).score;
        return scores[each];
      }, rung);
      console.log(`${game.name}: ${level} holds rung ${rung}`, scores);
    }
  }
}
