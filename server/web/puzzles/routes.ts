import type { FastifyPluginAsyncTypebox } from '@fastify/type-provider-typebox';
import type { FastifyReply } from 'fastify';
import type { Puzzle } from '../../exercises/puzzles/puzzle.ts';
import { THEMES } from '../../exercises/puzzles/themes.ts';
import { DEFAULT_GAME, gameById } from '../../games/games.ts';
import { InputError } from '../../rules/errors.ts';
import { gameName } from '../../rules/facts.ts';
import { today, waitFor } from '../../services/days.ts';
import { dailyPuzzle, dayOfPuzzle } from '../../services/puzzles/daily.ts';
import { withTheme } from '../../services/puzzles/puzzles.ts';
import { puzzleById } from '../../services/puzzles/shipped.ts';
import {
  gameField,
  idParams,
  oneOf,
  optional,
  pitsField,
  switchField,
  whole,
} from '../http/fields.ts';
import { pathWith } from '../http/forms.ts';
import { HttpProblem } from '../http/problems.ts';
import { seeOther, showPage, showScreen } from '../http/render.ts';
import { chooserFor } from './chooser.ts';
import { type Asked, puzzleView } from './puzzle.ts';

declare module '../../rules/facts.ts' {
  interface Facts {
    'puzzle.unknown': Bare;
    'puzzle.no-theme': { game: Fact };
  }
}

const theme = oneOf(THEMES);
const choiceSchema = { querystring: optional({ game: gameField, theme }) };
const attempt = optional({
  pits: pitsField,
  pit: whole,
  show: oneOf(['hint', 'solution']),
  theme,
  again: switchField,
});

function find(id: string): Puzzle {
  const puzzle = puzzleById(id);
  if (!puzzle) throw new HttpProblem(404, { code: 'puzzle.unknown' });
  return puzzle;
}

const addressOf = ({ id }: Puzzle, { pits, pit, show, theme, again }: Asked): string =>
  pathWith(`/puzzles/${id}`, { pits, pit, show, theme, again });

export const puzzleRoutes: FastifyPluginAsyncTypebox = async (app) => {
  const { puzzles } = app.services;

  function show(reply: FastifyReply, puzzle: Puzzle, asked: Asked): FastifyReply {
    const { visitor, words } = reply.request;
    const { game } = puzzle;
    const { zone } = visitor;
    const model = puzzleView(words.at(game), puzzle, asked, {
      standing: puzzles.standing(visitor, game),
      streak: puzzles.streak(visitor),
      solvedToday: puzzles.solvedToday(visitor),
      dailySolved: puzzles.hasSolvedDaily(visitor, puzzle),
      daily: dayOfPuzzle(puzzle, Date.now(), zone) !== undefined,
      untilTomorrow: waitFor(today(zone) + 1, zone),
    });
    return showScreen(reply, 'puzzles/board', model, {
      title: words.t('puzzle.title', { game: words.t(`game.${game.id}`) }),
      section: 'puzzles',
      game: game.id,
      description: `${words.t(`game.${game.id}`)} · ${model.screen.headline}`,
      address: addressOf(puzzle, asked),
      dated: true,
    });
  }

  app.get('/puzzles', { schema: choiceSchema }, async ({ visitor, query, words }, reply) => {
    const { theme } = query;
    const game = query.game ? gameById(query.game) : puzzles.usualGame(visitor, theme);
    if (withTheme(game, theme).length === 0) {
      throw new HttpProblem(404, { code: 'puzzle.no-theme', game: gameName(game) });
    }
    const puzzle = puzzles.next(visitor, game, theme);
    if (puzzle) return show(reply, puzzle, { theme });
    const title = words.t('menu.puzzles');
    const chooser = chooserFor(words, game, puzzles.streak(visitor), theme);
    const model = { title, message: words.t('puzzle.all-tried'), chooser };
    return showPage(reply, 'puzzles/none', model, { title, section: 'puzzles', game: game.id });
  });

  app.get('/puzzles/daily', { schema: choiceSchema }, async ({ visitor, query }, reply) =>
    show(reply, dailyPuzzle(gameById(query.game ?? DEFAULT_GAME.id), today(visitor.zone)), {}),
  );

  app.get(
    '/puzzles/:id',
    { schema: { params: idParams, querystring: attempt } },
    async ({ params, query }, reply) => show(reply, find(params.id), query),
  );

  app.post(
    '/puzzles/:id',
    { schema: { params: idParams, body: attempt } },
    async ({ visitor, params, body }, reply) => {
      const puzzle = find(params.id);
      const { pits = '', pit, show } = body;
      if (show) puzzles.help(visitor, puzzle, pits, show);
      else if (pit) puzzles.move(visitor, puzzle, pits, pit);
      else throw new InputError({ code: 'field.missing', field: 'pit' });
      return seeOther(reply, addressOf(puzzle, body));
    },
  );
};
