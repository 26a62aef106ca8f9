import type { FastifyPluginAsyncTypebox } from '@fastify/type-provider-typebox';
import { DEFAULT_GAME, GAMES, gameById } from '../../games/games.ts';
import { forEachRule } from '../../rules/house-rules.ts';
import { checkRules } from '../../rules/setup.ts';
import { gameField, optional, ruleFields } from '../http/fields.ts';
import { showPage } from '../http/render.ts';
import { galleryCards, waitingCard } from './gallery.ts';
import { ladderView } from './ladder.ts';
import { newGameView } from './new-game.ts';

const newSchema = { querystring: optional({ game: gameField, ...ruleFields }) };
const ladderSchema = { querystring: optional({ game: gameField }) };

/** The pages on which a game or an opponent is chosen. They start nothing. */
export const choiceRoutes: FastifyPluginAsyncTypebox = async (app) => {
  const { games, history } = app.services;

  app.get('/new', { schema: newSchema }, async ({ visitor, words, query }, reply) => {
    if (query.game) {
      const game = gameById(query.game);
      const asked = forEachRule((field) => query[field]);
      // This refuses a rule that the game does not have.
      checkRules(game, asked);
      const newGame = newGameView(words, app.services, visitor, game, { asked });
      const frame = { title: words.t('play.new'), section: 'play', game: game.id } as const;
      return showPage(reply, 'play/new', { newGame }, frame);
    }
    const waiting = GAMES.flatMap(({ id }) => games.latest(visitor, id) ?? [])
      .filter(({ status, listed, series }) => status === 'playing' && (listed || series))
      .map((stored) => waitingCard(words, history.summaryOf(stored)));
    const model = { waiting, cards: galleryCards(words) };
    return showPage(reply, 'play/gallery', model, {
      title: words.t('new.gallery'),
      section: 'play',
    });
  });

  app.get('/ladder', { schema: ladderSchema }, async ({ visitor, words, query }, reply) => {
    const game = query.game
      ? gameById(query.game)
      : (games.latest(visitor)?.setup.game ?? DEFAULT_GAME);
    const model = ladderView(words, game, history.rung(visitor, game.id));
    const frame = { title: words.t('ladder.title'), section: 'play', game: game.id } as const;
    return showPage(reply, 'play/ladder', model, frame);
  });
};
