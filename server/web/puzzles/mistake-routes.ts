import type { FastifyPluginAsyncTypebox } from '@fastify/type-provider-typebox';
import type { FastifyReply } from 'fastify';
import Type from 'typebox';
import { faultFrom } from '../../coach/findings.ts';
import { GAMES } from '../../games/games.ts';
import { endingsOf, everyExerciseOf } from '../../services/course/shipped.ts';
import { puzzleById } from '../../services/puzzles/shipped.ts';
import { paragraph } from '../board/note.ts';
import { endingPath, exercisePath } from '../course/addresses.ts';
import { addAnswerRoutes, answerExercise } from '../exercise/answer.ts';
import type { Answer } from '../exercise/kind.ts';
import { oneOf, optional, text, whole } from '../http/fields.ts';
import { pathWith } from '../http/forms.ts';
import { HttpProblem } from '../http/problems.ts';
import { seeOther, showPage } from '../http/render.ts';
import { chooserFor } from './chooser.ts';
import { MISTAKES, posedMistake } from './mistake.ts';

const schema = {
  params: Type.Object({ id: text, ply: whole }),
  fields: optional({ pit: whole, show: oneOf(['solution']) }),
};

/** Where a missed puzzle, exercise or ending is tried again. */
function comebackPath(id: string): string | undefined {
  const fields = { again: 'on' };
  if (puzzleById(id)) return pathWith(`/puzzles/${id}`, fields);
  const exercise = GAMES.flatMap(everyExerciseOf).find((each) => each.id === id);
  if (exercise) return exercisePath(exercise, fields);
  const ending = GAMES.flatMap(endingsOf).find((each) => each.id === id);
  return ending && endingPath(ending, fields);
}

export const mistakeRoutes: FastifyPluginAsyncTypebox = async (app) => {
  const { games, practice, puzzles, reviews } = app.services;

  function answerMistake(
    reply: FastifyReply,
    id: string,
    ply: number,
    answer: Answer,
  ): Promise<FastifyReply> {
    const { visitor } = reply.request;
    const game = games.open(visitor, id);
    const findings = reviews.of(game);
    // One that is being practised opens even if a later look no longer grades it a fault.
    const known =
      findings?.judged[ply] &&
      (faultFrom(findings, ply) === ply ||
        practice.isAnswered(visitor, { game: game.stored, ply }));
    if (!known) throw new HttpProblem(404, { code: 'mistakes.unknown' });
    return answerExercise(reply, posedMistake(reply.request, { findings, ply }, answer));
  }

  app.get(MISTAKES, async ({ visitor, words }, reply) => {
    for await (const { id, ply } of practice.queue(visitor)) {
      if (ply !== null) return answerMistake(reply, id, ply, {});
      const path = comebackPath(id);
      if (path) return seeOther(reply, path);
    }
    const { t } = words;
    const title = t('mistakes.title');
    const wait = practice.waitFor(visitor);
    const model = {
      title,
      message: paragraph(
        t('mistakes.none'),
        wait !== undefined && t('mistakes.next-due', { when: words.after(wait) }),
      ),
      link: { path: '/games', label: t('mistakes.to-games') },
      chooser: chooserFor(words, puzzles.usualGame(visitor), puzzles.streak(visitor)),
    };
    return showPage(reply, 'puzzles/none', model, { title, section: 'puzzles', dated: true });
  });

  addAnswerRoutes(app, '/puzzles/mistakes/:id/:ply', schema, (reply, { id, ply }, answer) =>
    answerMistake(reply, id, Number(ply), answer),
  );
};
