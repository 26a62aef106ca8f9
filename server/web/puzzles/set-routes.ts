import type { FastifyPluginAsyncTypebox } from '@fastify/type-provider-typebox';
import Type from 'typebox';
import { SET_LEVELS, SET_SIZE } from '../../exercises/puzzles/sets.ts';
import { THEMES } from '../../exercises/puzzles/themes.ts';
import { DEFAULT_GAME, gameById } from '../../games/games.ts';
import { within } from '../../rules/errors.ts';
import { hasSets, puzzleSet } from '../../services/puzzles/shipped.ts';
import { answerExercise } from '../exercise/answer.ts';
import { gameField, oneOf, optional, pitsField, switchField, whole } from '../http/fields.ts';
import { pathWith } from '../http/forms.ts';
import { HttpProblem } from '../http/problems.ts';
import { seeOther, showPage } from '../http/render.ts';
import { newSet } from '../learn/drill.ts';
import { showSheet } from '../paper/sheet.ts';
import { SETS, setFields, setQuestion, setScoreView, setSheet } from './set.ts';

const querystring = optional({
  game: gameField,
  theme: oneOf(THEMES),
  level: whole,
  set: whole,
  print: switchField,
  marks: Type.String({ pattern: `^[01]{1,${SET_SIZE}}$` }),
  missed: switchField,
  pits: pitsField,
  pit: whole,
  show: oneOf(['solution']),
});

/** Numbered sets, which make no player and store nothing. */
export const setRoutes: FastifyPluginAsyncTypebox = async (app) => {
  app.get(SETS, { schema: { querystring } }, async ({ query, words: language }, reply) => {
    const { theme, print, marks } = query;
    const game = gameById(query.game ?? DEFAULT_GAME.id);
    const level = SET_LEVELS[within('level', query.level ?? 1, 1, SET_LEVELS.length) - 1];
    const choice = { game, level, theme };
    if (!hasSets(choice)) throw new HttpProblem(404, { code: 'set.too-few' });
    if (!query.set)
      return seeOther(reply, pathWith(SETS, { ...setFields(choice), set: newSet(), print }));

    const words = language.at(game);
    const set = {
      ...choice,
      set: Number(query.set),
      puzzles: puzzleSet(choice, Number(query.set)),
    };
    if (print) return showSheet(reply, game, setSheet(words, set));
    if (marks?.length !== SET_SIZE) return answerExercise(reply, setQuestion(words, set, query));
    const model = setScoreView(words, set, marks);
    return showPage(reply, 'puzzles/slip', model, {
      title: model.title,
      section: 'puzzles',
      game: game.id,
    });
  });
};
