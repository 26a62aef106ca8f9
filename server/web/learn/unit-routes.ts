import type { FastifyPluginAsyncTypebox } from '@fastify/type-provider-typebox';
import { DEFAULT_GAME } from '../../games/games.ts';
import { within } from '../../rules/errors.ts';
import { answerExercise } from '../exercise/answer.ts';
import { oneOf, optional, whole } from '../http/fields.ts';
import { showPage } from '../http/render.ts';
import { lessonPlan, unitSheet } from '../paper/unit-sheets.ts';
import { learnFrame } from './game-at.ts';
import { UNIT, UNIT_STEPS } from './unit.ts';
import { boardStep, clockStep, unitEnd } from './unit-pages.ts';

const querystring = optional({ step: whole, pit: whole, print: oneOf(['on', 'plan']) });

/** "From a clock to the board", which makes no player and stores nothing. */
export const unitRoutes: FastifyPluginAsyncTypebox = async (app) => {
  app.get(UNIT, { schema: { querystring } }, async ({ query, words: language }, reply) => {
    const words = language.at(DEFAULT_GAME);
    const frame = learnFrame(
      words.t('arithmetic.title'),
      DEFAULT_GAME,
      words.t('arithmetic.about'),
    );
    if (query.print === 'on') return showPage(reply, 'paper/unit-sheet', unitSheet(words), frame);
    if (query.print) return showPage(reply, 'paper/plan', lessonPlan(words), frame);

    const step = within('step', query.step ?? 1, 1, UNIT_STEPS.length + 1);
    if (step > UNIT_STEPS.length) return showPage(reply, 'learn/unit-end', unitEnd(words), frame);
    const { question } = UNIT_STEPS[step - 1];
    return 'position' in question
      ? answerExercise(reply, boardStep(words, step, question, frame, query.pit))
      : showPage(reply, 'learn/unit-step', clockStep(words, step, question, query.pit), frame);
  });
};
