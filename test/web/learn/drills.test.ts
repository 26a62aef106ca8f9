import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { DRILL_LEVELS, drillQuestions, withSeeds } from '../../../server/exercises/drills.ts';
import { GAMES } from '../../../server/games/games.ts';
import { upTo } from '../../../server/lists.ts';
import { hasFormula, lapLength, ringSize, slotOfPlace } from '../../../server/rules/landing.ts';
import { Match } from '../../../server/rules/match.ts';
import { formatPosition } from '../../../server/rules/notation.ts';
import { textOf } from '../../support/client.js';
import { openSite } from '../../support/site.ts';

const sums = (questions) => questions.map(({ pit, seeds }) => `${pit}+${seeds}`);
const rightAnswers = (questions) => questions.map((question) => question[question.asks]);

/** The move that an answer stands for, played by the plain rules. */
function sow(game, { asks, position, pit }, answer) {
  const start = asks === 'seeds' ? withSeeds(position, pit, answer) : position;
  return new Match({ game, rules: {}, start }).play(asks === 'pit' ? answer : pit);
}

test('a drill that a teacher has handed out never changes', () => {
  expect(sums(drillQuestions(GAMES[0], 2, 7)).join(' ')).toMatchInlineSnapshot(
    `"2+18 3+21 4+16 5+15 2+24 5+16 1+22 3+17 3+19 2+14"`,
  );
  const hashOf = (games) => {
    const asked = games
      .flatMap((game) =>
        DRILL_LEVELS.flatMap((level) =>
          [1, 999_999_999].flatMap((set) => drillQuestions(game, level, set)),
        ),
      )
      .map(({ asks, position, pit, choices }) => [asks, position.pits, pit, choices]);
    return createHash('sha1').update(asked.join(';')).digest('hex');
  };
  expect(hashOf(GAMES.slice(0, 5))).toBe('eee9b0c478209fc4b22e3afcd709a8c186b1675e');
  expect(hashOf(GAMES.slice(5).filter(hasFormula))).toMatchInlineSnapshot(
    `"80317f6dd4a5a14ae5b07105e593c8a5de955eba"`,
  );
});

test.each(GAMES.filter(hasFormula))(
  '$name: a set keeps to its level, repeats nothing, and has one answer each',
  (game) => {
    for (const level of DRILL_LEVELS) {
      for (const set of upTo(100)) {
        const questions = drillQuestions(game, level, set);
        expect(new Set(sums(questions)).size).toBe(10);
        expect(new Set(questions.map(({ asks }) => asks)).size).toBe(3);
        const faulty = questions.filter((question) => {
          const { asks, position, seeds, place, choices } = question;
          const goal = slotOfPlace(game, position, 0, place);
          const answers = asks === 'place' ? [place] : choices;
          const moves = answers.map((answer) => sow(game, question, answer));
          const reaching = answers.filter((_, index) => moves[index].last === goal);
          const laps = Math.floor((seeds - (game.ring.startsAtOrigin ? 1 : 0)) / lapLength(game));
          return (
            Math.min(laps, 2) !== level - 1 ||
            reaching.join() !== String(question[asks]) ||
            moves.some(({ end }) => end)
          );
        });
        expect(faulty).toEqual([]);
      }
    }
  },
);

