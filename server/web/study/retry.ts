import { type Attempt, attempt, retryOf } from '../../exercises/attempt.ts';
import { moveNumbers } from '../../rules/line.ts';
import type { Move } from '../../rules/match.ts';
import { other, SIDE_IDS, slotOf } from '../../rules/position.ts';
import type { Reviewed } from '../../services/reviews/reviews.ts';
import type { Words } from '../../words/words.ts';
import { type ExerciseView, exerciseView, type Feedback, toneOf } from '../board/exercise.ts';
import { bottomOf, type Naming, namingOf, who } from '../board/naming.ts';
import { playedMark } from '../board/values.ts';
import { type Action, pathWith } from '../http/forms.ts';
import { playOnFields } from '../play/result.ts';
import { tellReason } from './fault-sentences.ts';

/** `played` is the move of the game that is being tried again. */
export function retryFeedback(
  naming: Naming,
  played: Move,
  { result, moves, judged, reason }: Attempt,
): Feedback {
  const { t } = naming.words;
  if (!judged) {
    const { side, pit, before } = played;
    const marks = new Map([[slotOf(before, side, pit), playedMark(naming.words)]]);
    return { text: t('retry.prompt', { ...who(naming, side), pit }), marks };
  }
  const [{ pit }] = moves;
  if (result === 'solved') {
    const text = t(judged.cost === 0 ? 'retry.best' : 'retry.as-good', {
      pit,
      best: judged.bestPit,
    });
    return { lead: t('retry.yes'), text };
  }
  const text = reason ? tellReason(naming, pit, judged, reason) : t('retry.still-worse', { pit });
  return { lead: t('retry.no'), text };
}

export function retryView(
  words: Words,
  findings: Reviewed,
  ply: number,
  answer: number | undefined,
  flip: 'on' | undefined,
): ExerciseView {
  const { t } = words;
  const { stored, moments, match: game } = findings;
  const { side } = game.moves[ply];
  const tried = attempt(retryOf(findings, ply), answer);
  const { match } = tried;
  const naming = namingOf(words, stored);
  const page = `/games/${stored.id}/retry`;
  const next = moments[moments.findIndex((moment) => moment.ply === ply) + 1];
  const study = (at: number): string =>
    pathWith(`/games/${stored.id}/study`, { at, why: at, flip });
  const back: Action = { id: 'to-review', label: t('retry.back'), path: study(ply) };
  const afterRight = (): Action[] => {
    const post = { ...playOnFields(match), opponent: stored.opponent, seat: SIDE_IDS[side] };
    return [
      next
        ? { id: 'next', label: t('retry.next'), path: study(next.ply), classes: 'primary' }
        : { ...back, classes: 'primary' },
      ...(match.over ? [] : [{ id: 'play-on', label: t('study.play-on'), path: '/games', post }]),
    ];
  };
  const again: Action = {
    id: 'again',
    label: t('study.retry'),
    path: pathWith(page, { ply, flip }),
    classes: 'primary',
    swaps: true,
  };
  return exerciseView(naming, tried, retryFeedback(naming, game.moves[ply], tried), {
    headline: t('retry.title'),
    aside: t('retry.move', { number: moveNumbers(game.moves)[ply] }),
    form: { method: 'get', path: page, fields: { ply, flip } },
    actions: { right: afterRight(), wrong: [again, back], open: [back] }[toneOf(tried)],
    bottom: flip ? other(bottomOf(stored)) : bottomOf(stored),
  });
}
