import {
  DRILL_LEVELS,
  type DrillLevel,
  drillQuestions,
  type Question,
  upTo,
} from '../../exercises/drills.ts';
import type { Game } from '../../rules/game.ts';
import { ownPlaces, ringSize } from '../../rules/landing.ts';
import type { Words } from '../../words/words.ts';
import { paragraph } from '../board/note.ts';
import { tellDirection } from '../board/rules.ts';
import { tellSum, workSum } from '../board/sums.ts';
import { type Choice, choice, gameTabs, pathWith, type Tab } from '../http/forms.ts';
import { drillPath } from './drill.ts';
import { answerName, tellQuestion } from './questions.ts';

declare module '../views.ts' {
  interface Views {
    'learn/worksheet': WorksheetView;
  }
}

/** A board in outline, which costs a printer little ink. */
interface Sketch {
  readonly width: number;
  /** The counts that it shows, in words. */
  readonly label: string;
  readonly holes: readonly {
    readonly x: number;
    readonly y: number;
    readonly height: number;
    /** Empty for a store. */
    readonly name: string;
    readonly nameY: number;
    readonly holds: string;
  }[];
  /** A path under the bottom row, which shows the direction of sowing. */
  readonly arrow: string;
}

interface WorksheetView {
  readonly title: string;
  readonly which: string;
  readonly how: string;
  readonly path: string;
  readonly tabs: readonly Tab[];
  readonly levels: Choice;
  readonly set: number;
  readonly drill: string;
  readonly questions: readonly { readonly text: string; readonly sketch: Sketch }[];
  readonly answers: readonly { readonly answer: string; readonly sum: string }[];
}

/** From the middle of one pit to the next. */
const PITCH = 34;
/** Nine pits a side, so that every game is drawn at one scale. */
const WIDTH = 9 * PITCH;

function holdingOf({ asks, position, pit, place, choices }: Question, at: number): string {
  if (asks !== 'place' && at === place) return '★';
  if (asks === 'pit' ? !choices.includes(at) : at !== pit) return '';
  return asks === 'seeds' ? '?' : String(position.pits[at - 1]);
}

/** Only the places that are sown are drawn, and only the counts that the question needs. */
function sketchOf({ t }: Words, game: Game, question: Question): Sketch {
  const { rowLength, clockwise, ring } = game;
  const xOf = (column: number): number =>
    ((clockwise ? rowLength + 1 - column : column) - 0.5) * PITCH;
  const holes = upTo(ringSize(game)).map((at) => {
    const holds = holdingOf(question, at);
    const theirs = at - ownPlaces(game);
    if (theirs > 0) {
      const x = xOf(rowLength + 1 - theirs);
      return { x, y: 26, height: 28, name: String(theirs), nameY: 6, holds };
    }
    return at > rowLength
      ? { x: xOf(at), y: 45, height: 66, name: '', nameY: 0, holds }
      : { x: xOf(at), y: 64, height: 28, name: String(at), nameY: 85, holds };
  });
  const [from, to] = [xOf(1), xOf(rowLength)];
  const head = (x: number, back: number): string => `M${x + back} 91l${-back} 3 ${back} 3`;
  const back = clockwise ? 6 : -6;
  const arrow = `M${from} 94H${to}${head(to, back)}${ring.oddReverses ? head(from, -back) : ''}`;
  const counts = upTo(rowLength).map((at) => holdingOf(question, at) || '–');
  const label = t('sheet.sketch', { counts: counts.join(', ') });
  return { width: WIDTH, label, holes, arrow };
}

export function worksheetView(
  words: Words,
  game: Game,
  level: DrillLevel,
  set: number,
): WorksheetView {
  const { t } = words;
  const questions = drillQuestions(game, level, set);
  const twist = game.ring.skipsOrigin
    ? t('help.oware.lap')
    : game.ring.startsAtOrigin && t('sheet.first-back');
  return {
    title: t('sheet.title', { game: t(`game.${game.id}`) }),
    which: t('sheet.which', { level: t(`drill.level.${level}`), set }),
    how: paragraph(t('sheet.how'), tellDirection(words, game), twist),
    path: `/learn/${game.id}/worksheet`,
    tabs: gameTabs(words, game.id, (id) => pathWith(`/learn/${id}/worksheet`, { level, set })),
    levels: choice('level', t('drill.level'), level, DRILL_LEVELS, (each) =>
      t(`drill.level.${each}`),
    ),
    set,
    drill: drillPath(game, { level, set }),
    questions: questions.map((question) => ({
      text: tellQuestion(words, game, question),
      sketch: sketchOf(words, game, question),
    })),
    answers: questions.map((question) => ({
      answer: answerName(words, game, question, question[question.asks]),
      sum: (question.asks === 'place' ? workSum : tellSum)(
        words,
        game,
        question.pit,
        question.seeds,
      ),
    })),
  };
}
