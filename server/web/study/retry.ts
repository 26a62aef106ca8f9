import { isFault, type Judgement } from '../../coach/grades.ts';
import { momentAt } from '../../coach/moments.ts';
import type { Reason } from '../../coach/reasons.ts';
import type { Attempt } from '../../exercises/attempt.ts';
import { moveNumbers } from '../../rules/line.ts';
import { other, SIDE_IDS, slotOf } from '../../rules/position.ts';
import type { Reviewed } from '../../services/reviews/reviews.ts';
import type { Words } from '../../words/words.ts';
import { type ExerciseView, exerciseView, type Feedback, toneOf } from '../board/exercise.ts';
import { bottomOf, type Naming, namingOf, who } from '../board/naming.ts';
import { paragraph } from '../board/note.ts';
import { tellIdea, tellMerit } from '../board/reasons.ts';
import { playedMark } from '../board/values.ts';
import { lessonLink } from '../course/addresses.ts';
import { type Action, pathWith } from '../http/forms.ts';
import { playOnFields } from '../play/result.ts';
import type { CursorQuery } from './cursor.ts';

export function retryFeedback(
  naming: Naming,
  findings: Reviewed,
  ply: number,
  { result, moves, judged, reason }: Attempt,
): Feedback {
  const { t } = naming.words;
  if (!judged) {
    const { side, pit, before } = findings.match.moves[ply];
    const marks = new Map([[slotOf(before, side, pit), playedMark(naming.words)]]);
    return { text: t('retry.prompt', { ...who(naming, side), pit }), marks };
  }
  const [{ pit }] = moves;
  const lessonOn = (why?: Reason): Feedback['lesson'] =>
    lessonLink(naming.words, findings.match.game, why?.idea, { id: findings.stored.id, ply });
  if (result === 'wrong') {
    const text = (reason && tellIdea(naming, reason)?.played) ?? t('retry.still-worse', { pit });
    return { lead: t('retry.no'), text, lesson: lessonOn(reason) };
  }
  const fault = findings.judged[ply] as Judgement;
  const why = isFault(fault) ? momentAt(findings, { ply, judged: fault }).reason : undefined;
  const verdict = t(pit === judged.bestPit ? 'retry.best' : 'retry.as-good', {
    pit,
    best: judged.bestPit,
  });
  return {
    lead: t('retry.yes'),
    text: paragraph(verdict, why && tellMerit(naming, why)),
    lesson: lessonOn(why),
  };
}

export function retryView(
  words: Words,
  findings: Reviewed,
  ply: number,
  tried: Attempt,
  { flip, first }: Pick<CursorQuery, 'flip' | 'first'>,
): ExerciseView {
  const { t } = words;
  const { stored, moments, match: game } = findings;
  const { side } = game.moves[ply];
  const { match } = tried;
  const naming = namingOf(words, stored, findings.side);
  const page = `/games/${stored.id}/retry`;
  const next = moments.find((moment) => moment.ply > ply);
  const study = (at: number, answer?: 'on'): string =>
    pathWith(`/games/${stored.id}/study`, { at, why: at, flip, first, answer });
  const answer: Action = { id: 'to-review', label: t('review.answer'), path: study(ply, 'on') };
  const afterRight = (): Action[] => {
    const post = { ...playOnFields(match), opponent: stored.opponent, seat: SIDE_IDS[side] };
    return [
      next
        ? { id: 'next', label: t('review.next'), path: study(next.ply), classes: 'primary' }
        : { id: 'done', label: t('review.done'), path: '/games#trend', classes: 'primary' },
      { ...answer, label: t('study.show-why') },
      ...(match.over ? [] : [{ id: 'play-on', label: t('study.play-on'), path: '/games', post }]),
    ];
  };
  const again: Action = {
    id: 'again',
    label: t('study.retry'),
    path: pathWith(page, { ply, flip, first }),
    classes: 'primary',
    swaps: true,
  };
  return exerciseView(naming, tried, retryFeedback(naming, findings, ply, tried), {
    headline: t('retry.title'),
    aside: t('retry.move', { number: moveNumbers(game.moves)[ply] }),
    form: { method: 'get', path: page, fields: { ply, flip, first } },
    actions: { right: afterRight(), wrong: [again, answer], open: [answer] }[toneOf(tried)],
    bottom: flip ? other(bottomOf(stored)) : bottomOf(stored),
  });
}
