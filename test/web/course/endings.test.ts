import { expect, test } from 'vitest';
import { hasEndings } from '../../../server/exercises/course/syllabus.ts';
import { solversMoves } from '../../../server/exercises/goal.ts';
import { Prover, playSolution } from '../../../server/exercises/prover.ts';
import { matchOf } from '../../../server/exercises/puzzles/puzzle.ts';
import { GAMES } from '../../../server/games/games.ts';
import { kalah } from '../../../server/games/kalah.ts';
import { endingsOf } from '../../../server/services/course/shipped.ts';
import { dataOn, playOn, pressOn } from '../../support/course.ts';
import { openSite } from '../../support/site.ts';

test.each(GAMES.filter(hasEndings))(
  '$name: each ending that is won or held leads to the next',
  async (game) => {
    const { player } = await openSite();
    for (const ending of endingsOf(game)) {
      let page = await player.get(`/learn/${game.id}/endings`);
      expect(dataOn(page, 'exercise')).toBe(ending.id);
      const match = matchOf(ending);
      playSolution(match, ending.goal);
      for (const { pit } of solversMoves(match)) page = await playOn(player, page, pit);
      expect(page.board.note).toMatch(/^Solved!/);
    }
    expect((await player.get(`/learn/${game.id}/course`)).text).toContain(
      'Endings (done) 32 of 32',
    );
  },
);

test.each([
  [1, 'win'],
  [2, 'draw'],
])('in ending %i the first move that lets the %s go is named at once', async (number, result) => {
  const { player } = await openSite();
  const ending = endingsOf(kalah)[number - 1];
  const match = matchOf(ending);
  const prover = new Prover(match, ending.goal);
  let page = await player.get(`/learn/kalah/endings?number=${number}`);
  const loser = () => match.legalPits().find((pit) => !match.trying(pit, () => prover.reaches()));
  while (!loser()) {
    page = await playOn(player, page, match.play(prover.bestPit()).pit);
    prover.playOn(() => match.position.turn === 1);
  }
  const wrong = await playOn(player, page, loser());
  expect(wrong.board.note).toContain(`Pit ${loser()} lets the ${result} go.`);
  expect((await pressOn(player, wrong, 'again')).board.moves).toBe(match.letters);
  await pressOn(player, wrong, 'solution');
  expect(dataOn(await player.get('/learn/kalah/endings'), 'exercise')).toBe(endingsOf(kalah)[0].id);
});
