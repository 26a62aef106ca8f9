import type { FastifyRequest } from 'fastify';
import { type Attempt, solution, temptation, whyFailed } from '../../exercises/attempt.ts';
import { Prover } from '../../exercises/prover.ts';
import { type Puzzle, resume } from '../../exercises/puzzles/puzzle.ts';
import type { Theme } from '../../exercises/puzzles/themes.ts';
import { slotOf } from '../../rules/position.ts';
import { today, waitFor } from '../../services/days.ts';
import { dayOfPuzzle } from '../../services/puzzles/daily.ts';
import { allMarks } from '../board/board.ts';
import { lessonNaming, type Naming } from '../board/naming.ts';
import { paragraph, tellLine, tellMoves } from '../board/note.ts';
import { tellContrast, tellIdea, tellMerit } from '../board/reasons.ts';
import { arrowMark, moveMarks } from '../board/threats.ts';
import { lessonLink } from '../course/addresses.ts';
import {
  type Answer,
  type ExercisePage,
  type Feedback,
  type Posed,
  pitsAfter,
  toneOf,
} from '../exercise/kind.ts';
import { pathWith } from '../http/forms.ts';
import { analysisLink } from '../study/study-board.ts';
import { chooserFor } from './chooser.ts';
import { MISTAKES } from './mistake.ts';
import {
  tellChange,
  tellFailure,
  tellGoal,
  tellSuccess,
  tellTask,
  tellThemes,
} from './sentences.ts';

/** All of it is in the address, so a puzzle needs no cookie. */
export interface Asked extends Answer {
  /** The theme that is being practised. */
  readonly theme?: Theme;
  /** It has come back, and leads on to whatever else has. */
  readonly again?: 'on';
}

/** What the solution does that the most tempting other pit does not: an idea, or else where that pit leads. */
function whyItWorks(naming: Naming, puzzle: Puzzle): Feedback {
  const { words } = naming;
  const exercise = resume(puzzle);
  const tempted = temptation(exercise);
  if (!tempted) return { text: '' };
  const reason = whyFailed(exercise, tempted);
  const { pit } = solution(exercise).moves[0];
  const text = tellMerit(naming, reason) ?? tellContrast(naming, reason, pit) ?? '';
  return { text, lesson: lessonLink(words, puzzle.game, reason.idea) };
}

/** `change` tells what the player's first try did to their rating. */
export function puzzleFeedback(
  naming: Naming,
  puzzle: Puzzle,
  { pits, show }: Answer,
  tried: Attempt,
  change = '',
): Feedback {
  const { words } = naming;
  const { t } = words;
  const { goal } = puzzle;
  const { result, match, moves } = tried;
  const told = tellMoves(naming, moves);
  const themes = tellThemes(words, puzzle);
  if (result === 'solved') {
    const { text: why, lesson } = whyItWorks(naming, puzzle);
    const how = show && t('puzzle.solution-is', { line: tellLine(naming, match.moves) });
    const text = paragraph(how, tellSuccess(naming, match, goal), why, change);
    return { lead: t('puzzle.solved'), text, lesson, unseen: paragraph(!show && told, themes) };
  }
  if (result === 'wrong') {
    const reason = whyFailed(resume(puzzle, pits), tried);
    const how = moves.length > 1 ? t('puzzle.best-play', { line: tellLine(naming, moves) }) : told;
    const { side } = moves[0];
    const last = moves[moves.length - 1];
    return {
      lead: t('retry.no'),
      marks: last.side !== side && last.captured > 0 ? arrowMark(naming, last, side) : undefined,
      lesson: lessonLink(words, match.game, reason.idea),
      text: paragraph(
        tellIdea(naming, reason)?.played,
        how,
        tellFailure(words, match, goal),
        change,
      ),
    };
  }
  if (show) {
    const { position } = match;
    const pit = new Prover(match, goal).bestPit();
    const mark = { ring: 'source', label: t('play.hint') } as const;
    const marks = allMarks(
      match.trying(pit, (move) => moveMarks(naming, move, move.side)),
      [[slotOf(position, position.turn, pit), mark]],
    );
    return { text: paragraph(t('puzzle.hint-pit', { pit }), themes), marks };
  }
  const task = tellTask(naming, match, goal);
  if (result === 'right') return { lead: t('puzzle.right'), text: paragraph(told, task) };
  return { text: paragraph(task, !match.lastMove && change && t('puzzle.tried-before')) };
}

export function posedPuzzle(request: FastifyRequest, puzzle: Puzzle, asked: Asked): Posed {
  const { visitor } = request;
  const { puzzles } = request.server.services;
  const { game, goal, id } = puzzle;
  const { pits, pit, show, theme, again } = asked;
  const naming = lessonNaming(request.words, game);
  const { words } = naming;
  const { t } = words;
  const path = `/puzzles/${id}`;

  function page(tried: Attempt): ExercisePage {
    const { match } = tried;
    const { zone } = visitor;
    const open = toneOf(tried) === 'open';
    const { rating, changes } = puzzles.rating(visitor, game);
    // The loss was told at the miss, and would spoil a second try that works.
    const lateSuccess = tried.result === 'solved' && !show && (changes.get(id) ?? 0) < 0;
    const streak = puzzles.streak(visitor);
    const daily = dayOfPuzzle(puzzle, Date.now(), zone) !== undefined;
    const dailySolved = puzzles.hasSolvedDaily(visitor, puzzle);
    const why = daily
      ? [
          t(dailySolved ? 'puzzle.daily-solved' : 'puzzle.daily'),
          t('puzzle.streak', { days: streak }),
        ]
      : [theme && t(`theme.${theme}`), t('puzzle.difficulty', { rating: String(puzzle.rating) })];
    const [headline, name] = [tellGoal(words, goal), request.words.t(`game.${game.id}`)];
    const chooser = chooserFor(words, game, streak, theme);
    const next = again ? MISTAKES : pathWith('/puzzles', { game: game.id, theme });
    const toDaily = { id: 'to-daily', label: t('puzzle.daily'), path: chooser.daily };
    return {
      naming,
      frame: {
        title: request.words.t('puzzle.title', { game: name }),
        description: `${name} · ${headline}`,
        section: 'puzzles',
        dated: true,
      },
      headline,
      aside: t('puzzle.rating', { rating: String(rating) }),
      context: [t(`game.${game.id}`), ...why].filter(Boolean).join(' · '),
      chooser,
      data: { puzzle: id, rating, streak },
      feedback:
        dailySolved && !match.lastMove && !show
          ? { text: t('puzzle.daily-done', { when: words.after(waitFor(today(zone) + 1, zone)) }) }
          : puzzleFeedback(
              naming,
              puzzle,
              asked,
              tried,
              lateSuccess ? '' : tellChange(words, changes, id),
            ),
      // The engine there would give the answer away, so the link comes once the try is over.
      link: open
        ? undefined
        : { path: analysisLink(match.setup, match.letters), label: t('menu.analyse') },
      form: { method: 'post', path, fields: { pits: pitsAfter(asked, tried), theme, again } },
      buttons: {
        hint: true,
        solution: { label: t('puzzle.solution') },
        skippable: true,
        onward: [
          { id: 'next', label: t('review.next'), path: next },
          ...(daily || puzzles.solvedToday(visitor) ? [] : [toDaily]),
        ],
      },
    };
  }

  return {
    exercise: () => resume(puzzle, pits),
    answer: asked,
    address: pathWith(path, { pits, pit, show, theme, again }),
    note: (verdict) => puzzles.note(visitor, puzzle, verdict),
    page,
  };
}
