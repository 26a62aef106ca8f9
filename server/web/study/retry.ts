import { isFault, type Judgement, judge } from '../../coach/grades.ts';
import { whyWorse } from '../../coach/reasons.ts';
import type { Analysis } from '../../engine/search/analysis.ts';
import { moveNumbers } from '../../rules/line.ts';
import { other, SIDE_IDS, slotOf } from '../../rules/position.ts';
import { isPerson, matchOf } from '../../services/games/saved-game.ts';
import type { Words } from '../../words/words.ts';
import { type Exercise, type ExerciseView, exerciseView, type Verdict } from '../board/exercise.ts';
import { bottomOf, namingOf, who } from '../board/naming.ts';
import { playedMark } from '../board/values.ts';
import { type Action, pathWith } from '../http/forms.ts';
import { playOnFields } from '../play/result.ts';
import { tellReason } from './fault-sentences.ts';
import type { Findings } from './review.ts';

/** The first fault of a person's at or after `from`. With no `from`, the first key moment. */
export function faultFrom(
  { game, judged, moments }: Findings,
  from: number | undefined,
): number | undefined {
  if (from === undefined) return moments[0]?.ply;
  const ply = judged.findIndex(
    (each, at) =>
      at >= from && each && isFault(each) && isPerson(game.stored, game.match.moves[at].side),
  );
  return judged[from] && isFault(judged[from]) ? from : ply < 0 ? undefined : ply;
}

/** A fault set up again. Any move that is about as good as the best is accepted. */
export function retryExercise(words: Words, findings: Findings, ply: number): Exercise {
  const { t } = words;
  const { game, review, judged } = findings;
  const { stored } = game;
  const { pit: played, side, before } = game.match.moves[ply];
  const naming = namingOf(words, stored);
  const match = matchOf(stored, ply);
  return {
    naming,
    match,
    prompt: t('retry.prompt', { ...who(naming, side), pit: played }),
    marks: new Map([[slotOf(before, side, played), playedMark(words)]]),
    judge(pit): Verdict {
      const tried =
        pit === played
          ? (judged[ply] as Judgement)
          : judge(before, review.analyses[ply] as Analysis, pit);
      if (!isFault(tried)) {
        const text =
          tried.cost === 0
            ? t('retry.best', { pit })
            : t('retry.as-good', { pit, best: tried.bestPit });
        match.play(pit);
        return { tone: 'right', lead: t('retry.yes'), text };
      }
      const reason = whyWorse(
        match,
        pit,
        tried,
        pit === played ? review.analyses[ply + 1] : undefined,
      );
      // Showing what was missed would give the answer away.
      const told = reason.kind !== 'missed' && reason.kind !== 'line';
      for (const move of told ? reason.line : [{ pit }]) match.play(move.pit);
      return {
        tone: 'wrong',
        lead: t('retry.no'),
        text: told ? tellReason(naming, pit, tried, reason) : t('retry.still-worse', { pit }),
      };
    },
  };
}

export function retryView(
  words: Words,
  findings: Findings,
  ply: number,
  answer: number | undefined,
  flip: 'on' | undefined,
): ExerciseView {
  const { t } = words;
  const { game, moments } = findings;
  const { stored } = game;
  const { side } = game.match.moves[ply];
  const bottom = flip ? other(bottomOf(stored)) : bottomOf(stored);
  const exercise = { ...retryExercise(words, findings, ply), bottom };
  const { match } = exercise;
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
  return exerciseView(exercise, answer, (verdict) => ({
    headline: t('retry.title'),
    aside: t('retry.move', { number: moveNumbers(game.match.moves)[ply] }),
    form: { method: 'get', path: page, fields: { ply, flip } },
    actions:
      verdict?.tone === 'right' ? afterRight() : verdict?.tone === 'wrong' ? [again, back] : [back],
  }));
}
