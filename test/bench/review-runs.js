import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { readEach } from '../../dist/records/read.js';
import { seededRandom } from '../../dist/rules/random.js';
import { clientAt } from '../support/client.js';
import { ROOT, startServer } from '../support/command.js';
import { matchOf } from './engine-parts.js';
import { scratchFolder } from './load.js';
import { atLevel, carefulPit, randomPit } from './pupils.js';
import { expecting } from './watched-server.js';

/** Two random moves, and then a careful beginner against Medium, to the end. */
function beginnersGame(game, seed) {
  const [match, random] = [matchOf({ game }), seededRandom(seed)];
  while (match.moves.length < 2) match.play(randomPit(match, random));
  while (!match.over) {
    if (match.position.turn === seed % 2) match.play(carefulPit(match, random));
    else atLevel('medium')(match, random);
  }
  return match;
}

/** With RECORDS, half of the games of Toguz Kumalak are that file's. The first SKIP are for tuning. */
export function gamesToReview(game, count) {
  const { RECORDS, SKIP = 300 } = process.env;
  const games = [];
  if (RECORDS && game === 'toguz-kumalak') {
    const records = [...readEach(readFileSync(RECORDS, 'utf8'))].slice(Number(SKIP));
    const long = records.map(({ match }) => match).filter((match) => match?.moves.length >= 30);
    games.push(...long.slice(0, count / 2));
  }
  for (let seed = Number(SKIP) + 1; games.length < count; seed++)
    games.push(beginnersGame(game, seed));
  return games;
}

/** A built checkout's server, with two workers and its tables made. */
export async function reviewServer(checkout = ROOT) {
  const DATA_DIR = scratchFolder();
  const server = await startServer(
    { DATA_DIR, RATE_LIMIT: '0', WORKERS: '2', ENDGAME_SEEDS: undefined },
    { command: [process.execPath, join(checkout, 'dist/main.js')] },
  );
  const db = new Sqlite(join(DATA_DIR, 'mancala.db'), { readonly: true });
  const ofGame = (sql) =>
    db.prepare(`${sql} game = (SELECT serial FROM games WHERE id = ?)`).pluck();
  const waiting = ofGame('SELECT waiting_since FROM reviews WHERE');
  const analyses = ofGame(
    'SELECT json_group_array(json(analysis) ORDER BY ply) FROM analyses WHERE',
  );

  async function imported({ game, letters }) {
    const player = clientAt(server.address);
    const { id } = (await player.post('/import', { game: game.id, record: letters })).board;
    return { player, id };
  }

  /** Imports a game for a new visitor, and gives the function that has it reviewed. */
  async function reviewer(match) {
    const { player, id } = await imported(match);
    return async () => {
      const started = performance.now();
      await expecting(303, player.post(`/games/${id}/review`));
      while (waiting.get(id) !== null) await sleep(20);
      return { ms: performance.now() - started, analyses: JSON.parse(analyses.get(id)) };
    };
  }

  for (const game of ['kalah', 'oware']) await (await reviewer(matchOf({ game, moves: 'A' })))();
  while (readdirSync(DATA_DIR).filter((name) => name.endsWith('.endgames')).length < 2)
    await sleep(200);
  return { server, imported, reviewer };
}
