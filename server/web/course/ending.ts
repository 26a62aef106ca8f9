import type { FastifyRequest } from 'fastify';
import type { Attempt } from '../../exercises/attempt.ts';
import type { Ending } from '../../exercises/course/ending.ts';
import { resume } from '../../exercises/puzzles/puzzle.ts';
import { endingsOf } from '../../services/course/shipped.ts';
import { lessonNaming, type Naming } from '../board/naming.ts';
import { paragraph, tellLine, tellMoves, tellPosition } from '../board/note.ts';
import { isPosted } from '../exercise/answer.ts';
import { type Answer, type Feedback, type Posed, pitsAfter } from '../exercise/kind.ts';
import { MISTAKES } from '../puzzles/mistake.ts';
import { tellGoal, tellSuccess } from '../puzzles/sentences.ts';
import { coursePath, endingPath, endingsPath } from './addresses.ts';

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
    return { lead: t('puzzle.solved'), text: paragraph(how, tellSuccess(naming, match, goal)) };
  }
  const barred = tellPosition(naming, match);
  if (result !== 'right') return { text: paragraph(t('endings.ask', { win }), barred) };
  return { lead: t('endings.kept', { win }), text: paragraph(tellMoves(naming, moves), barred) };
}

/** With `again` it has come back, and leads on to whatever else has. */
export function posedEnding(
  request: FastifyRequest,
  ending: Ending,
  asked: Answer & { readonly again?: 'on' },
): Posed {
  const { words, visitor, server } = request;
  const { t } = words;
  const { game, goal, id } = ending;
  const { pits, pit, show, again } = asked;
  const all = endingsOf(game);
  const number = all.indexOf(ending) + 1;
  const naming = lessonNaming(words, game);
  const next = again ? MISTAKES : all[number] ? endingPath(all[number]) : coursePath(game);
  return {
    exercise: () => resume(ending, pits),
    answer: asked,
    address: endingPath(ending, { pits, pit, show, again }),
    bookmark: isPosted(request) && !again ? { step: 'endings' } : undefined,
    note: (verdict) => server.services.course.noteEnding(visitor, ending, verdict),
    page: (tried) => ({
      naming,
      frame: { title: `${t('course.step.endings')} · ${t(`game.${game.id}`)}`, section: 'learn' },
      headline: tellGoal(words, goal),
      aside: t('course.progress', { number, total: all.length }),
      course: coursePath(game),
      data: { exercise: id },
      feedback: feedbackFor(naming, ending, tried, Boolean(show)),
      form: {
        method: 'post',
        path: endingsPath(game),
        fields: { number, pits: pitsAfter(asked, tried), again },
      },
      buttons: {
        solution: { label: t('puzzle.solution') },
        restart: show && endingPath(ending, { again }),
        onward: [{ id: 'next', label: t('review.next'), path: next }],
      },
    }),
  };
}
