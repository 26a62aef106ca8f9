import {
  Results,
  type RoundResults,
  Tiebreaker,
  TournamentType,
  UnplayedRoundsAdjustment,
} from 'tiebreak';
import { type Contest, POINTS, roundsPaired } from './tournament.ts';

export interface Standing {
  readonly entrant: number;
  /** Those who are level on both counts share one. */
  readonly rank: number;
  readonly points: number;
  /** Buchholz in a Swiss, and Sonneborn–Berger in all-play-all. */
  readonly tiebreak: number;
  /** Their games that have a result, forfeits apart. */
  readonly games: number;
}

/** Adds up something for both sides of each game that has a result. */
function total(contest: Contest, worth: (points: number, opponent: number) => number): number[] {
  const totals = contest.names.map(() => 0);
  for (const { south, north, result } of contest.tables) {
    if (!result) continue;
    totals[south] += worth(POINTS[result][0], north);
    totals[north] += worth(POINTS[result][1], south);
  }
  return totals;
}

export function pointsOf(contest: Contest): number[] {
  const points = total(contest, (own) => own);
  if (contest.system === 'swiss') for (const { entrant } of contest.byes) points[entrant]++;
  return points;
}

/** By FIDE's rules of 2023. A table with no result would count as unplayed, so only finished rounds are taken. */
function buchholz(contest: Contest): number[] {
  const open = contest.tables.find(({ result }) => !result);
  const finished = open ? open.round - 1 : roundsPaired(contest);
  const rounds = Array.from(
    { length: finished },
    (_, index): RoundResults => ({
      pairings: [],
      pairingAllocatedByes: contest.byes.flatMap(({ round, entrant }) =>
        round === index + 1 ? entrant : [],
      ),
    }),
  );
  for (const { round, south: white, north: black, result, forfeit: forfeited } of contest.tables) {
    const [scoreWhite, scoreBlack] = POINTS[result ?? 'neither'];
    rounds[round - 1]?.pairings.push({ white, black, scoreWhite, scoreBlack, forfeited });
  }
  const results = new Results(TournamentType.SWISS, rounds);
  const breaker = new Tiebreaker(results, UnplayedRoundsAdjustment.FIDE_2023);
  return contest.names.map((_, entrant) => breaker.buchholz(entrant, finished));
}

/** The best first. */
export function standingsOf(contest: Contest): Standing[] {
  const points = pointsOf(contest);
  const played = contest.tables.filter(({ forfeit }) => !forfeit);
  const games = total({ ...contest, tables: played }, () => 1);
  const tiebreaks =
    contest.system === 'swiss'
      ? buchholz(contest)
      : total(contest, (own, opponent) => own * points[opponent]);
  const compare = (a: number, b: number): number =>
    points[b] - points[a] || tiebreaks[b] - tiebreaks[a];
  const order = [...points.keys()].sort(compare);
  let rank = 0;
  return order.map((entrant, at) => {
    if (at === 0 || compare(order[at - 1], entrant) !== 0) rank = at + 1;
    return {
      entrant,
      rank,
      points: points[entrant],
      tiebreak: tiebreaks[entrant],
      games: games[entrant],
    };
  });
}
