import { Prover, playSolution } from '../../exercises/prover.ts';
import type { Puzzle } from '../../exercises/puzzles/puzzle.ts';
import type { Theme } from '../../exercises/puzzles/themes.ts';
import type { Match } from '../../rules/match.ts';
import { slotOf } from '../../rules/position.ts';
import { dayAt, waitFor } from '../../services/puzzles/daily.ts';
import { judgeMove, resume } from '../../services/puzzles/puzzles.ts';
import type { Standing } from '../../services/puzzles/rating.ts';
import type { Words } from '../../words/words.ts';
import { type Exercise, exerciseView, type Verdict } from '../board/exercise.ts';
import { lessonNaming } from '../board/naming.ts';
import { paragraph, tellLine, tellMoves } from '../board/note.ts';
import { type Action, pathWith } from '../http/forms.ts';
import { analysisLink } from '../study/study-board.ts';
import { chooserFor, type PuzzleView } from './chooser.ts';
import {
  tellChange,
  tellFailure,
  tellGoal,
  tellSuccess,
  tellTask,
  tellThemes,
} from './sentences.ts';

/** How far a solver has got. All of it is in the address, so a puzzle needs no cookie. */
export interface Attempt {
  /** The right moves so far, a digit each. */
  readonly pits?: string;
  /** The move to judge. */
  readonly pit?: string;
  readonly show?: 'hint' | 'solution';
  /** The theme that is being practised. */
  readonly theme?: Theme;
}

export interface Solver {
  readonly standing: Standing;
  readonly streak: number;
  readonly solvedToday: boolean;
  /** Solving this puzzle now counts towards the streak. */
  readonly daily: boolean;
  /** It is today's, and they have solved it. */
  readonly dailySolved: boolean;
}

function asked(words: Words, puzzle: Puzzle, match: Match, solver: Solver): Exercise {
  const { standing, dailySolved } = solver;
  const { t } = words;
  const { goal } = puzzle;
  const naming = lessonNaming(words, puzzle.game);
  const again = !match.lastMove && standing.changes.has(puzzle.id);
  const when = words.after(waitFor(dayAt(Date.now()) + 1));
  return {
    naming,
    match,
    prompt:
      again && dailySolved
        ? t('puzzle.daily-done', { when })
        : paragraph(tellTask(naming, match, goal), again && t('puzzle.tried-before')),
    judge(pit): Verdict {
      const from = match.moves.length;
      const verdict = judgeMove(match, puzzle, pit);
      const moves = match.moves.slice(from);
      const told = tellMoves(naming, moves);
      const change = tellChange(words, standing, puzzle);
      if (verdict === 'right') {
        const text = paragraph(told, tellTask(naming, match, goal));
        return { tone: 'open', lead: t('puzzle.right'), text };
      }
      if (verdict === 'solved') {
        const text = paragraph(
          told,
          tellSuccess(naming, match, goal),
          change,
          tellThemes(words, puzzle),
        );
        return { tone: 'right', lead: t('puzzle.solved'), text };
      }
      const refutation =
        moves.length > 1 ? t('puzzle.best-play', { line: tellLine(naming, moves) }) : told;
      const text = paragraph(refutation, tellFailure(words, match, goal), change);
      return { tone: 'wrong', lead: t('puzzle.wrong'), text };
    },
  };
}

function hinted(exercise: Exercise, puzzle: Puzzle, pit: number): Exercise {
  const { words } = exercise.naming;
  const { position } = exercise.match;
  return {
    ...exercise,
    prompt: paragraph(words.t('puzzle.hint-pit', { pit }), tellThemes(words, puzzle)),
    marks: new Map([
      [slotOf(position, position.turn, pit), { ring: 'source', label: words.t('puzzle.hint') }],
    ]),
  };
}

/** Whatever the answer, it plays the rest of the solution. */
function solved(exercise: Exercise, puzzle: Puzzle, standing: Standing): Exercise {
  const { naming, match } = exercise;
  const judge = (): Verdict => {
    playSolution(match, puzzle.goal);
    const text = paragraph(
      naming.words.t('puzzle.solution-is', { line: tellLine(naming, match.moves) }),
      tellSuccess(naming, match, puzzle.goal),
      tellChange(naming.words, standing, puzzle),
      tellThemes(naming.words, puzzle),
    );
    return { tone: 'right', text };
  };
  return { ...exercise, judge };
}

export function puzzleView(
  words: Words,
  puzzle: Puzzle,
  { pits = '', pit, show, theme }: Attempt,
  solver: Solver,
): PuzzleView {
  const { standing, streak, solvedToday, daily, dailySolved } = solver;
  const { t } = words;
  const { game, goal, id } = puzzle;
  const match = resume(puzzle, pits);
  const from = match.moves.length;
  const best = show && new Prover(match, goal).bestPit();
  let exercise = asked(words, puzzle, match, solver);
  let played = pit === undefined ? undefined : Number(pit);
  if (best && show === 'hint') [exercise, played] = [hinted(exercise, puzzle, best), undefined];
  if (best && show === 'solution') [exercise, played] = [solved(exercise, puzzle, standing), best];

  const path = `/puzzles/${id}`;
  const chooser = chooserFor(words, game, streak, theme);
  const toDaily = { id: 'to-daily', label: t('puzzle.daily'), path: chooser.daily };
  let tone: Verdict['tone'] = 'open';
  const view = exerciseView(exercise, played, (verdict) => {
    tone = verdict?.tone ?? 'open';
    const advanced = tone === 'open' && match.moves.length > from;
    const fields = { pits: advanced ? pits + played : pits, theme };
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
      path: pathWith('/puzzles', { game: game.id, theme }),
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
    return {
      headline: tellGoal(words, goal),
      aside: t('puzzle.rating', { rating: String(standing.rating) }),
      form: { method: 'post', path, fields },
      actions: actions[tone],
    };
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
