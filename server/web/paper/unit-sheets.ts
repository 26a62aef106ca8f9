import { DEFAULT_GAME } from '../../games/games.ts';
import { upTo } from '../../lists.ts';
import { ownPlaces, ringSize } from '../../rules/landing.ts';
import { SOUTH, storeSlot } from '../../rules/position.ts';
import type { Words } from '../../words/words.ts';
import { paragraph } from '../board/note.ts';
import { tellDirection } from '../board/rules.ts';
import { clockRing } from '../learn/clock.ts';
import { type RingView, ringView } from '../learn/ring.ts';
import {
  type ClockQuestion,
  countFor,
  isRight,
  SHEET_BOARDS,
  SHEET_CLOCKS,
  tellClockQuestion,
  UNIT,
} from '../learn/unit.ts';
import { type UnitEndView, unitIdeas } from '../learn/unit-pages.ts';
import { clockWorking, tellWorking } from '../learn/working.ts';
import { printedAnswer, printedQuestion } from '../learn/worksheet.ts';
import { drawBoard } from './diagram.ts';
import type { Head, Sheet } from './sheet.ts';

/** Its questions on clocks come before those on boards. */
export interface UnitSheet extends Pick<Sheet, 'head' | 'how' | 'questions' | 'answers'> {
  readonly clocks: readonly { readonly text: string; readonly ring: RingView }[];
}

export interface LessonPlan {
  readonly head: Head;
  readonly facts: readonly { readonly name: string; readonly text: string }[];
  readonly ideas: UnitEndView['ideas'];
  readonly outline: readonly { readonly minutes: string; readonly text: string }[];
  readonly mistakes: readonly string[];
}

const headOf = ({ t }: Words, which: string): Head => ({
  game: DEFAULT_GAME.id,
  title: t('arithmetic.title'),
  which,
  opens: UNIT,
});

function clockAnswer(words: Words, question: ClockQuestion): Sheet['answers'][number] {
  const offered = question.asks === 'laps' ? upTo(question.steps) : question.choices;
  const right = offered.filter((each) => isRight(question, each));
  // Where it does not ask for a place, the division is the whole answer.
  const lines = question.asks === 'stop' ? undefined : 1;
  const steps = right.flatMap((each) =>
    clockWorking(words, countFor(question, each)).slice(0, lines),
  );
  return { answer: right.join(', '), why: tellWorking(steps) };
}

export function unitSheet(words: Words): UnitSheet {
  const { t } = words;
  const [own, pits] = [ownPlaces(DEFAULT_GAME), upTo(DEFAULT_GAME.rowLength)];
  const store = storeSlot(SHEET_BOARDS[0].position, SOUTH);
  const blank = drawBoard(DEFAULT_GAME, {
    label: t('sheet.sketch', { counts: pits.map(() => '?').join(', ') }),
    stores: [SOUTH],
    holds: (slot) => (slot === store ? '★' : ''),
  });
  const pattern = (laps: number): string =>
    pits.map((pit) => own - pit + laps * ringSize(DEFAULT_GAME)).join(', ');
  return {
    head: headOf(words, t('arithmetic.sheet')),
    how: paragraph(t('arithmetic.sheet-how'), t('sheet.how'), tellDirection(words, DEFAULT_GAME)),
    clocks: SHEET_CLOCKS.map((question) => ({
      text: paragraph(
        tellClockQuestion(words, question),
        question.asks === 'alike' &&
          t('arithmetic.circle-all', { counts: question.choices.join(', ') }),
      ),
      ring: ringView(clockRing(words, { ...question, steps: 0 })),
    })),
    questions: [
      ...SHEET_BOARDS.map((question) => printedQuestion(words, DEFAULT_GAME, question)),
      { text: t('arithmetic.kalah.fill'), diagram: blank },
    ],
    answers: [
      ...SHEET_CLOCKS.map((question) => clockAnswer(words, question)),
      ...SHEET_BOARDS.map((question) => printedAnswer(words, DEFAULT_GAME, question)),
      {
        answer: pattern(0),
        why: `${t('arithmetic.kalah.store')}\n${t('lesson.after-laps', { laps: 1 })} → ${pattern(1)}`,
      },
    ],
  };
}

/** Each part of the lesson, and the minutes at which it starts and ends. */
// biome-ignore format: a table
const OUTLINE = [['open', 0, 5], ['clock', 5, 15], ['board', 15, 22], ['pattern', 22, 30], ['sheet', 30, 40], ['close', 40, 45]] as const;

export function lessonPlan(words: Words): LessonPlan {
  const { t } = words;
  return {
    head: headOf(words, t('plan.title')),
    facts: (['aim', 'ages', 'needs'] as const).map((fact) => ({
      name: t(`plan.${fact}`),
      text: t(`plan.kalah.${fact}`),
    })),
    ideas: unitIdeas(words),
    outline: OUTLINE.map(([part, from, to]) => ({
      minutes: `${from}–${to}`,
      text: t(`plan.kalah.${part}`),
    })),
    mistakes: (['start', 'zero', 'fourteen', 'quotient'] as const).map((id) =>
      t(`plan.kalah.${id}`),
    ),
  };
}
