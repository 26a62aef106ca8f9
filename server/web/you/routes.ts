import { Readable } from 'node:stream';
import type { FastifyPluginAsyncTypebox } from '@fastify/type-provider-typebox';
import type { FastifyReply } from 'fastify';
import Type from 'typebox';
import { InputError } from '../../rules/errors.ts';
import type { Fact } from '../../rules/facts.ts';
import { playerData } from '../../services/players/download.ts';
import { stopIfProbe } from '../../services/players/visitor.ts';
import { oneOf, optional, text } from '../http/fields.ts';
import { download, seeOther, showPage } from '../http/render.ts';
import { sendCookie } from '../http/session.ts';
import { type Flash, FlashMessages } from './flash-messages.ts';
import { RepeatedSubmits } from './repeated-submits.ts';

export interface YouView {
  readonly notice: string | undefined;
  readonly problem: string | undefined;
  /** The code that was typed, if it was refused. */
  readonly typed: string;
  /** A code that has just been made. */
  readonly code: string | undefined;
  /** The mark of the player's present code. Absent if they have none. */
  readonly codeMark: string | undefined;
  readonly isPlayer: boolean;
  readonly codes: number;
  readonly games: number;
  readonly puzzles: number;
  /** The offer to bring in the player whom this browser has just left. */
  readonly merge: { readonly done: string; readonly games: number } | undefined;
}

const doneField = optional({ done: text });
const codeSchema = {
  body: optional({
    others: oneOf(['out']),
    /** The mark of the code that the form was drawn with, or `none`. */
    replaces: text,
  }),
};
const recoverSchema = { body: Type.Object({ code: text }) };

interface Showing extends Flash {
  readonly id?: string;
  readonly problem?: Fact;
  readonly typed?: string;
}

function showYou(
  reply: FastifyReply,
  { id = '', done, code, left, problem, typed = '' }: Showing,
): FastifyReply {
  const { visitor, words } = reply.request;
  const { ownership } = reply.server.services;
  const games = left && ownership.mergeable(visitor, left);
  const model: YouView = {
    notice: done && words.tell(done),
    problem: problem && words.tell(problem),
    typed,
    code: code && ownership.holdsCode(visitor, code) ? code : undefined,
    codeMark: ownership.codeMark(visitor),
    isPlayer: visitor.player !== undefined,
    ...ownership.counts(visitor),
    merge: games === undefined ? undefined : { done: id, games },
  };
  return showPage(reply, 'you/page', model, { title: words.t('menu.you'), section: 'you' });
}

export const youRoutes: FastifyPluginAsyncTypebox = async (app) => {
  const { ownership, reviews, store } = app.services;
  const { newCode, useCode, files } = app.limits;
  const flashes = new FlashMessages();
  const submits = new RepeatedSubmits();

  /** Does something that may join two players, and shows a refusal on the page. */
  async function joining(
    reply: FastifyReply,
    typed: string,
    act: () => Flash,
  ): Promise<FastifyReply> {
    const { request } = reply;
    try {
      const path = await submits.once(request, () => flashes.issue(request.visitor, act()));
      reviews.resume();
      return seeOther(reply, path);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return showYou(reply.code(400), { problem: error.fact, typed });
    }
  }

  app.get('/you', { schema: { querystring: doneField } }, async ({ visitor, query }, reply) =>
    showYou(reply, { id: query.done, ...flashes.find(visitor, query.done) }),
  );

  app.post('/you/code', { schema: codeSchema, onRequest: newCode }, async (request, reply) => {
    const { visitor, body } = request;
    const { replaces } = body;
    const signOut = body.others === 'out';
    if (replaces === undefined) return showYou(reply, ownership.newCode(visitor, signOut));
    if (replaces === (ownership.codeMark(visitor) ?? 'none')) {
      const made = ownership.newCode(visitor, signOut);
      return seeOther(reply, flashes.issue(visitor, { ...made, replaces }));
    }
    // A form from before the present code replaces nothing, but does sign others out if it asks to.
    const others = ownership.settleOthers(visitor, signOut);
    const last = flashes.latest(visitor)?.flash;
    const pressedTwice =
      last?.code &&
      last.replaces === replaces &&
      ownership.holdsCode(visitor, last.code) &&
      others.code !== 'done.others-out';
    const flash: Flash = pressedTwice ? last : { done: { code: 'done.code-kept', others } };
    return seeOther(reply, flashes.issue(visitor, flash));
  });

  app.post(
    '/you/recover',
    { schema: recoverSchema, onRequest: useCode },
    async (request, reply) => {
      const { code } = request.body;
      return joining(reply, code, () => ownership.recover(request.visitor, code));
    },
  );

  app.post('/you/merge', { schema: { body: doneField } }, async ({ visitor, body }, reply) => {
    const flash = flashes.find(visitor, body.done) ?? flashes.latest(visitor)?.flash;
    // The second half of a double press finds the flash of the first.
    if (flash?.done?.code === 'done.merged') return seeOther(reply, flashes.issue(visitor, flash));
    return joining(reply, '', () => ({
      done: ownership.merge(visitor, flashes.find(visitor, body.done)?.left),
    }));
  });

  for (const path of ['/you/code', '/you/recover', '/you/merge']) {
    app.get(path, async (_request, reply) => seeOther(reply, '/you'));
  }

  app.get('/you/data', { onRequest: files }, async ({ visitor, words }, reply) => {
    stopIfProbe(visitor);
    const body = Readable.from(playerData(store, visitor, words.tell), { objectMode: false });
    return download(reply, 'mancala-data.json', 'application/json', body);
  });

  for (const [path, act] of [
    ['/you/forget', 'forget'],
    ['/you/delete', 'erase'],
  ] as const) {
    app.post(path, async (request, reply) => {
      const { visitor } = request;
      const told = await submits.once(request, async () => {
        const done = await ownership[act](visitor);
        Object.assign(visitor, { player: undefined, token: undefined });
        return flashes.issue(visitor, { done });
      });
      sendCookie(reply);
      return seeOther(reply, told);
    });
  }
};
