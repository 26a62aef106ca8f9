import type { FastifyPluginAsyncTypebox } from '@fastify/type-provider-typebox';
import type { FastifyReply, FastifyRequest } from 'fastify';
import Type, { type Static } from 'typebox';
import { faultFrom } from '../../coach/findings.ts';
import { attempt, retryOf } from '../../exercises/attempt.ts';
import { InputError } from '../../rules/errors.ts';
import type { Mistake } from '../../services/reviews/reviews.ts';
import { paragraph } from '../board/note.ts';
import { oneOf, optional, text, toNumber, whole } from '../http/fields.ts';
import { pathWith } from '../http/forms.ts';
import { HttpProblem } from '../http/problems.ts';
import { seeOther, showPage, showScreen } from '../http/render.ts';
import { chooserFor } from './chooser.ts';
import { comebackPath } from './comebacks.ts';
import { MISTAKES, mistakeView, pathOf } from './mistake.ts';

declare module '../../rules/facts.ts' {
  interface Facts {
    'mistakes.unknown': Bare;
  }
}

const params = Type.Object({ id: text, ply: whole });
const fields = optional({ pit: whole, show: oneOf(['solution']) });
type Asked = Static<typeof fields>;

const addressOf = (mistake: Mistake, { pit, show }: Asked): string =>
  pathWith(pathOf(mistake), { pit, show });

export const mistakeRoutes: FastifyPluginAsyncTypebox = async (app) => {
  const { games, practice, puzzles, reviews } = app.services;

  function find({ visitor }: FastifyRequest, id: string, ply: number): Mistake {
    const game = games.open(visitor, id);
    const findings = reviews.of(game);
    // One that is being practised opens even if a later look no longer grades it a fault.
    const known =
      findings &&
      (faultFrom(findings, ply) === ply ||
        practice.isAnswered(visitor, { game: game.stored, ply }));
    if (known && findings.judged[ply]) return { findings, ply };
    throw new HttpProblem(404, { code: 'mistakes.unknown' });
  }

  async function show(reply: FastifyReply, mistake: Mistake, asked: Asked): Promise<FastifyReply> {
    const { visitor, words } = reply.request;
    const { findings, ply } = mistake;
    const { stored, match, judged } = findings;
    const pit = asked.show ? judged[ply]?.bestPit : toNumber(asked.pit);
    const tried = await reviews.retry(visitor, findings, ply, pit);
    const model = mistakeView(words.at(match.game), mistake, tried, Boolean(asked.show), {
      wait: practice.waitFor(visitor, { game: stored, ply }),
      chooser: chooserFor(words, match.game, puzzles.streak(visitor)),
    });
    return showScreen(reply, 'puzzles/board', model, {
      title: words.t('mistakes.title'),
      section: 'puzzles',
      game: match.game.id,
      address: addressOf(mistake, asked),
    });
  }

  app.get(MISTAKES, async (request, reply) => {
    const { visitor, words } = request;
    for await (const { id, ply } of practice.queue(visitor)) {
      if (ply !== null) return show(reply, find(request, id, ply), {});
      const path = comebackPath(id);
      if (path) return seeOther(reply, path);
    }
    const { t } = words;
    const wait = practice.waitFor(visitor);
    const model = {
      title: t('mistakes.title'),
      message: paragraph(
        t('mistakes.none'),
        wait !== undefined && t('mistakes.next-due', { when: words.after(wait) }),
      ),
      link: { path: '/games', label: t('mistakes.to-games') },
      chooser: chooserFor(words, puzzles.usualGame(visitor), puzzles.streak(visitor)),
    };
    return showPage(reply, 'puzzles/none', model, {
      title: model.title,
      section: 'puzzles',
      dated: true,
    });
  });

  app.get(
    '/puzzles/mistakes/:id/:ply',
    { schema: { params, querystring: fields } },
    async (request, reply) =>
      show(reply, find(request, request.params.id, Number(request.params.ply)), request.query),
  );

  app.post(
    '/puzzles/mistakes/:id/:ply',
    { schema: { params, body: fields } },
    async (request, reply) => {
      const { visitor, body } = request;
      const mistake = find(request, request.params.id, Number(request.params.ply));
      const { findings, ply } = mistake;
      const { stored } = findings;
      if (body.show) {
        practice.note(visitor, { game: stored, ply }, false);
      } else if (body.pit) {
        const { result } = attempt(retryOf(findings, ply), Number(body.pit));
        if (result !== 'illegal')
          practice.note(visitor, { game: stored, ply }, result === 'solved');
      } else {
        throw new InputError({ code: 'field.missing', field: 'pit' });
      }
      return seeOther(reply, addressOf(mistake, body));
    },
  );
};
