import { closest } from '../../coach/stages.ts';
import { GAME_IDS } from '../../games/games.ts';
import type { Fact } from '../../rules/facts.ts';
import { formatRules } from '../../rules/house-rules.ts';
import { formatSetup } from '../../rules/setup.ts';
import { branchesOf, withMainLine } from '../../rules/tree.ts';
import type { Store } from '../../store/store.ts';
import type { StoredGame } from '../../store/tables/stored-game.ts';
import type { StoredTournament } from '../../store/tables/tournaments.ts';
import { formatDay } from '../days.ts';
import { ratingAfter } from '../puzzles/rating.ts';
import { timeSlicer } from '../scheduling/time-slices.ts';
import { idOf, preferencesOf, type Visitor } from './visitor.ts';

type Tell = (fact: Fact) => string;

function notesOf(store: Store, game: StoredGame): unknown {
  if (!game.hasNotes) return null;
  const { tags, tree } = store.notes.of(game);
  const [main, ...variations] = branchesOf(withMainLine(tree, game.moves));
  return { tags, comments: main.comments, line: main.moves, variations };
}

/** Scripts read this, so each field is named here, and none comes from the stored game by itself. */
function dataOf(store: Store, game: StoredGame, tell: Tell): unknown {
  const { id, opponent, seat, rung, origin, moves, resigned, status, outcome, climbed } = game;
  const { chosen, version, counts, listed, hinted, undone, flipped, hint, edits, series } = game;
  const review = store.reviews.of(game);
  return {
    ...{ id, opponent, seat, rung, origin, moves, resigned, status, outcome, climbed },
    ...{ chosen, version, counts, listed, hinted, undone, flipped, hint, edits, series },
    ...formatSetup(game.setup),
    started: new Date(game.started).toISOString(),
    day: game.day === null ? null : formatDay(game.day),
    notice: game.notice.map(tell).join(' ') || null,
    notes: notesOf(store, game),
    review: review
      ? closest(review.analyses.slice(0, moves.length)).map((each) => each ?? null)
      : null,
    share: store.shares.keyOf(game) ?? null,
    analysis: store.collections.isAnalysis(game),
    ownSide: review?.side ?? null,
  };
}

const dateOf = (due: number | null): string | null => (due === null ? null : formatDay(due));

/** A player's progress with puzzles, as it is downloaded. */
function puzzleData({ puzzles, practice }: Store, player: number): unknown {
  const played = GAME_IDS.map((game) => puzzles.tries(player, game)).filter(([first]) => first);
  const dailies = puzzles.dailies(player);
  const answered = practice.all(player);
  return {
    ratings: Object.fromEntries(played.map((tries) => [tries[0].game, ratingAfter(tries).rating])),
    tries: played.flat().map((first) => ({ ...first, time: new Date(first.time).toISOString() })),
    dailies: dailies.map(({ day }) => formatDay(day)),
    dailiesEnded: dailies.map(({ ends }) => new Date(ends).toISOString()),
    mistakes: answered
      .filter(({ ply }) => ply !== null)
      .map(({ id, ply, streak, due }) => ({ game: id, ply, streak, due: dateOf(due) })),
    answers: answered
      .filter(({ ply }) => ply === null)
      .map(({ id, streak, due }) => ({ id, streak, due: dateOf(due) })),
  };
}

function tournamentData(store: Store, tournament: StoredTournament): unknown {
  const { id, title, game, system, rounds, names, away, tables, byes } = tournament;
  return {
    ...{ id, name: title, game: game.id, system, rounds, day: formatDay(tournament.day) },
    players: names.map((name, entrant) => ({ name, here: !away.includes(entrant) })),
    tables: tables.map(({ round, number, south, north, result, forfeit, seeds, game }) => ({
      ...{ round, table: number, south: names[south], north: names[north], result, forfeit, seeds },
      game: game && store.games.bySerial(game)?.id,
    })),
    byes: byes.map(({ round, entrant }) => ({ round, player: names[entrant] })),
  };
}

/** All that is stored about a player but the hashes of their secrets, as JSON, a game at a time. */
export async function* playerData(
  store: Store,
  visitor: Visitor,
  tell: Tell,
): AsyncGenerator<string> {
  const player = idOf(visitor);
  const head = {
    settings: preferencesOf(visitor),
    record: store.tallies.all(player).map((line) => ({ ...line, rules: formatRules(line.rules) })),
    imports: store.imports.list(player, 1),
    rungs: store.rungs.all(player),
    ticks: GAME_IDS.flatMap((game) => store.ticks.of(player, game).map((step) => ({ game, step }))),
    bookmarks: store.bookmarks
      .all(player)
      .map((each) => ({ ...each, time: new Date(each.time).toISOString() })),
    puzzles: puzzleData(store, player),
  };
  yield `${JSON.stringify(head).slice(0, -1)},"tournaments":[`;
  const pause = timeSlicer();
  let comma = '';
  for (const { id } of store.tournaments.list(player)) {
    const tournament = store.tournaments.find(player, id);
    if (!tournament) continue;
    yield comma + JSON.stringify(tournamentData(store, tournament));
    comma = ',';
    await pause();
  }
  yield '],"games":[';
  comma = '';
  for (const serial of store.history.serials(player)) {
    const game = store.games.bySerial(serial);
    if (game?.player !== player) continue;
    yield comma + JSON.stringify(dataOf(store, game, tell));
    comma = ',';
    await pause();
  }
  yield ']}';
}
