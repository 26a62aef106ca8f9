import type { FastifyPluginAsyncTypebox } from '@fastify/type-provider-typebox';
import { THEMES } from '../../exercises/puzzles/themes.ts';
import { DEFAULT_GAME } from '../../games/games.ts';
import { gameName } from '../../rules/facts.ts';
import { today } from '../../services/days.ts';
import { dailyPuzzle } from '../../services/puzzles/daily.ts';
import { withTheme } from '../../services/puzzles/puzzles.ts';
import { puzzleById } from '../../services/puzzles/shipped.ts';
import { addAnswerRoutes, answerExercise } from '../exercise/answer.ts';
import {
  gameField,
  idParams,
  oneOf,
  optional,
  pitsField,
  switchField,
  whole,
} from '../http/fields.ts';
import { HttpProblem } from '../http/problems.ts';
import { showPage } from '../http/render.ts';
import { gameAt } from '../learn/game-at.ts';
import { chooserFor } from './chooser.ts';
import { posedPuzzle } from './puzzle.ts';

const theme = oneOf(THEMES);
const choiceSchema = { querystring: optional({ game: gameField, theme }) };
const fields = optional({
  pits: pitsField,
  pit: whole,
  show: oneOf(['hint', 'solution']),
  theme,
  again: switchField,
});

export const puzzleRoutes: FastifyPluginAsyncTypebox = async (app) => {
  const { puzzles } = app.services;

  app.get('/puzzles', { schema: choiceSchema }, async ({ visitor, query, words }, reply) => {
    const { theme } = query;
    const game = query.game
      ? gameAt({ game: query.game }, ({ puzzles }) => puzzles)
      : puzzles.usualGame(visitor, theme);
    if (withTheme(game, theme).length === 0) {
      throw new HttpProblem(404, { code: 'puzzle.no-theme', game: gameName(game) });
    }
    const puzzle = puzzles.next(visitor, game, theme);
    if (puzzle) return answerExercise(reply, posedPuzzle(reply.request, puzzle, { theme }));
    const title = words.t('menu.puzzles');
    const chooser = chooserFor(words, game, puzzles.streak(visitor), theme);
    const model = { title, message: words.t('puzzle.all-tried'), chooser };
    return showPage(reply, 'puzzles/none', model, { title, section: 'puzzles', game: game.id });
  });

  app.get('/puzzles/daily', { schema: choiceSchema }, async ({ visitor, query }, reply) => {
    const puzzle = dailyPuzzle(
      gameAt({ game: query.game ?? DEFAULT_GAME.id }, ({ puzzles }) => puzzles),
      today(visitor.zone),
    );
    return answerExercise(reply, posedPuzzle(reply.request, puzzle, {}));
  });

  addAnswerRoutes(app, '/puzzles/:id', { params: idParams, fields }, (reply, { id }, asked) => {
    const puzzle = puzzleById(id);
    if (!puzzle) throw new HttpProblem(404, { code: 'puzzle.unknown' });
    return answerExercise(reply, posedPuzzle(reply.request, puzzle, asked));
  });
};
