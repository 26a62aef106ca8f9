import { type Attempt, attempt, solution, whyFailed } from '../../exercises/attempt.ts';
import { Prover } from '../../exercises/prover.ts';
import { type Puzzle, resume } from '../../exercises/puzzles/puzzle.ts';
import type { Theme } from '../../exercises/puzzles/themes.ts';
import { slotOf } from '../../rules/position.ts';
import type { Standing } from '../../services/puzzles/rating.ts';
import type { Words } from '../../words/words.ts';
import { exerciseView, type Feedback, toneOf } from '../board/exercise.ts';
import { lessonNaming, type Naming } from '../board/naming.ts';
import { paragraph, tellLine, tellMoves } from '../board/note.ts';
import { tellIdea } from '../board/reasons.ts';
import { lessonLink } from '../course/addresses.ts';
import { toNumber } from '../http/fields.ts';
import { type Action, pathWith } from '../http/forms.ts';
import { analysisLink } from '../study/study-board.ts';
import { chooserFor, type PuzzleView } from './chooser.ts';
import { MISTAKES } from './mistake.ts';
import {
  tellChange,
  tellFailure,
  tellGoal,
  tellSuccess,
  tellTask,
  tellThemes,
} from './sentences.ts';

/** How far a solver has got. All of it is in the address, so a puzzle needs no cookie. */
export interface Asked {
  /** The right moves so far, a digit each. */
  readonly pits?: string;
  /** The move to judge. */
  readonly pit?: string;
  readonly show?: 'hint' | 'solution';
  /** The theme that is being practised. */
  readonly theme?: Theme;
  /** It has come back, and leads on to whatever else has. */
  readonly again?: 'on';
}

export interface Solver {
  readonly standing: Standing;
  readonly streak: number;
  readonly solvedToday: boolean;
  /** Solving this puzzle now counts towards the streak. */
  readonly daily: boolean;
  /** It is today's, and they have solved it. */
  readonly dailySolved: boolean;
  /** In milliseconds. */
  readonly untilTomorrow: number;
}

/** What came of the address's move, and the right moves so far after it. */
export function tryPuzzle(
  puzzle: Puzzle,
  { pits = '', pit, show }: Asked,
): { tried: Attempt; pits: string } {
  const exercise = resume(puzzle, pits);
  const judged =
    show === 'solution' ? solution(exercise) : attempt(exercise, show ? undefined : toNumber(pit));
  return {
    tried: judged.result === 'wrong' ? { ...judged, reason: whyFailed(exercise, judged) } : judged,
    pits: judged.result === 'right' ? pits + Number(pit) : pits,
  };
}

/** In a set there is no `solver`, and no word of ratings. */
export function feedbackFor(
  naming: Naming,
  puzzle: Puzzle,
  tried: Attempt,
  show: Asked['show'],
  solver?: Solver,
): Feedback {
  const { words } = naming;
  const { t } = words;
  const { goal } = puzzle;
  const { result, match, moves, reason } = tried;
  const told = tellMoves(naming, moves);
  const change = solver && tellChange(words, solver.standing, puzzle);
  const themes = tellThemes(words, puzzle);
  if (result === 'solved') {
    const how = show ? t('puzzle.solution-is', { line: tellLine(naming, match.moves) }) : told;
    const text = paragraph(how, tellSuccess(naming, match, goal), change, themes);
    return { lead: show ? undefined : t('puzzle.solved'), text };
  }
  if (result === 'wrong') {
    const how = moves.length > 1 ? t('puzzle.best-play', { line: tellLine(naming, moves) }) : told;
    return {
      lead: t('puzzle.wrong'),
      lesson: lessonLink(words, match.game, reason?.idea),
      text: paragraph(
        reason && tellIdea(naming, reason)?.played,
        how,
        tellFailure(words, match, goal),
        change,
      ),
    };
  }
  if (show) {
    const { position } = match;
    const pit = new Prover(match, goal).bestPit();
    const mark = { ring: 'source', label: t('puzzle.hint') } as const;
    const marks = new Map([[slotOf(position, position.turn, pit), mark]]);
    return { text: paragraph(t('puzzle.hint-pit', { pit }), themes), marks };
  }
  const task = tellTask(naming, match, goal);
  if (result === 'right') return { lead: t('puzzle.right'), text: paragraph(told, task) };
  const again = !match.lastMove && solver?.standing.changes.has(puzzle.id);
  if (!again || !solver?.dailySolved)
    return { text: paragraph(task, again && t('puzzle.tried-before')) };
  return { text: t('puzzle.daily-done', { when: words.after(solver.untilTomorrow) }) };
}

export function puzzleView(words: Words, puzzle: Puzzle, asked: Asked, solver: Solver): PuzzleView {
  const { standing, streak, solvedToday, daily, dailySolved } = solver;
  const { t } = words;
  const { game, goal, id } = puzzle;
  const { show, theme, again: cameBack } = asked;
  const { tried, pits } = tryPuzzle(puzzle, asked);
  const { match } = tried;
  const tone = toneOf(tried);
  const naming = lessonNaming(words, game);

  const path = `/puzzles/${id}`;
  const chooser = chooserFor(words, game, streak, theme);
  const toDaily = { id: 'to-daily', label: t('puzzle.daily'), path: chooser.daily };
  const fields = { pits, theme, again: cameBack };
  const help = (kind: 'hint' | 'solution'): Action => ({
    id: kind,
    label: t(`puzzle.${kind}`),
    path,
    post: { ...fields, show: kind },
    swaps: true,
    key: kind === 'hint' ? 'h' : undefined,
  });
  const next = {
    id: 'next',
    label: t('puzzle.next'),
    path: cameBack ? MISTAKES : pathWith('/puzzles', { game: game.id, theme }),
  };
  const again = {
    id: 'again',
    label: t('study.retry'),
    path: pathWith(path, fields),
    swaps: true,
  };
  const actions = {
    open: [help('hint'), help('solution')],
    wrong: [{ ...again, classes: 'primary' }, help('solution'), next],
    right: [{ ...next, classes: 'primary' }, ...(solvedToday || daily ? [] : [toDaily])],
  };
  const view = exerciseView(naming, tried, feedbackFor(naming, puzzle, tried, show, solver), {
    headline: tellGoal(words, goal),
    aside: t('puzzle.rating', { rating: String(standing.rating) }),
    form: { method: 'post', path, fields },
    actions: actions[tone],
  });

  // The engine there would give the answer away, so the link comes once the try is over.
  const link = { path: analysisLink(match.setup, match.letters), label: t('menu.analyse') };
  const data = { ...view.screen.data, puzzle: id, rating: standing.rating, streak };
  const why = daily
    ? [
        t(dailySolved ? 'puzzle.daily-solved' : 'puzzle.daily'),
        t('puzzle.streak', { days: streak }),
      ]
    : [
        ...(theme ? [t(`theme.${theme}`)] : []),
        t('puzzle.difficulty', { rating: String(puzzle.rating) }),
      ];
  return {
    ...view,
    screen: { ...view.screen, data, link: tone === 'open' ? undefined : link },
    context: [t(`game.${game.id}`), ...why].join(' · '),
    chooser,
  };
}
