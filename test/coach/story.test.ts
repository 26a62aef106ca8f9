import { expect, test } from 'vitest';
import { accuracy } from '../../server/coach/accuracy.ts';
import { findingsOf } from '../../server/coach/findings.ts';
import { Table } from '../../server/engine/endgames/table.ts';
import { PACKED_ENDGAMES } from '../../server/engine/packed/endgames.ts';
import { playerFor } from '../../server/engine/registry.ts';
import { Budget } from '../../server/engine/search/budget.ts';
import { attempt, retryOf } from '../../server/exercises/attempt.ts';
import { kalah } from '../../server/games/kalah.ts';
import { Match } from '../../server/rules/match.ts';
import { lead } from '../../server/rules/position.ts';
import { reviewAtOnce } from '../../server/services/reviews/at-once.ts';
import { sidesNaming } from '../../server/web/board/naming.ts';
import { tellFault, tellOutlook } from '../../server/web/board/reasons.ts';
import { tellStory } from '../../server/web/study/story.ts';
import { ENGLISH } from '../../server/words/words.ts';
import { matchOf, playRandomly } from '../support/matches.ts';

const table = Table.empty(PACKED_ENDGAMES, 11).fill(
  PACKED_ENDGAMES,
  { game: kalah, rules: {} },
  11,
);

function reviewed(match, side, ms, result?) {
  const analyses = reviewAtOnce(match, [side], match.game.id === 'kalah' ? table : undefined, ms);
  const findings = findingsOf(match, [side], analyses, true, result);
  const naming = { ...sidesNaming(ENGLISH, match.game), you: side };
  const texts = findings.moments.map((moment) => tellFault(naming, match.game, moment));
  return { ...findings, story: tellStory(naming, findings), texts };
}

test('the last move that turned a win or a draw into a loss is a moment, and only a saving pit answers it', () => {
  let losses = 0;
  for (let seed = 1; seed <= 25; seed++) {
    const match = playRandomly(matchOf({ position: '3-3-2-3-2-3-2-3-3-2-3-3-8-8-S' }), seed);
    if (lead(match.position, 0) === 0) continue;
    const loser = lead(match.position, 0) < 0 ? 0 : 1;
    const holds = (letters) => {
      const at = new Match(match.setup, letters);
      if (at.over) return lead(at.position, loser) >= 0;
      const { margin } = playerFor(at.game).solver(table).solve(at, new Budget());
      return (at.position.turn === loser ? margin : -margin) >= 0;
    };
    const ply = match.moves.findLastIndex((_, at) => holds(match.letters.slice(0, at)));
    const findings = reviewed(match, loser, 10);
    const losing = findings.moments.filter(({ losing }) => losing).map((moment) => moment.ply);
    expect(losing).toEqual(ply < 0 ? [] : [ply]);
    if (ply < 0) continue;
    losses++;
    expect(findings.story).toMatch(`You lost the game at move`);
    expect(findings.story).toContain(`with pit ${match.moves[ply].pit}.`);
    for (const pit of new Match(match.setup, match.letters.slice(0, ply)).legalPits()) {
      const tried = attempt(retryOf(findings, ply), pit);
      if (tried.result === 'solved') expect(holds(tried.match.letters)).toBe(true);
    }
  }
  expect(losses).toBeGreaterThan(15);
});

test('a loss by leftovers is told at the move that ran the row dry', () => {
  const { story, texts } = reviewed(matchOf({ moves: 'AbBFaDaFEbaFCaFDbEF' }), 0, 100);
  expect(story).toBe(
    'You lost the game at move 6, with pit 4. The seeds left at the end made most of the difference (North: 37, South: 0). ' +
      'To work on: When the other row is full, play small moves that keep seeds in yours.',
  );
  expect(texts.at(-1)).toMatch(/^After pit 4, your row runs dry .* the last 37 seeds\./);
});

