import type { FastifyPluginAsyncTypebox } from '@fastify/type-provider-typebox';
import type { FastifyReply } from 'fastify';
import Type from 'typebox';
import { SPEEDS, SWITCH } from '../../play/preferences.ts';
import { InputError } from '../../rules/errors.ts';
import { ENGLISH } from '../../words/words.ts';
import { oneOf, optional, text } from '../fields.ts';
import { download, seeOther, showPage } from '../replies.ts';
import { endSession } from '../session.ts';

const optionsSchema = {
  body: optional({
    speed: oneOf(SPEEDS),
    preview: oneOf(SWITCH),
    shortcuts: oneOf(SWITCH),
    /** The page of this site to go back to. */
    back: Type.String({ pattern: '^(/|(/[\\w-]+)+)(\\?[\\w=&-]*)?$' }),
  }),
};
const pageSchema = { querystring: optional({ done: oneOf(['recover', 'forget', 'delete']) }) };
const codeSchema = { body: optional({ others: oneOf(['out']) }) };
const recoverSchema = { body: Type.Object({ code: text }) };

const showYou = (reply: FastifyReply, model: object): FastifyReply =>
  showPage(reply, 'you', {
    hasCode: reply.server.play.players.hasCode(reply.request.visitor),
    ...model,
  });

export const playerRoutes: FastifyPluginAsyncTypebox = async (app) => {
  const { players, history } = app.play;
  const { newCode, useCode, files } = app.limits;

  app.post('/options', { schema: optionsSchema }, async ({ visitor, body }, reply) => {
    const names = (['speed', 'preview', 'shortcuts'] as const).filter((name) => body[name]);
    players.prefer(visitor, Object.fromEntries(names.map((name) => [name, body[name]])));
    return seeOther(reply, body.back ?? '/');
  });

  app.get('/you', { schema: pageSchema }, async ({ query }, reply) =>
    showYou(reply, { done: query.done }),
  );

  // The code is shown in this answer alone: a redirect would have to put it in an address.
  app.post(
    '/you/code',
    { schema: codeSchema, onRequest: newCode },
    async ({ visitor, body }, reply) =>
      showYou(reply, { code: players.newCode(visitor, body.others === 'out') }),
  );

  app.post(
    '/you/recover',
    { schema: recoverSchema, onRequest: useCode },
    async ({ visitor, body }, reply) => {
      try {
        players.recover(visitor, body.code);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        return showYou(reply.code(400), { message: ENGLISH.tell(error.fact), typed: body.code });
      }
      return seeOther(reply, '/you?done=recover');
    },
  );

  for (const path of ['/you/code', '/you/recover']) {
    app.get(path, async (_request, reply) => seeOther(reply, '/you'));
  }

  app.get('/you/data', { onRequest: files }, async ({ visitor }, reply) =>
    download(
      reply,
      'mancala-data.json',
      'application/json',
      JSON.stringify(history.everything(visitor)),
    ),
  );

  app.post('/you/forget', async ({ visitor }, reply) => {
    players.forget(visitor);
    endSession(reply);
    return seeOther(reply, '/you?done=forget');
  });

  app.post('/you/delete', async ({ visitor }, reply) => {
    players.erase(visitor);
    endSession(reply);
    return seeOther(reply, '/you?done=delete');
  });
};
