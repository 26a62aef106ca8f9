import type { FastifyPluginAsyncTypebox } from '@fastify/type-provider-typebox';
import Type from 'typebox';
import { GAMES, gameById } from '../../games/games.ts';
import { forEachRule, RULE_FIELDS } from '../../rules/house-rules.ts';
import { checkRules } from '../../rules/setup.ts';
import { preferencesOf } from '../../services/players/visitor.ts';
import { gameField, oneOf, optional, ruleFields, text } from '../http/fields.ts';
import { showFragment, showPage } from '../http/render.ts';
import { choicePicture, galleryCards, waitingCard } from './gallery.ts';
import { ladderView } from './ladder.ts';
import { newGameView } from './new-game.ts';

const newSchema = { querystring: optional({ game: gameField, ...ruleFields }) };
const pictureSchema = {
  querystring: Type.Object({
    game: gameField,
    field: oneOf(['seeds', ...RULE_FIELDS]),
    value: text,
  }),
};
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
    const model = { waiting, cards: galleryCards(words, preferencesOf(visitor).games) };
    return showPage(reply, 'play/gallery', model, {
      title: words.t('new.gallery'),
      section: 'play',
    });
  });

  app.get('/new/picture.svg', { schema: pictureSchema }, async ({ query }, reply) => {
    const picture = choicePicture(gameById(query.game), query.field, query.value);
    return showFragment(reply.type('image/svg+xml'), 'play/choice-picture', { picture });
  });

  app.get('/ladder', { schema: ladderSchema }, async ({ visitor, words, query }, reply) => {
    const game = query.game ? gameById(query.game) : games.usualKind(visitor);
    const model = ladderView(words, game, history.rung(visitor, game.id));
    const frame = { title: words.t('ladder.title'), section: 'play', game: game.id } as const;
    return showPage(reply, 'play/ladder', model, frame);
  });
};