test('after an opening that loses in theory, the gift of ten seeds is shown and no later fault', () => {
  const match = matchOf({ moves: 'AcfDbfdCfafcfeBfbFAdaDfeaBcCFdEfef' });
  const { moments, texts, story } = reviewed(match, 0, 100);
  expect(moments.map(({ ply }) => ply)).toEqual([0, 18]);
  expect(story).toMatch(/^The game turned against you at move 1, with pit 1\./);
  expect(texts[0]).toMatch(/^As an opening move, strong players choose pit 3 instead\./);
  expect(texts[1]).toMatch(
    /^After pit 1, North can capture 10 seeds with .* leaves at most 5 to capture\.$/,
  );
  expect(moments[1].judged).toMatchObject({ cost: 10, exact: true });

  const naming = { ...sidesNaming(ENGLISH, match.game), you: 0 };
  const bare = { ...moments[1], reason: { ...moments[1].reason, idea: null } };
  expect(tellFault(naming, match.game, bare)).toMatch(/^Pit 1 costs 5 seeds over the rest/);
});

test('a fault with no idea is told in the seeds of both sides, and a wrong try names no other pit', () => {
  const match = matchOf({ moves: 'AcfDbfdCfafcfeBfbFAdaDfeaBcCFdEfef' });
  const naming = { ...sidesNaming(ENGLISH, match.game), you: 0 };
  const [moment] = reviewed(match, 0, 100).moments.slice(-1);
  const scores = [
    [10, 38],
    [15, 33],
  ];
  const contrast = { ended: true, scores, source: 'captures', whose: 'theirs', seeds: [12, 7] };
  const reason = { ...moment.reason, idea: null, contrast };
  const outlook = 'With good play, pit 1 leaves you with 10 seeds to 38 at the end.';
  expect(tellOutlook(naming, reason)).toBe(outlook);
  expect(tellFault(naming, match.game, { ...moment, reason })).toContain(
    `${outlook} Pit ${moment.judged.bestPit} would make that 15 to 33.`,
  );
});

test('a game does not turn against someone who was far behind already', () => {
  const match = matchOf({ position: '0-0-0-0-1-1-9-1-0-0-0-9-7-20-S', moves: 'Ea' });
  const findings = reviewed(match, 0, 10);
  const naming = { ...sidesNaming(ENGLISH, match.game), you: 0 };
  const main = { ply: 0, losing: true, judged: {}, reason: { idea: null } };
  expect(tellStory(naming, { ...findings, moments: [main] })).toContain(
    'You were behind, but had a chance at move 1. Pit 5 let it go.',
  );
});

const GIFT = { position: '1-0-0-6-0-0-0-1-0-0-0-1-22-17-S', moves: 'Ab' };

test.each([
  [{ status: 'south', resigned: null }, 'South won, as recorded.', false],
  [{ status: 'south', resigned: 1 }, 'North resigned.', false],
  [{ status: 'draw', resigned: null }, 'A draw, as recorded.', false],
  [{ status: 'draw', resigned: null, agreed: 'draw' }, 'A draw, by agreement.', false],
  [{ status: 'north', resigned: 0 }, 'You resigned.', true],
  [{ status: 'north', resigned: null }, 'North won, as recorded.', true],
])('a game that ended %j is told so, with how the board stood', (result, opening, lost) => {
  const { story } = reviewed(matchOf(GIFT), 0, 10, result);
  expect(story).toMatch(new RegExp(`^${opening} North was ahead on the board, 24–22\\.`));
  expect([
    /lost the game|turned against/.test(story),
    /made most of the difference/.test(story),
  ]).toEqual([lost, lost]);
});

test('luck in a lost game is not praised, and earns little accuracy', () => {
  const { grades, match, analyses } = reviewed(
    matchOf({ game: 'oware', moves: 'EbFbCcDeAdCcBa' }),
    0,
    40,
  );
  expect(grades).not.toContain('great');
  expect(accuracy(0, match.moves, analyses)).toBeLessThan(35);
});

test('the one quiet move that saves the game is praised, unless the next move throws it away', () => {
  const position = '1-0-2-3-1-2-2-0-2-2-1-2-15-15-S';
  const gradeOf = (moves) => reviewed(matchOf({ position, moves }), 0, 100).grades[0];
  expect([gradeOf('Fa'), gradeOf('FaC')]).toEqual(['great', 'best']);
});
