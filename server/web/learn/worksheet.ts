import {
  DRILL_LEVELS,
  type DrillLevel,
  drillQuestions,
  type Question,
} from '../../exercises/drills.ts';
import { upTo } from '../../lists.ts';
import type { Game } from '../../rules/game.ts';
import { hasFormula, ringSize, slotOfPlace } from '../../rules/landing.ts';
import { SOUTH } from '../../rules/position.ts';
import type { Words } from '../../words/words.ts';
import { paragraph } from '../board/note.ts';
import { tellDirection } from '../board/rules.ts';
import { choice, gameTabs, pathWith } from '../http/forms.ts';
import { type Diagram, drawBoard } from '../paper/diagram.ts';
import type { Sheet } from '../paper/sheet.ts';
import { drillPath } from './drill.ts';
import { answerName, tellLanding, tellQuestion } from './questions.ts';
import { gameWorking, tellWorking } from './working.ts';

function holdingOf({ asks, position, pit, place, choices }: Question, at: number): string {
  if (asks !== 'place' && at === place) return '★';
  if (asks === 'pit' ? !choices.includes(at) : at !== pit) return '';
  return asks === 'seeds' ? '?' : String(position.pits[at - 1]);
}

/** Only the places that are sown are drawn, and only the counts that the question needs. */
function sketchOf({ t }: Words, game: Game, question: Question): Diagram {
  const placeOf = (slot: number): number | undefined =>
    upTo(ringSize(game)).find(
      (place) => slotOfPlace(game, question.position, SOUTH, place) === slot,
    );
  const counts = upTo(game.rowLength).map((at) => holdingOf(question, at) || '–');
  return drawBoard(game, {
    label: t('sheet.sketch', { counts: counts.join(', ') }),
    stores: game.ring.ownStore ? [SOUTH] : [],
    holds: (slot) => holdingOf(question, placeOf(slot) ?? 0),
  });
}

export const printedQuestion = (
  words: Words,
  game: Game,
  question: Question,
): Sheet['questions'][number] => ({
  text: tellQuestion(words, game, question),
  diagram: sketchOf(words, game, question),
});

export function printedAnswer(
  words: Words,
  game: Game,
  question: Question,
): Sheet['answers'][number] {
  const { asks, pit, seeds } = question;
  return {
    answer: answerName(words, game, question, question[asks]),
    why:
      asks === 'place'
        ? tellWorking(gameWorking(words, game, pit, seeds))
        : tellLanding(words, game, pit, seeds),
  };
}

export function worksheet(words: Words, game: Game, level: DrillLevel, set: number): Sheet {
  const { t } = words;
  const questions = drillQuestions(game, level, set);
  const twist = game.ring.skipsOrigin
    ? t('help.oware.lap')
    : game.ring.startsAtOrigin && t('sheet.first-back');
  const opens = drillPath(game, { level, set });
  return {
    head: {
      game: game.id,
      title: t('sheet.title', { game: t(`game.${game.id}`) }),
      which: t('sheet.which', { level: t(`drill.level.${level}`), set: String(set) }),
      opens,
    },
    chooser: {
      path: `/learn/${game.id}/worksheet`,
      tabs: gameTabs(
        words,
        game.id,
        (id) => pathWith(`/learn/${id}/worksheet`, { level, set }),
        hasFormula,
      ),
      choices: [
        choice('level', t('drill.level'), level, DRILL_LEVELS, (each) => t(`drill.level.${each}`)),
      ],
      set,
    },
    onScreen: { path: opens, label: t('sheet.on-screen') },
    how: paragraph(t('sheet.how'), tellDirection(words, game), twist),
    questions: questions.map((question) => printedQuestion(words, game, question)),
    answers: questions.map((question) => printedAnswer(words, game, question)),
  };
}
