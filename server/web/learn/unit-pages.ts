import type { Question } from '../../exercises/drills.ts';
import { DEFAULT_GAME } from '../../games/games.ts';
import { among, within } from '../../rules/errors.ts';
import { landing, ringSize } from '../../rules/landing.ts';
import type { Words } from '../../words/words.ts';
import { lessonNaming } from '../board/naming.ts';
import { paragraph } from '../board/note.ts';
import { placeName } from '../board/sums.ts';
import type { Posed } from '../exercise/kind.ts';
import type { Action, Item } from '../http/forms.ts';
import type { Frame } from '../http/layout.ts';
import { clockRing } from './clock.ts';
import { drillPath } from './drill.ts';
import { marksFor, pressOf, WORKED } from './drill-question.ts';
import { tellQuestion } from './questions.ts';
import { type RingView, ringView } from './ring.ts';
import {
  type ClockQuestion,
  countFor,
  isRight,
  tellClockQuestion,
  UNIT,
  UNIT_IDEAS,
  UNIT_STEPS,
  unitPath,
} from './unit.ts';
import { clockWorking, gameWorking, type Step, tellWorking } from './working.ts';

export interface ClockStepView {
  readonly headline: string;
  readonly progress: string;
  readonly beads: { readonly right: number; readonly total: number };
  readonly tone: 'open' | 'right' | 'wrong';
  /** What is said before the question, or else the verdict. */
  readonly lead: string;
  readonly text: string;
  readonly working: readonly Step[];
  readonly actions: readonly Action[];
  readonly ring: RingView;
}

export interface UnitEndView {
  readonly ideas: readonly { readonly name: string; readonly line: string }[];
  readonly drill: Action;
  readonly more: readonly Item[];
}

const total = UNIT_STEPS.length;

const nextOf = ({ t }: Words, step: number): Action => ({
  id: 'next',
  key: 'n',
  label: t('review.next'),
  path: unitPath({ step: step + 1 }),
});

/** Steps are numbered from 1. */
export function clockStep(
  words: Words,
  step: number,
  question: ClockQuestion,
  pit?: string,
): ClockStepView {
  const { t } = words;
  const { idea, says } = UNIT_STEPS[step - 1];
  const { asks, size, choices } = question;
  const head = {
    headline: t(`arithmetic.idea.${idea}`),
    progress: t('course.progress', { number: step, total }),
    beads: { right: step, total },
  };
  const pathOf = (choice: number): string => unitPath({ step, pit: choice });
  if (!pit) {
    const onRing = asks === 'stop';
    const shown = asks === 'alike' ? question : { ...question, steps: 0 };
    const ring = clockRing(words, shown, (place) =>
      onRing ? { path: pathOf(place), label: String(place) } : undefined,
    );
    return {
      ...head,
      tone: 'open',
      lead: t(says),
      text: paragraph(tellClockQuestion(words, question), onRing && t('arithmetic.press')),
      working: [],
      actions: (onRing ? [] : choices).map((choice) => ({
        id: `count-${choice}`,
        label: String(choice),
        path: pathOf(choice),
        classes: 'count',
      })),
      ring: ringView(ring),
    };
  }
  const given =
    asks === 'stop' ? within('pit', pit, 1, size) : Number(among('pit', pit, choices.map(String)));
  const right = isRight(question, given);
  const count = countFor(question, given);
  const ring = clockRing(words, count);
  const again = { id: 'again', label: t('study.retry'), path: unitPath({ step }) };
  return {
    ...head,
    tone: right ? 'right' : 'wrong',
    lead: right ? t('retry.yes') : t('drill.wrong', { given }),
    text: ring.label,
    working: clockWorking(words, count),
    actions: [{ ...(right ? nextOf(words, step) : again), classes: 'primary' }],
    ring: ringView(ring),
  };
}

export function boardStep(
  words: Words,
  step: number,
  question: Question,
  frame: Frame,
  pit?: string,
): Posed {
  const { t } = words;
  const { idea, says } = UNIT_STEPS[step - 1];
  const { asks, position } = question;
  const most = asks === 'place' ? ringSize(DEFAULT_GAME) : DEFAULT_GAME.rowLength;
  const given = pit ? within('pit', pit, 1, most) : undefined;
  const setup = { game: DEFAULT_GAME, rules: {}, start: position };
  const sown = (asks === 'pit' && given) || question.pit;
  const seeds = position.pits[sown - 1];
  const place = placeName(words, DEFAULT_GAME, landing(DEFAULT_GAME, sown, seeds).place);
  return {
    exercise: () => ({ setup, moves: '', goal: { kind: 'count', question } }),
    answer: { pit: given },
    address: unitPath({ step, pit: given }),
    page: (tried) => ({
      naming: lessonNaming(words, DEFAULT_GAME),
      frame,
      headline: t(`arithmetic.idea.${idea}`),
      aside: t('course.progress', { number: step, total }),
      data: WORKED,
      feedback: {
        lead: given ? t(tried.result === 'solved' ? 'retry.yes' : 'tutorial.wrong') : undefined,
        text: given
          ? tellWorking(
              gameWorking(words, DEFAULT_GAME, sown, seeds),
              t('drill.ends-in', { place }),
            )
          : paragraph(t(says), tellQuestion(words, DEFAULT_GAME, question)),
        marks: marksFor(words, DEFAULT_GAME, question, given, tried),
      },
      press: (hole) => pressOf(DEFAULT_GAME, question, hole, 'pit'),
      form: { method: 'get', path: UNIT, fields: { step } },
      buttons: {
        answerFirst: t('drill.answer-first'),
        onward: [{ ...nextOf(words, step), swaps: step < total }],
      },
    }),
  };
}

export const unitIdeas = ({ t }: Words): UnitEndView['ideas'] =>
  UNIT_IDEAS.map((idea) => ({
    name: t(`arithmetic.idea.${idea}`),
    line: t(`arithmetic.kalah.${idea}`),
  }));

// biome-ignore format: a table
export const unitEnd = (words: Words): UnitEndView => ({
  ideas: unitIdeas(words),
  drill: { id: 'drill', label: words.t('learn.try'), path: drillPath(DEFAULT_GAME, {}), classes: 'primary' },
  more: [
    { id: 'calculator', icon: 'calculator', label: words.t('play.calculator'), path: `/learn/${DEFAULT_GAME.id}` },
    { id: 'worksheet', icon: 'printer', label: words.t('sheet.link'), path: unitPath({ print: 'on' }) },
    { id: 'plan', icon: 'presentation', label: words.t('plan.title'), path: unitPath({ print: 'plan' }) },
    { id: 'restart', icon: 'repeat', label: words.t('set.next-player'), path: UNIT },
  ],
});