test.each(GAMES.filter(hasFormula))(
  '$name: a link with no level is level 1, explains a wrong answer and ends with a score',
  async (game) => {
    const { player } = await openSite();
    const drill = `/learn/${game.id}/drill?set=7`;
    const places = rightAnswers(drillQuestions(game, 1, 7));
    const wrong = (places[0] % ringSize(game)) + 1;
    expect((await player.get(`${drill}&answer=${wrong}`)).text).toMatch(
      /Not (your|their) .*\. (Your|Their) [^(]*\. \d+ [+−] \d+ = −?\d+ \(pit \d, (plus|less) \d+ seed/,
    );
    expect((await player.get(`${drill}&answers=${wrong}&answer=${places[1]}`)).text).toContain(
      'Right.',
    );
    expect(
      (await player.get(`${drill}&answers=${[wrong, ...places.slice(1)].join('-')}`)).text,
    ).toContain('9 out of 10');
    expect(await player.get(`${drill}&answers=${places.join('-')}&answer=1`)).toMatchObject({
      status: 400,
      text: expect.stringContaining('only 10 questions'),
    });
  },
);

test.each(GAMES.filter(hasFormula))(
  '$name: each kind of wrong answer is sown, and none of it makes a player',
  async (game) => {
    const { player, visitor, rows } = await openSite();
    const start = (await player.get(`/learn/${game.id}/drill`)).headers.location;
    expect(start).toMatch(/drill\?level=1&set=\d+$/);
    expect((await player.get(start)).body).toBe((await visitor().get(start)).body);

    const drill = `/learn/${game.id}/drill?level=2&set=7`;
    const wrongs = [];
    for (const question of drillQuestions(game, 2, 7)) {
      const { asks, choices } = question;
      const at = `${drill}&answers=${wrongs.join('-')}`;
      const asked = await player.get(at);
      expect(asked.board.note).toMatch(
        asks === 'seeds' ? /Choose \d+, \d+ or/ : /Press it on the board/,
      );
      expect(asked.board.steps).toBe('[]');
      expect((await player.get(`${at}&answer=${question[asks]}`)).board.note).toMatch(/^Right\./);
      const wrong = (asks === 'place' ? [1, 2] : choices).find((each) => each !== question[asks]);
      const { board } = await player.get(`${at}&answer=${wrong}`);
      expect(board.note).toMatch(
        asks === 'place' ? /^Not / : /^Not .*That ends in .*The answer is/,
      );
      expect(board.position).toBe(formatPosition(sow(game, question, wrong).after));
      wrongs.push(wrong);
    }
    const none = await player.get(`${drill}&answers=${wrongs.join('-')}`);
    expect(none.text).toContain('0 out of 10');
    expect(none.body).not.toMatch(/class="[^"]*right|next level/);
    const all = await player.get(
      `${drill}&answers=${rightAnswers(drillQuestions(game, 2, 7)).join('-')}`,
    );
    expect(all.body).toMatch(/id="score" class="[^"]*right".*10 out of 10.*drill\?level=3/s);
    expect([player.cookie, rows('players')]).toEqual(['', []]);
  },
);

test('a drill’s slip names the questions that were missed, and starts again for the next player', async () => {
  const { player } = await openSite();
  const drill = '/learn/kalah/drill?level=2&set=7';
  const answers = rightAnswers(drillQuestions(GAMES[0], 2, 7));
  expect((await player.get(`${drill}&answers=${answers.join('-')}`)).text).not.toContain('Missed');
  for (const at of [0, 4]) answers[at] = (answers[at] % 13) + 1;
  const { body, text } = await player.get(`${drill}&answers=${answers.join('-')}`);
  expect(text).toContain('Score: 8 out of 10 Missed: questions 1 and 5');
  expect(body.match(/(?<=class="miss" data-number=")\d+/g)).toEqual(['1', '5']);
  expect(body).toMatch(/href="[^"]*drill\?level=2&amp;set=7"[^>]*data-replaces\s+id="restart"/);
});

test('a worksheet has the questions of its drill, and their answers after them', async () => {
  const { player, visitor } = await openSite();
  const start = (await player.get('/learn/oware/worksheet?level=3')).headers.location;
  expect(start).toMatch(/worksheet\?level=3&set=\d+$/);
  expect((await player.get(start)).body).toBe((await visitor().get(start)).body);

  const { body } = await player.get('/learn/oware/worksheet?level=3&set=7');
  const [sheet, key] = body.split('class="sheet"')[1].split('class="answers"');
  const answers = rightAnswers(drillQuestions(GAMES[1], 3, 7));
  const score = await player.get(`/learn/oware/drill?level=3&set=7&answers=${answers.join('-')}`);
  const all = (html, pattern) => [...html.matchAll(pattern)].map((found) => textOf(found[1]));
  const marked = score.body.split('class="marked"')[1];
  expect(all(sheet, /<li>(.*?)<svg/gs)).toEqual(all(marked, /"quiet">(.*?)<\/span>/g));
  const workings = all(key, /<br>(.*?)<\/li>/gs).map((sum) => expect.stringContaining(sum));
  expect(all(marked, /<\/strong>(.*?)<\/li>/gs)).toEqual(workings);
  expect(all(key, /<strong>(.*?)</g)).toHaveLength(10);
  expect(textOf(sheet.replace(/^>/, ''))).not.toContain('=');
});

test('bad input is refused with its cause', async () => {
  const { player } = await openSite();
  for (const [path, status, cause] of [
    ['kalah/drill?set=x', 400, 'set must be a whole number'],
    ['kalah/drill?set=1&set=2', 400, 'set is given more than once'],
    ['kalah/drill?set=1&level=4', 400, 'level must be from 1 to 3'],
    ['kalah/drill?set=1&answer=14', 400, 'answer must be from 1 to 13'],
    ['kalah/drill?set=1&answers=1-0', 400, 'answers must be from 1 to 13'],
    ['kalah/drill?set=1&answers=1,2', 400, 'answers is malformed'],
    ['kalah/drill?set=1&level=1&answers=1-1-1&answer=9', 400, 'answer must be one of'],
    ['kalah/worksheet?set=-1', 400, 'set must be a whole number'],
    ['kalah/worksheet?set=1&level=0', 400, 'level must be from 1 to 3'],
    ['chess/drill?set=1', 404, 'no page'],
    ['chess/worksheet?set=1', 404, 'no page'],
  ]) {
    const text = expect.stringContaining(cause);
    expect(await player.get(`/learn/${path}`), path).toMatchObject({ status, text });
  }
});
