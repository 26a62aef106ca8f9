import { type Attempt, attempt, solution } from '../../exercises/attempt.ts';
import type { Ending } from '../../exercises/course/ending.ts';
import { resume } from '../../exercises/puzzles/puzzle.ts';
import { endingsOf } from '../../services/course/shipped.ts';
import type { Words } from '../../words/words.ts';
import { exerciseView, type Feedback, toneOf } from '../board/exercise.ts';
import { lessonNaming, type Naming } from '../board/naming.ts';
import { paragraph, tellLine, tellMoves, tellPosition } from '../board/note.ts';
import { toNumber } from '../http/fields.ts';
import { MISTAKES } from '../puzzles/mistake.ts';
import { tellGoal, tellSuccess } from '../puzzles/sentences.ts';
import { coursePath, endingPath, endingsPath } from './addresses.ts';
import type { CourseView } from './lesson.ts';

/** How far a player has got, as for a puzzle. */
export interface Asked {
  readonly pits?: string;
  readonly pit?: string;
  readonly show?: 'solution';
  readonly again?: 'on';
}

/** A refutation is told for this many turns. The board plays all of it. */
const TURNS_TOLD = 4;

function feedbackFor(
  naming: Naming,
  { goal }: Ending,
  { result, match, moves }: Attempt,
  shown: boolean,
): Feedback {
  const { t } = naming.words;
  const win = goal.kind === 'win';
  if (result === 'wrong') {
    const line =
      moves.length > 1 && t('puzzle.best-play', { line: tellLine(naming, moves, TURNS_TOLD) });
    return {
      lead: t('endings.lets-go', { pit: moves[0].pit, win }),
      text: line || tellMoves(naming, moves),
    };
  }
  if (result === 'solved') {
    const how = shown
      ? t('puzzle.solution-is', { line: tellLine(naming, moves) })
      : tellMoves(naming, moves);
    return {
      lead: shown ? undefined : t('puzzle.solved'),
      text: paragraph(how, tellSuccess(naming, match, goal)),
    };
  }
  const barred = tellPosition(naming, match);
  if (result !== 'right') return { text: paragraph(t('endings.ask', { win }), barred) };
  return { lead: t('endings.kept', { win }), text: paragraph(tellMoves(naming, moves), barred) };
}

export function endingView(
  words: Words,
  ending: Ending,
  { pits = '', pit, show, again }: Asked,
): CourseView {
  const { t } = words;
  const { game, goal, id } = ending;
  const all = endingsOf(game);
  const number = all.indexOf(ending) + 1;
  const exercise = resume(ending, pits);
  const tried = show ? solution(exercise) : attempt(exercise, toNumber(pit));
  const naming = lessonNaming(words, game);

  const path = endingsPath(game);
  const fields = { number, pits: tried.result === 'right' ? pits + Number(pit) : pits, again };
  const help = {
    id: 'solution',
    label: t('puzzle.solution'),
    path,
    post: { ...fields, show: 'solution' },
    swaps: true,
  };
  const retry = {
    id: 'again',
    label: t('study.retry'),
    path: endingPath(ending, fields),
    swaps: true,
    classes: 'primary',
  };
  const next = {
    id: 'next',
    label: t('puzzle.next'),
    path: again ? MISTAKES : all[number] ? endingPath(all[number]) : coursePath(game),
  };
  const afterRight = show
    ? [{ ...retry, path: endingPath(ending, { again }) }, next]
    : [{ ...next, classes: 'primary' }];
  const view = exerciseView(naming, tried, feedbackFor(naming, ending, tried, Boolean(show)), {
    headline: tellGoal(words, goal),
    aside: t('course.progress', { number, total: all.length }),
    form: { method: 'post', path, fields },
    actions: { open: [help], wrong: [retry, help], right: afterRight }[toneOf(tried)],
  });
  const data = { ...view.screen.data, exercise: id };
  return { ...view, screen: { ...view.screen, data }, path: coursePath(game), context: '' };
}
