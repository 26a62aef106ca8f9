import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Static, TObject } from 'typebox';
import { type Attempt, attempt, type Exercise, solution } from '../../exercises/attempt.ts';
import { isProofGoal } from '../../exercises/goal.ts';
import { InputError } from '../../rules/errors.ts';
import { parseLetter } from '../../rules/notation.ts';
import { allMarks } from '../board/board.ts';
import { pitButtons } from '../board/pit-buttons.ts';
import { eventMarks } from '../board/replay.ts';
import { type ScreenView, screenView } from '../board/screen.ts';
import type { Action } from '../http/forms.ts';
import { seeOther, showScreen } from '../http/render.ts';
import { buttonsOf } from './buttons.ts';
import type { Answer, Posed } from './kind.ts';
import { type ExercisePage, type Surround, toneOf } from './kind.ts';

export const isPosted = ({ method }: FastifyRequest): boolean => method === 'POST';

export function requireAnswer({ pit, show }: Answer): void {
  if (!pit && !show) throw new InputError({ code: 'field.missing', field: 'pit' });
}

/** Plays the answer, or the solution if that is asked for. A hint plays nothing. */
async function play(
  { server, visitor }: FastifyRequest,
  exercise: Exercise,
  { pit, show }: Answer,
): Promise<Attempt> {
  const { goal, moves } = exercise;
  const given = show || pit === undefined ? undefined : Number(pit);
  if (goal.kind === 'better') {
    const best = goal.findings.judged[moves.length]?.bestPit;
    return server.services.reviews.retry(visitor, goal.findings, moves.length, show ? best : given);
  }
  if (show === 'solution' && isProofGoal(goal)) return solution({ ...exercise, goal });
  if (show && goal.kind === 'line') return attempt(exercise, parseLetter(goal.line[0]).pit);
  return attempt(exercise, show && goal.kind === 'lesson' ? goal.reading.right.pit : given);
}

export interface ExerciseView extends Surround {
  readonly screen: ScreenView;
  readonly actions: readonly Action[];
}

function exerciseView(page: ExercisePage, tried: Attempt, shown: boolean): ExerciseView {
  const { result, match, moves, fault } = tried;
  const { naming, feedback, aside, course, context, chooser, drill } = page;
  const press = page.worked ? () => undefined : (page.press ?? pitButtons(naming.words, match));
  const tone = toneOf(tried);
  const screen = screenView(naming, match, {
    ...page,
    classes: `exercise ${tone}`,
    lead: shown ? undefined : feedback.lead,
    advice: true,
    unseen: feedback.unseen,
    lesson: feedback.lesson,
    note: result === 'illegal' && fault ? naming.words.tell(fault) : feedback.text,
    bottom: page.bottom ?? naming.you ?? moves[0]?.side ?? match.position.turn,
    sowFrom: match.moves.length - moves.length,
    lit: tone === 'open',
    marks: allMarks(eventMarks(naming, moves), feedback.marks),
    press: tone === 'open' ? press : undefined,
  });
  return { screen, actions: buttonsOf(page, tried), aside, course, context, chooser, drill };
}

/** Notes a posted answer and redirects to its result. For a GET, shows the exercise or that result. */
export async function answerExercise(reply: FastifyReply, posed: Posed): Promise<FastifyReply> {
  const { request, server } = reply;
  const { answer, address, bookmark } = posed;
  if (isPosted(request)) requireAnswer(answer);
  const exercise = posed.exercise();
  const { game } = exercise.setup;
  const saveBookmark = (): void =>
    bookmark &&
    server.services.course.bookmark(request.visitor, game, bookmark.step, bookmark.page);

  if (isPosted(request)) {
    const verdict = answer.show ?? attempt(exercise, Number(answer.pit)).result;
    if (verdict !== 'open' && verdict !== 'illegal' && verdict !== 'right') posed.note?.(verdict);
    saveBookmark();
    return seeOther(reply, address);
  }
  const tried = await play(request, exercise, answer);
  const page = posed.page(tried);
  const model = exerciseView(page, tried, answer.show === 'solution');
  saveBookmark();
  return showScreen(reply, 'exercise/screen', model, { ...page.frame, game: game.id, address });
}

/** An address that takes the same fields by GET, to show an answer, and by POST, to have it noted. */
export function addAnswerRoutes<Params extends TObject, Fields extends TObject>(
  app: FastifyInstance,
  url: string,
  { params, fields }: { readonly params: Params; readonly fields: Fields },
  respond: (
    reply: FastifyReply,
    params: Static<Params>,
    asked: Static<Fields>,
  ) => Promise<FastifyReply>,
): void {
  app.get(url, { schema: { params, querystring: fields } }, async (request, reply) =>
    respond(reply, request.params as Static<Params>, request.query as Static<Fields>),
  );
  app.post(url, { schema: { params, body: fields } }, async (request, reply) =>
    respond(reply, request.params as Static<Params>, request.body as Static<Fields>),
  );
}
