/** A lesson's last screen: the score, the idea in one line, and the next step. */
import type { FastifyReply } from 'fastify';
import { type LessonScore, RIGHT_TO_PASS } from '../../services/course/course.ts';
import type { Picture } from '../board/picture.ts';
import type { Action } from '../http/forms.ts';
import { showPage } from '../http/render.ts';
import { coursePath, exercisePath, pathAfter } from './addresses.ts';
import type { Lesson } from './lesson-steps.ts';
import { tellLesson } from './sentences.ts';
import { demonstrationPicture } from './steps.ts';

export interface LessonClosing {
  readonly name: string;
  readonly picture: Picture;
  readonly passed: boolean;
  readonly verdict: string;
  readonly score: LessonScore | undefined;
  readonly idea: string;
  readonly actions: readonly Action[];
}

export function showClosing(
  reply: FastifyReply,
  { game, id, asked, practice }: Lesson,
): FastifyReply {
  const { visitor } = reply.request;
  const words = reply.request.words.at(game);
  const { t } = words;
  const { course, practice: schedule } = reply.server.services;
  const score = course.scoreOf(visitor, game, id);
  const passed = course.pathPosition(visitor, game).done.has(id);
  const fresh = course.nextPractice(visitor, passed ? practice : [...asked, ...practice]);
  const more = {
    id: 'practise',
    label: t(passed ? 'course.more-practice' : 'course.fresh'),
    path: exercisePath(fresh),
  };
  const next = { id: 'next-lesson', label: t('course.next-lesson'), path: pathAfter(game, id) };
  const [first, second] = passed ? [next, more] : [more, next];
  const name = t(`coach.${id}.name`);
  const wait = schedule.isAnswered(visitor, fresh.id) ? schedule.waitFor(visitor) : undefined;
  const model: LessonClosing = {
    ...{ name, passed, score },
    picture: demonstrationPicture(game, id),
    verdict: passed
      ? t('course.passed')
      : wait && wait > 0
        ? t('mistakes.next-due', { when: words.after(wait) })
        : t('course.not-yet', { count: Math.max(0, RIGHT_TO_PASS - (score?.right ?? 0)) }),
    idea: tellLesson(words, game, id),
    actions: [
      { ...first, classes: 'primary' },
      second,
      { id: 'to-path', label: t('menu.learn'), path: coursePath(game) },
    ],
  };
  return showPage(reply, 'course/closing', model, {
    title: name,
    section: 'learn',
    game: game.id,
    dated: true,
  });
}
