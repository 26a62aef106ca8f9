/** A review's first page, the report card, and its last. */
import type { FastifyReply } from 'fastify';
import type { Mark } from '../../coach/findings.ts';
import { storyOf } from '../../coach/story.ts';
import { formatPosition } from '../../rules/notation.ts';
import { other, type Side } from '../../rules/position.ts';
import { isRecord } from '../../services/games/saved-game.ts';
import type { Reviewed } from '../../services/reviews/reviews.ts';
import type { Animal } from '../board/animals.ts';
import { tellOccasion } from '../board/naming.ts';
import { tellOutcome } from '../board/outcome.ts';
import { type Picture, pictureOf } from '../board/picture.ts';
import { payingMove } from '../board/threats.ts';
import { lessonLink } from '../course/addresses.ts';
import { iconOf } from '../course/steps.ts';
import { todayOf } from '../course/today.ts';
import { type Action, type Fields, type Item, pathWith } from '../http/forms.ts';
import { showScreen } from '../http/render.ts';
import { tellHeading } from '../play/heading.ts';
import { rematchOf } from '../play/result.ts';
import { type Look, lookOf, type ReviewRequest } from './guided-review.ts';
import { nextMoment } from './move-note.ts';
import { type ReviewView, reviewView } from './review.ts';
import { type StoryPart, storyParts } from './story.ts';
import { type Jump, jumpOf, linkTo, type StudyBoard } from './study-board.ts';

export interface ReportFrame {
  readonly data: Fields;
  readonly allMoves: string;
  readonly actions: readonly Action[];
}

export interface ReportView extends ReportFrame {
  readonly headline: string;
  readonly occasion: string;
  readonly sharePage: string;
  readonly won: boolean;
  readonly animal: Animal | undefined;
  readonly review: ReviewView;
  readonly jump: Jump;
  /** How many moves of each grade, for the near side and then the far. */
  readonly counts: readonly { readonly grade: Counted; readonly sides: readonly number[] }[];
  readonly story: readonly StoryPart[];
  readonly look: Look | undefined;
  /** The label of the button that asks which side was the player's. */
  readonly ownSide: string | undefined;
  /** Fetched every second, until there is a story. */
  readonly poll: string | undefined;
}

export interface ClosingView extends ReportFrame {
  readonly headline: string;
  readonly advice: string;
  readonly picture: Picture | undefined;
  /** The key moments, to see again. */
  readonly moments: readonly Item[];
  readonly today: readonly Item[];
}

const COUNTED = ['good', 'inaccuracy', 'mistake', 'blunder'] as const;
type Counted = (typeof COUNTED)[number];

/** A poor move that cost nothing only because the game was decided is neither good nor a fault, and nor is a first turn that is wrong in theory. */
function countedAs({ grades, judged }: Reviewed, ply: number): Mark | undefined {
  const grade = grades[ply];
  if (grade === 'good' && judged[ply]?.decided) return undefined;
  return grade === 'best' || grade === 'great' ? 'good' : grade;
}

const frameOf = (board: StudyBoard, { stored, match }: Reviewed): Omit<ReportFrame, 'actions'> => ({
  data: {
    'game-id': stored.id,
    version: stored.version,
    status: stored.status,
    moves: match.letters,
    position: formatPosition(match.position),
    steps: '[]',
  },
  allMoves: linkTo(board, {}),
});

function reportView(board: StudyBoard, findings: Reviewed, asked: ReviewRequest): ReportView {
  const { naming, bottom } = board;
  const { words, names, you } = naming;
  const { t } = words;
  const { stored, match, moments, ended } = findings;
  const review = reviewView(board, findings);
  const count = (side: Side, grade: Counted): number =>
    match.moves.filter((move, ply) => move.side === side && countedAs(findings, ply) === grade)
      .length;
  const next = { ...nextMoment(board, findings, -1), classes: 'primary' };
  const label = moments.length > 0 ? t('review.to-moments', { count: moments.length }) : next.label;
  return {
    ...frameOf(board, findings),
    headline: tellOutcome(naming, match, stored) ?? t('outcome.playing'),
    occasion: tellOccasion(words, stored) ?? tellHeading(words, stored),
    sharePage: `/games/${stored.id}/share`,
    won: stored.outcome === 'win',
    animal: naming.animal,
    review,
    jump: jumpOf(board),
    counts: COUNTED.map((grade) => ({
      grade,
      sides: [count(bottom, grade), count(other(bottom), grade)],
    })),
    story: ended ? storyParts(naming, findings) : [],
    look: lookOf(board, asked),
    ownSide:
      review.claims.length === 0
        ? undefined
        : you === undefined
          ? t('review.your-side')
          : `${t('name.you')}: ${names[you]}`,
    poll: ended ? undefined : asked.address,
    actions: ended ? [{ ...next, label }] : [],
  };
}

function closingView(reply: FastifyReply, board: StudyBoard, findings: Reviewed): ClosingView {
  const { words } = board.naming;
  const { t } = words;
  const { stored, match } = findings;
  const { workOn } = storyOf(findings);
  const from = workOn && { id: stored.id, ply: workOn.ply };
  const lesson = lessonLink(words, match.game, workOn?.idea, from);
  const moment = findings.moments.find(({ ply }) => ply === workOn?.ply);
  const shown =
    moment && (payingMove(match.upTo(moment.ply), moment.reason) ?? match.moves[moment.ply]);
  const play: Action = isRecord(stored)
    ? { id: 'again', label: t('menu.play'), path: pathWith('/', { game: match.game.id }) }
    : stored.status === 'playing'
      ? { id: 'again', label: t('study.to-game'), path: `/games/${stored.id}` }
      : { id: 'again', label: t('result.again'), path: '/games', post: rematchOf(stored) };
  const [first, ...others]: Action[] = [
    ...(lesson ? [{ id: 'lesson', path: lesson.path, label: t('review.to-lesson') }] : []),
    play,
  ];
  return {
    ...frameOf(board, findings),
    headline: workOn ? t(`coach.${workOn.idea}.name`) : t('review.finished'),
    advice: workOn ? t('story.work-on', { advice: t(`coach.${workOn.idea}.advice`) }) : '',
    picture: shown && pictureOf(match.game, shown.before, [shown]),
    moments: reviewView(board, findings).moments.map(({ label, path }, index) => {
      const { idea } = findings.moments[index].reason;
      return {
        icon: idea ? iconOf(idea) : 'search',
        label,
        path,
        detail: idea ? t(`coach.${idea}.name`) : undefined,
      };
    }),
    today: lesson ? [] : todayOf(words, reply.server.services, reply.request.visitor, match.game),
    actions: [{ ...first, classes: 'primary' }, ...others],
  };
}

/** With `done`, the player has been through the moments. */
export function showReport(
  reply: FastifyReply,
  board: StudyBoard,
  findings: Reviewed,
  asked: ReviewRequest,
  done: boolean,
): FastifyReply {
  const { id } = board.match.game;
  const { t } = board.naming.words;
  const frame = {
    title: t('review.title', { game: t(`game.${id}`) }),
    section: 'analyse',
    game: id,
  } as const;
  if (done && findings.ended)
    return showScreen(reply, 'study/closing', closingView(reply, board, findings), frame);
  const model = reportView(board, findings, asked);
  return showScreen(reply, 'study/report', model, {
    ...frame,
    address: asked.address,
    refresh: model.poll,
  });
}
