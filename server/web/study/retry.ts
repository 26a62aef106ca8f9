import { isFault, type Judgement } from '../../coach/grades.ts';
import { momentAt } from '../../coach/moments.ts';
import type { Reason } from '../../coach/reasons.ts';
import { type Attempt, retryOf } from '../../exercises/attempt.ts';
import { moveNumbers } from '../../rules/line.ts';
import type { Match } from '../../rules/match.ts';
import { other, SIDE_IDS, slotOf } from '../../rules/position.ts';
import type { Mistake, Reviewed } from '../../services/reviews/reviews.ts';
import type { StoredGame } from '../../store/tables/stored-game.ts';
import type { Words } from '../../words/words.ts';
import { bottomOf, type Naming, namingOf, who } from '../board/naming.ts';
import { paragraph } from '../board/note.ts';
import { tellIdea, tellMerit, tellOutlook } from '../board/reasons.ts';
import { playedMark } from '../board/values.ts';
import { lessonLink } from '../course/addresses.ts';
import type { Feedback, Posed } from '../exercise/kind.ts';
import { type Action, pathWith } from '../http/forms.ts';
import { playOnFields } from '../play/result.ts';

type RetryQuery = Partial<Record<'pit' | 'flip' | 'first', string>>;

export const closingPath = ({ id }: StoredGame): string => `/games/${id}/review?done=on`;

/** Show why plays the line where the idea pays, and Compare then plays the other. */
export const linesOf = ({ whose, played, better }: Reason): string[] =>
  whose === 'own' ? [better, played] : [played, better];

/** Asks for a better move than the one that was played. */
export function retryPrompt(naming: Naming, { match }: Reviewed, ply: number): Feedback {
  const { side, pit, before } = match.moves[ply];
  const marks = new Map([[slotOf(before, side, pit), playedMark(naming.words)]]);
  return { text: naming.words.t('retry.prompt', { ...who(naming, side), pit }), marks };
}

export function retryFeedback(
  naming: Naming,
  findings: Reviewed,
  ply: number,
  { result, moves, judged, reason }: Attempt,
): Feedback {
  const { t } = naming.words;
  if (!judged) return retryPrompt(naming, findings, ply);
  const [{ pit }] = moves;
  const lessonOn = (why?: Reason): Feedback['lesson'] =>
    lessonLink(naming.words, findings.match.game, why?.idea, { id: findings.stored.id, ply });
  if (result === 'wrong') {
    const text =
      (reason && tellIdea(naming, reason)?.played) ??
      paragraph(reason && tellOutlook(naming, reason), t('retry.still-worse', { pit }));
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

/** A fault of a reviewed game, asked again on the way through its review. */
export function posedRetry(words: Words, { findings, ply }: Mistake, query: RetryQuery): Posed {
  const { stored, moments, match: game } = findings;
  const naming = namingOf(words, stored, findings.side);
  const { t } = naming.words;
  const { flip } = query;
  const first = findings.firstLook ? 'on' : query.first;
  const path = `/games/${stored.id}/retry`;
  const next = moments.find((moment) => moment.ply > ply);
  const study = (at: number, answer?: 'on'): string =>
    pathWith(`/games/${stored.id}/study`, { at, why: at, flip, first, answer });
  const toReview = { id: 'to-review', path: study(ply, 'on'), swaps: false };
  const showWhy = (): string => {
    const { reason } = momentAt(findings, { ply, judged: findings.judged[ply] as Judgement });
    if (!reason.idea && !reason.contrast) return toReview.path;
    const [line] = linesOf(reason);
    const [at, sow] = [`${ply}${line}`, line.length];
    return pathWith(`/games/${stored.id}/study`, {
      at,
      lines: at,
      why: ply,
      flip,
      first,
      answer: 'on',
      sow,
    });
  };
  const playOn = (match: Match): Action => ({
    id: 'play-on',
    label: t('study.play-on'),
    path: '/games',
    post: {
      ...playOnFields(match),
      opponent: stored.opponent,
      seat: SIDE_IDS[game.moves[ply].side],
    },
  });
  return {
    exercise: () => retryOf(findings, ply),
    answer: { pit: query.pit },
    address: pathWith(path, { ...query, ply }),
    page: (tried) => ({
      naming,
      frame: { title: words.t('retry.title'), section: 'analyse' },
      headline: t('retry.title'),
      aside: t('retry.move', { number: moveNumbers(game.moves)[ply] }),
      feedback: retryFeedback(naming, findings, ply, tried),
      bottom: flip ? other(bottomOf(stored)) : bottomOf(stored),
      form: { method: 'get', path, fields: { ply, flip, first } },
      buttons: {
        solution: { ...toReview, label: t('review.answer') },
        onward: [
          next
            ? { id: 'next', label: t('review.next'), path: study(next.ply) }
            : { id: 'done', label: t('review.done'), path: closingPath(stored) },
          { ...toReview, label: t('study.show-why'), path: showWhy() },
          ...(tried.match.over ? [] : [playOn(tried.match)]),
        ],
      },
    }),
  };
}
