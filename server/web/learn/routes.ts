import type { FastifyPluginAsyncTypebox } from '@fastify/type-provider-typebox';
import type { FastifyReply } from 'fastify';
import Type, { type Static } from 'typebox';
import { DRILL_LEVELS, type DrillLevel, QUESTIONS } from '../../exercises/drills.ts';
import { DEFAULT_GAME, gameById } from '../../games/games.ts';
import { within } from '../../rules/errors.ts';
import type { Game } from '../../rules/game.ts';
import { hasFormula } from '../../rules/landing.ts';
import { mostSeeds } from '../../rules/notation.ts';
import { seededRandom } from '../../rules/random.ts';
import { makeSetup } from '../../rules/setup.ts';
import { preferencesOf } from '../../services/players/visitor.ts';
import type { Words } from '../../words/words.ts';
import { showPath } from '../course/routes.ts';
import { answerExercise } from '../exercise/answer.ts';
import { optional, ruleFields, switchField, text, toNumber, whole } from '../http/fields.ts';
import { pathWith } from '../http/forms.ts';
import type { Frame } from '../http/layout.ts';
import { seeOther, showFragment, showPage, wantsFragment } from '../http/render.ts';
import { rulesSheet } from '../paper/rules-sheet.ts';
import { setupFields } from '../study/study-board.ts';
import { clockCounter, readCount } from './clock.ts';
import { gameCounter } from './counter.ts';
import { drillPath, drillTitle, newSet, readDrill } from './drill.ts';
import { drillQuestion } from './drill-question.ts';
import { scoreView } from './drill-score.ts';
import { gameAt, learnFrame, gameParams as params } from './game-at.ts';
import { helpView } from './help.ts';
import { clockView, lessonView } from './lessons.ts';
import { tutorialStep } from './tutorial.ts';
import { worksheet } from './worksheet.ts';

const answers = Type.String({ pattern: '^[0-9]{1,2}(-[0-9]{1,2}){0,9}$' });
const gameId = Type.String({ pattern: '^[\\w-]{1,40}$' });
const helpQuery = optional({
  seeds: whole,
  position: text,
  back: gameId,
  print: switchField,
  ...ruleFields,
});
const tutorialSchema = { params, querystring: optional({ step: whole, pit: whole }) };
const clockSchema = { querystring: optional({ places: whole, from: whole, count: text }) };
const lessonSchema = { params, querystring: optional({ pit: whole, count: whole }) };
const sheetSchema = { params, querystring: optional({ level: whole, set: whole }) };
const drillSchema = {
  params,
  querystring: optional({ level: whole, set: whole, answers, answer: whole }),
};

const levelOf = (level = '1'): DrillLevel =>
  DRILL_LEVELS[within('level', level, 1, DRILL_LEVELS.length) - 1];

const described = (
  { t }: Words,
  page: 'lesson' | 'drill' | 'worksheet',
  title: string,
  game: Game,
): Frame => learnFrame(title, game, t(`describe.${page}`, { game: t(`game.${game.id}`) }));

function showHelp(reply: FastifyReply, game: Game, asked: Static<typeof helpQuery>): FastifyReply {
  // A random board that the address does not give is only a picture, and the same for everyone.
  const setup = makeSetup(game, { ...asked, seeds: toNumber(asked.seeds) }, seededRandom(1));
  const model = helpView(reply.request.words, setup, asked.back);
  const frame = { title: model.title, section: 'help', game: game.id } as const;
  if (!asked.print) return showPage(reply, 'learn/help', model, frame);
  const opens = pathWith(`/help/${game.id}`, { ...setupFields(setup), game: undefined });
  const sheet = rulesSheet(reply.request.words, setup, model, opens);
  return showPage(reply, 'paper/rules', sheet, frame);
}

/** Pages that make no player. */
export const learnRoutes: FastifyPluginAsyncTypebox = async (app) => {
  const { course, games } = app.services;

  app.get('/help', { schema: { querystring: helpQuery } }, async ({ query }, reply) =>
    showHelp(reply, DEFAULT_GAME, query),
  );

  app.get('/help/:game', { schema: { params, querystring: helpQuery } }, async (request, reply) =>
    showHelp(reply, gameAt(request.params), request.query),
  );

  app.get('/tutorial/:game', { schema: tutorialSchema }, async (request, reply) => {
    const { query, words } = request;
    const game = gameAt(request.params, ({ tutorial }) => tutorial);
    const step = within('step', query.step ?? 1, 1, game.tutorial?.length ?? 0);
    return answerExercise(reply, tutorialStep(words, game, step, query.pit));
  });

  app.get('/learn', { schema: clockSchema }, async (request, reply) => {
    const { query, words, visitor } = request;
    const taken = course.taken(visitor);
    const game = taken ? gameById(taken) : games.usualKind(visitor);
    if (!query.places && !query.from && !query.count)
      return showPath(reply, game.course ? game : DEFAULT_GAME);
    const counter = clockCounter(words, readCount(query));
    if (wantsFragment(request)) return showFragment(reply, 'learn/counter', { counter });
    const model = clockView(
      words,
      hasFormula(game) ? game : DEFAULT_GAME,
      counter,
      preferencesOf(visitor).preview === 'on',
    );
    return showPage(reply, 'learn/clock', model, learnFrame(words.t('learn.clock'), game));
  });

  app.get('/learn/:game', { schema: lessonSchema }, async (request, reply) => {
    const { query, words } = request;
    const game = gameAt(request.params, hasFormula);
    const pit = within('pit', query.pit ?? 3, 1, game.rowLength);
    const count = within('count', query.count ?? 17, 1, mostSeeds(game));
    const counter = gameCounter(words, game, pit, count);
    if (wantsFragment(request)) return showFragment(reply, 'learn/counter', { counter });
    const model = lessonView(words, game, counter, preferencesOf(request.visitor).preview === 'on');
    return showPage(reply, 'learn/lesson', model, described(words, 'lesson', model.title, game));
  });

  app.get('/learn/:game/drill', { schema: drillSchema }, async (request, reply) => {
    const { query, words } = request;
    const game = gameAt(request.params, hasFormula);
    const level = levelOf(query.level);
    if (!query.set) return seeOther(reply, drillPath(game, { level, set: newSet() }));
    const drill = readDrill(game, level, Number(query.set), query);
    const frame = described(words, 'drill', drillTitle(words, game), game);
    if (drill.answers.length === QUESTIONS) {
      return showPage(reply, 'learn/score', scoreView(words, drill), frame);
    }
    return answerExercise(reply, drillQuestion(words, drill, frame));
  });

  app.get('/learn/:game/worksheet', { schema: sheetSchema }, async (request, reply) => {
    const { query, words } = request;
    const game = gameAt(request.params, hasFormula);
    const level = levelOf(query.level);
    if (!query.set) {
      return seeOther(reply, pathWith(`/learn/${game.id}/worksheet`, { level, set: newSet() }));
    }
    const sheet = worksheet(words, game, level, Number(query.set));
    return showPage(
      reply,
      'paper/sheet',
      sheet,
      described(words, 'worksheet', sheet.head.title, game),
    );
  });
};
