import type { Attempt } from '../../exercises/attempt.ts';
import type { LessonId } from '../../exercises/course/rules-of-thumb.ts';
import type { Mistake } from '../../services/reviews/reviews.ts';
import type { Words } from '../../words/words.ts';
import { exerciseView, toneOf } from '../board/exercise.ts';
import { namingOf } from '../board/naming.ts';
import { leading, pathWith } from '../http/forms.ts';
import { retryFeedback } from '../study/retry.ts';
import { coursePath, lessonPath } from './addresses.ts';
import type { CourseView, Place } from './lesson.ts';

/** A lesson's last step: the move of the player's own game at which the coach named its idea. */
export function ownPositionView(
  words: Words,
  lesson: LessonId,
  { findings, ply }: Mistake,
  { tried, shown }: { readonly tried: Attempt; readonly shown: boolean },
  { aside, fields, onward }: Place,
): CourseView {
  const { t } = words;
  const { game } = findings.match;
  const naming = namingOf(words, findings.stored, findings.side);
  const { lead, text, marks } = retryFeedback(naming, findings, ply, tried);
  const path = lessonPath(game, lesson);
  const show = {
    id: 'solution',
    label: t('review.answer'),
    path: pathWith(path, { ...fields, show: 'solution' }),
    swaps: true,
  };
  const again = {
    id: 'again',
    label: t('study.retry'),
    path: pathWith(path, fields),
    swaps: true,
  };
  const actions = {
    open: [show],
    wrong: leading([again, show]),
    right: leading(onward),
  };
  const view = exerciseView(
    naming,
    tried,
    { lead: shown ? undefined : lead, text, marks },
    {
      headline: t(`coach.${lesson}.name`),
      aside,
      form: { method: 'get', path, fields },
      actions: actions[toneOf(tried)],
    },
  );
  return { ...view, path: coursePath(game), context: t('course.own-game') };
}
