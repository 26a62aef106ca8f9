import type { FastifyPluginAsyncTypebox } from '@fastify/type-provider-typebox';
import { InputError } from '../../rules/errors.ts';
import { DEFAULT_GAME, gameById } from '../../rules/games.ts';
import { Match } from '../../rules/match.ts';
import { makeSetup } from '../../rules/setup.ts';
import { ENGLISH } from '../../words/words.ts';
import { gameField, oneOf, optional, text } from '../fields.ts';
import { editorView, positionFromCounts, positionLink, positionView } from '../models/position.ts';
import { seeOther, showPage } from '../replies.ts';

const schema = {
  querystring: optional({
    game: gameField,
    position: text,
    capture: text,
    leftovers: text,
    analyse: text,
    /** Sent by the editor, beside a count for each slot in `c0`, `c1` and so on. */
    turn: oneOf(['S', 'N']),
  }),
};

export const positionRoutes: FastifyPluginAsyncTypebox = async (app) => {
  app.get('/position', { schema }, async ({ visitor, query }, reply) => {
    const game = gameById(query.game ?? DEFAULT_GAME.id);
    const rules = { capture: query.capture, leftovers: query.leftovers };
    const position = query.turn ? positionFromCounts(game, query, query.turn) : query.position;
    let match: Match;
    try {
      match = new Match(makeSetup(game, { ...rules, position }));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const editor = editorView(game, rules, position ?? '', query.turn ? query : undefined);
      return showPage(reply.code(400), 'position', { editor, message: ENGLISH.tell(error.fact) });
    }
    if (query.turn) return seeOther(reply, positionLink(match.setup, match.position));
    if (query.analyse) await visitor.mayUseEngine();
    const analysis = query.analyse ? await app.play.pool.live('all', match) : undefined;
    return showPage(reply, 'position', positionView(match, analysis));
  });
};
