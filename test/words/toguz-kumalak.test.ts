/** In Russian, Toguz Kumalak and Bestemshe have words of their own for a pit, a seed and a store. */
import { expect, test } from 'vitest';
import { RULES_OF_THUMB } from '../../server/exercises/course/rules-of-thumb.ts';
import { syllabusOf } from '../../server/exercises/course/syllabus.ts';
import { bestemshe } from '../../server/games/bestemshe.ts';
import { GAMES } from '../../server/games/games.ts';
import { kalah } from '../../server/games/kalah.ts';
import { toguzKumalak } from '../../server/games/toguz-kumalak.ts';
import { LANGUAGES } from '../../server/words/languages.ts';
import { toguzKumalak as own } from '../../server/words/ru/toguz-kumalak/index.ts';
import { dataOn } from '../support/course.ts';
import { partsOf } from '../support/messages.ts';
import { pagesOf } from '../support/routes.ts';
import { openSite } from '../support/site.ts';

const { ru } = LANGUAGES;
const USUAL = /.{0,30}(лун(к|ок|оч)|кам(ен|н|еш)|амбар).{0,30}/gi;

/** These say what the game's own words mean. */
const GLOSSES = ['help.toguz-kumalak.about', 'help.toguz-kumalak.sow', 'task.toguz-kumalak.first'];
const OWN_GAMES = [toguzKumalak, bestemshe];
const lessonsOf = (game) => syllabusOf(game).map(({ id }) => id);
const lessons = OWN_GAMES.flatMap(lessonsOf);
const otherLessons = Object.keys(RULES_OF_THUMB).filter((id) => !lessons.includes(id));
const otherGames = GAMES.filter((game) => !OWN_GAMES.includes(game)).map(({ id }) => id);
/**
 * Keys that name another game, as `lesson.kalah.guard.idea` does, or a lesson that neither has.
 * Both have no endings, no house rules, and their own words for their rules.
 */
const NEVER_SHOWN = new RegExp(
  `\\.(${otherGames.join('|')})(\\.|$)|^(course|coach)\\.(${otherLessons.join('|')})\\.|^(endings|rule|plain)\\.`,
);

test.each(OWN_GAMES)('$name: no message that it can show has the usual words', (game) => {
  const shown = Object.entries(ru.at(game).catalogue).filter(
    ([key]) => !NEVER_SHOWN.test(key) && !GLOSSES.includes(key),
  );
  expect(shown.length).toBeGreaterThan(500);
  expect(shown.filter(([, message]) => message.match(USUAL))).toEqual([]);
});

test('each of its messages differs from the usual one, and has the same cases', () => {
  const cases = (message) =>
    String(
      partsOf(message).flatMap(({ kind, options }) =>
        kind === 'select' ? Object.keys(options) : [],
      ),
    );
  const amiss = ([key, message]) =>
    message === ru.catalogue[key] || cases(message) !== cases(ru.catalogue[key]);
  expect(Object.entries(own).filter(amiss)).toEqual([]);
  expect(ru.at(toguzKumalak).t('play.pick')).toBe(
    'Выберите отау с пунктиром, чтобы разложить его кумалаки.',
  );
  expect(ru.at(toguzKumalak).at(kalah)).toBe(ru);
});

test('no page or fragment about it has them, whichever template says them', async () => {
  const { app, player } = await openSite({ thinkMs: 5 });
  const game = toguzKumalak.id;
  await player.post('/options', { lang: 'ru', preview: 'on' });
  const { id } = (await player.start({ game, opponent: 'human' })).board;
  await player.move(1);
  await player.post(`/games/${id}/share`);
  const [shared] = /\/shared\/[\w-]+/.exec((await player.get(`/games/${id}/share`)).body);
  const puzzle = dataOn(await player.get(`/puzzles?game=${game}`), 'puzzle');
  const paths = [
    ...pagesOf(app, id)
      .filter((path) => path !== '/help')
      .map((path) => `${path.replace('oware', game)}?game=${game}`),
    ...['study?at=1', 'retry?pit=x'].map((page) => `/games/${id}/${page}`),
    ...['edit=on', 'position=1-2-S'].map((query) => `/analysis?game=${game}&${query}`),
    ...['/', shared, `/puzzles/${puzzle}`, `/help/${game}?print=on`],
    ...lessonsOf(toguzKumalak).map((lesson) => `/learn/${game}/course/${lesson}`),
  ];
  const answers = [['a refused move', await player.move(99)]];
  for (const path of paths) {
    answers.push([path, await player.follow(player.get(path))]);
    answers.push([path, await player.get(path, { 'hx-request': 'true' })]);
  }
  const glossed = (body) =>
    GLOSSES.reduce((rest, key) => rest.replaceAll(ru.catalogue[key], ''), body);
  const found = answers.flatMap(([path, { body }]) =>
    (glossed(body).match(USUAL) ?? []).map((text) => `${path}: ${text}`),
  );
  expect(answers.filter(([, { body }]) => body.includes('отау')).length).toBeGreaterThan(40);
  expect(found).toEqual([]);
  expect((await player.get('/new?game=kalah')).text).toContain('Камней в лунке');
});
