import type { FastifyPluginAsyncTypebox } from '@fastify/type-provider-typebox';
import type { FastifyReply } from 'fastify';
import Type from 'typebox';
import { within } from '../../rules/errors.ts';
import type { Game } from '../../rules/game.ts';
import { DEFAULT_GAME, GAMES } from '../../rules/games.ts';
import { optional, text, toNumber, whole } from '../fields.ts';
import { HttpProblem } from '../problems.ts';
import { showPage, showScreen } from '../render.ts';
import { CONTENT } from './content.ts';
import { helpView } from './help.ts';
import { tutorialPath, tutorialView } from './tutorial.ts';

const params = Type.Object({ game: text });
const tutorialSchema = { params, querystring: optional({ step: whole, pit: whole }) };

function gameAt({ game: id }: { game: string }): Game {
  const game = GAMES.find((candidate) => candidate.id === id);
  if (!game) throw new HttpProblem(404, { code: 'problem.no-page' });
  return game;
}

function showHelp(reply: FastifyReply, game: Game): FastifyReply {
  const model = helpView(reply.request.words, game);
  const frame = { title: model.title, section: 'help', game: game.id } as const;
  return showPage(reply, 'learn/help', model, frame);
}

/** Pages that are the same for everyone, and make no player. */
export const learnRoutes: FastifyPluginAsyncTypebox = async (app) => {
  app.get('/help', async (_request, reply) => showHelp(reply, DEFAULT_GAME));

  app.get('/help/:game', { schema: { params } }, async (request, reply) =>
    showHelp(reply, gameAt(request.params)),
  );

  app.get(
    '/tutorial/:game',
    { schema: tutorialSchema },
    async ({ params, query, words }, reply) => {
      const game = gameAt(params);
      const step = within('step', query.step ?? 1, 1, CONTENT[game.id].tutorial.length);
      return showScreen(
        reply,
        'board/exercise',
        tutorialView(words, game, step, toNumber(query.pit)),
        {
          title: words.t('tutorial.title', { game: words.t(`game.${game.id}`) }),
          section: 'learn',
          game: game.id,
          address: tutorialPath(game, step),
        },
      );
    },
  );
};
