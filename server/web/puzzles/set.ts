import { matchOf, type Puzzle, resume } from '../../exercises/puzzles/puzzle.ts';
import { SET_LEVELS, SET_SIZE } from '../../exercises/puzzles/sets.ts';
import { hasSets, type SetChoice } from '../../services/puzzles/shipped.ts';
import type { Words } from '../../words/words.ts';
import { lessonNaming } from '../board/naming.ts';
import { paragraph, tellLine } from '../board/note.ts';
import { type Answer, type Posed, pitsAfter } from '../exercise/kind.ts';
import { type Action, choice, type Fields, pathWith } from '../http/forms.ts';
import { diagramOf } from '../paper/diagram.ts';
import { type Sheet, tellDiagrams } from '../paper/sheet.ts';
import { puzzleFeedback } from './puzzle.ts';
import { tellGoal } from './sentences.ts';

export interface ScoreCard {
  /** Which set it was. */
  readonly what: string;
  readonly score: number;
  readonly total: number;
  /** For each question, whether it was right at the first try. */
  readonly marks: readonly boolean[];
  /** Names the others, if there are any. */
  readonly missed: string;
}

export function scoreCard({ t }: Words, what: string, marks: readonly boolean[]): ScoreCard {
  const numbers = marks.flatMap((right, index) => (right ? [] : [index + 1]));
  const count = numbers.length;
  const missed = count > 0 ? t('slip.missed', { count, numbers: { and: numbers } }) : '';
  return { what, score: marks.length - count, total: marks.length, marks, missed };
}

export const restartAction = ({ t }: Words, path: string): Action => ({
  id: 'restart',
  label: t('set.next-player'),
  path,
  replaces: true,
});

export interface SetScoreView extends ScoreCard {
  readonly title: string;
  readonly actions: readonly Action[];
}

export const SETS = '/puzzles/set';

export interface PuzzleSet extends SetChoice {
  readonly set: number;
  readonly puzzles: readonly Puzzle[];
}

/** How far a player has got. The address carries all of it, so a tablet can be passed on. */
interface SetAnswers extends Answer {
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

export function setQuestion(words: Words, set: PuzzleSet, asked: SetAnswers): Posed {
  const { t } = words;
  const { marks = '', missed, pits, pit, show } = asked;
  const puzzle = set.puzzles[marks.length];
  const naming = lessonNaming(words, set.game);
  const last = marks.length + 1 === SET_SIZE;
  return {
    exercise: () => resume(puzzle, pits),
    answer: asked,
    address: pathWith(SETS, { ...setFields(set), marks, missed, pits, pit, show }),
    page(tried) {
      const failed = missed || show || tried.result === 'wrong';
      const fields = {
        ...setFields(set),
        marks: asked.marks,
        missed: failed ? 'on' : undefined,
        pits: pitsAfter(asked, tried) || undefined,
      };
      const next = {
        id: 'next',
        key: 'n',
        label: t(last ? 'drill.see-score' : 'review.next'),
        path: pathWith(SETS, { ...setFields(set), marks: marks + Number(!failed) }),
        swaps: !last,
        replaces: last,
      };
      return {
        naming,
        frame: { title: setTitle(words, set), section: 'puzzles' },
        headline: tellGoal(words, puzzle.goal),
        aside: t('course.progress', { number: marks.length + 1, total: SET_SIZE }),
        context: `${t(`game.${set.game.id}`)} · ${tellWhich(words, set)}`,
        data: { puzzle: puzzle.id },
        feedback: { ...puzzleFeedback(naming, puzzle, asked, tried), lesson: undefined },
        form: { method: 'get', path: SETS, fields },
        buttons: { solution: { label: t('puzzle.solution') }, skippable: true, onward: [next] },
      };
    },
  };
}

export const setScoreView = (words: Words, set: PuzzleSet, marks: string): SetScoreView => ({
  title: setTitle(words, set),
  ...scoreCard(
    words,
    `${setTitle(words, set)} · ${tellWhich(words, set)}`,
    [...marks].map((mark) => mark === '1'),
  ),
  actions: [
    { ...restartAction(words, pathWith(SETS, setFields(set))), classes: 'primary' },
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
