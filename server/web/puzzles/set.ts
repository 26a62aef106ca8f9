import { matchOf, type Puzzle } from '../../exercises/puzzles/puzzle.ts';
import { SET_LEVELS, SET_SIZE } from '../../exercises/puzzles/sets.ts';
import { hasSets, type SetChoice } from '../../services/puzzles/sets.ts';
import type { Words } from '../../words/words.ts';
import { exerciseView, toneOf } from '../board/exercise.ts';
import { lessonNaming } from '../board/naming.ts';
import { paragraph, tellLine } from '../board/note.ts';
import type { CourseView } from '../course/lesson.ts';
import { type Action, choice, type Fields, pathWith } from '../http/forms.ts';
import { diagramOf } from '../paper/diagram.ts';
import { type Sheet, tellDiagrams } from '../paper/sheet.ts';
import { type Asked, feedbackFor, tryPuzzle } from './puzzle.ts';
import { tellGoal } from './sentences.ts';

declare module '../views.ts' {
  interface Views {
    'parts/slip': Slip;
    'puzzles/slip': Slip & { readonly title: string; readonly actions: readonly Action[] };
  }
}

export interface Slip {
  /** Which set it was. */
  readonly what: string;
  readonly score: number;
  readonly total: number;
}

export const SETS = '/puzzles/set';

export interface PuzzleSet extends SetChoice {
  readonly set: number;
  readonly puzzles: readonly Puzzle[];
}

/** How far a solver has got. The address carries all of it, so a tablet can be passed on. */
export interface Progress extends Pick<Asked, 'pits' | 'pit' | 'show'> {
  /** For each puzzle that is past, 1 if it was solved at the first try, and else 0. */
  readonly marks?: string;
  /** The first try at this one is over. */
  readonly missed?: 'on';
}

export const setFields = ({
  game,
  theme,
  level,
  set,
}: SetChoice & { readonly set?: number }): Fields => ({
  game: game.id,
  theme,
  level,
  set,
});

export const setTitle = ({ t }: Words, { game }: SetChoice): string =>
  t('set.title', { game: t(`game.${game.id}`) });

const tellWhich = ({ t }: Words, { theme, level, set }: PuzzleSet): string =>
  [
    ...(theme ? [t(`theme.${theme}`)] : []),
    t('sheet.which', { level: t(`set.level.${level}`), set: String(set) }),
  ].join(' · ');

export function setView(
  words: Words,
  set: PuzzleSet,
  { marks = '', missed, ...asked }: Progress,
): CourseView {
  const { t } = words;
  const puzzle = set.puzzles[marks.length];
  const { tried, pits } = tryPuzzle(puzzle, asked);
  const naming = lessonNaming(words, set.game);
  const failed = missed || asked.show || tried.result === 'wrong' ? 'on' : undefined;
  const fields = {
    ...setFields(set),
    marks: marks || undefined,
    missed: failed,
    pits: pits || undefined,
  };
  const link = (id: string, label: string, changes: Fields): Action => ({
    id,
    label,
    path: pathWith(SETS, { ...fields, ...changes }),
    swaps: true,
  });
  const last = marks.length + 1 === SET_SIZE;
  const onward = { marks: marks + Number(!failed), missed: undefined, pits: undefined };
  const next = {
    ...link('next', t(last ? 'drill.see-score' : 'puzzle.next'), onward),
    key: 'n',
    swaps: !last,
    replaces: last,
  };
  const solution = link('solution', t('puzzle.solution'), { show: 'solution' });
  const actions = {
    open: [solution],
    wrong: [{ ...link('again', t('study.retry'), {}), classes: 'primary' }, solution, next],
    right: [{ ...next, classes: 'primary' }],
  };
  const view = exerciseView(
    naming,
    tried,
    { ...feedbackFor(naming, puzzle, tried, asked.show), lesson: undefined },
    {
      headline: tellGoal(words, puzzle.goal),
      aside: t('course.progress', { number: marks.length + 1, total: SET_SIZE }),
      form: { method: 'get', path: SETS, fields },
      actions: actions[toneOf(tried)],
    },
  );
  const data = { ...view.screen.data, puzzle: puzzle.id };
  return {
    ...view,
    screen: { ...view.screen, data },
    context: `${t(`game.${set.game.id}`)} · ${tellWhich(words, set)}`,
  };
}

export const slipView = (
  words: Words,
  set: PuzzleSet,
  marks: string,
): Slip & { title: string; actions: Action[] } => ({
  title: setTitle(words, set),
  what: `${setTitle(words, set)} · ${tellWhich(words, set)}`,
  score: marks.replaceAll('0', '').length,
  total: SET_SIZE,
  actions: [
    {
      id: 'restart',
      label: words.t('set.next-player'),
      path: pathWith(SETS, setFields(set)),
      replaces: true,
      classes: 'primary',
    },
    {
      id: 'more',
      label: words.t('drill.more'),
      path: pathWith(SETS, { ...setFields(set), set: undefined }),
    },
  ],
});

export function setSheet(words: Words, set: PuzzleSet): Sheet {
  const { t } = words;
  const { game, theme, level, puzzles } = set;
  const naming = lessonNaming(words, game);
  const opens = pathWith(SETS, setFields(set));
  const levels = SET_LEVELS.filter((each) => hasSets({ ...set, level: each }));
  return {
    head: { game: game.id, title: setTitle(words, set), which: tellWhich(words, set), opens },
    chooser: {
      path: SETS,
      fields: { game: game.id, theme, print: 'on' },
      choices: [choice('level', t('drill.level'), level, levels, (each) => t(`set.level.${each}`))],
      set: set.set,
    },
    onScreen: { path: opens, label: t('sheet.on-screen') },
    how: paragraph(
      tellDiagrams(words, game),
      t('set.how'),
      game.ring.ownStore && t('puzzle.extra-moves'),
    ),
    questions: puzzles.map((puzzle) => ({
      puzzle: puzzle.id,
      text: tellGoal(words, puzzle.goal),
      diagram: diagramOf(naming, game, matchOf(puzzle).position),
    })),
    answers: puzzles.map((puzzle) => {
      const { moves } = matchOf(puzzle, puzzle.line);
      return { answer: t('paper.pit', moves[0]), why: tellLine(naming, moves) };
    }),
  };
}
