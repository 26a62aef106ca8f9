import { type Attempt, attempt } from '../../exercises/attempt.ts';
import type { TutorialStep } from '../../exercises/tutorials.ts';
import type { Game } from '../../rules/game.ts';
import { landing, slotOfPlace } from '../../rules/landing.ts';
import type { Move } from '../../rules/match.ts';
import { isStore, SOUTH } from '../../rules/position.ts';
import { makeSetup } from '../../rules/setup.ts';
import type { Words } from '../../words/words.ts';
import { type ExerciseView, exerciseView, type Feedback, toneOf } from '../board/exercise.ts';
import { lessonNaming, type Naming } from '../board/naming.ts';
import { paragraph, tellRemarks } from '../board/note.ts';
import { tellDirection } from '../board/rules.ts';
import { placeName } from '../board/sums.ts';
import { starMark } from '../board/values.ts';
import { standardGame, tickAction } from '../course/addresses.ts';
import { pathWith } from '../http/forms.ts';
import { seedsToWin, tellMatch } from './help.ts';

/** Where the last seed fell, and the count that it made there, unless that has left the board. */
function tellLanding(
  words: Words,
  game: Game,
  { before, after, pit, last, captured }: Move,
): string {
  if (captured > 0 || isStore(before, last)) return '';
  const place = placeName(words, game, landing(game, pit, before.pits[pit - 1]).place);
  return words.t('tutorial.landed', { place, seeds: after.pits[last] });
}

function feedbackFor(naming: Naming, { id, goal }: TutorialStep, tried: Attempt): Feedback {
  const { words } = naming;
  const { t } = words;
  const { match, fault } = tried;
  const { game, start } = match.setup;
  const [move] = tried.moves;
  const marks = new Map(
    goal.kind === 'star' ? [[slotOfPlace(game, start, SOUTH, goal.place), starMark(words)]] : [],
  );
  const seeds = goal.kind === 'capture' ? goal.seeds : seedsToWin(start);
  if (!move) return { text: t(`task.${id}`, { seeds }), marks };
  const landed = tellLanding(words, game, move);
  if (fault) {
    // A remark names the very rule that the move fell foul of.
    const why = paragraph(...tellRemarks(words, move)) || words.tell(fault);
    return { lead: t('tutorial.wrong'), text: paragraph(landed, why), marks };
  }
  const stored = goal.kind === 'store' && game.ring.ownStore;
  const told =
    goal.kind === 'sow'
      ? [tellDirection(words, game), t('tutorial.sown')]
      : [tellMatch(naming, match)];
  const last = move.end ? t('tutorial.done') : stored ? t('tutorial.stored') : landed;
  return { lead: t('tutorial.right'), text: paragraph(...told, last), marks };
}

export const tutorialPath = ({ id }: Game, step: number): string =>
  pathWith(`/tutorial/${id}`, { step: step > 1 ? step : undefined });

/** One step, from 1, as it is asked or as `pit` answers it. */
export function tutorialView(
  words: Words,
  game: Game,
  number: number,
  pit: number | undefined,
): ExerciseView {
  const { t } = words;
  const steps = game.tutorial ?? [];
  const step = steps[number - 1];
  const { path, post } = standardGame(game, 'ladder');
  const last = number === steps.length;
  const next = { id: 'next', key: 'n', label: t(last ? 'tutorial.play' : 'tutorial.next') };
  const here = { ...next, path: tutorialPath(game, number), swaps: true };
  const onward = {
    // It is there from the start, so that the second half of a double click does nothing.
    open: { ...here, why: t('tutorial.move-first') },
    wrong: { ...here, label: t('tutorial.again'), classes: 'primary' },
    right: last
      ? { ...next, path, post: { ...post, tutorial: 'done' }, classes: 'primary' }
      : { ...here, path: tutorialPath(game, number + 1), classes: 'primary' },
  };
  const setup = makeSetup(game, { position: 'position' in step ? step.position : undefined });
  const tried = attempt({ setup, moves: '', goal: step.goal }, pit);
  const naming = lessonNaming(words, game);
  return exerciseView(naming, tried, feedbackFor(naming, step, tried), {
    headline: t(`idea.${step.idea}`),
    aside: t('tutorial.progress', { game: t(`game.${game.id}`), number, total: steps.length }),
    form: { method: 'get', path: `/tutorial/${game.id}`, fields: { step: number } },
    actions: [
      last && toneOf(tried) === 'right'
        ? tickAction(words, game, 'tutorial')
        : { id: 'rules', label: t('tutorial.rules'), path: `/help/${game.id}` },
      onward[toneOf(tried)],
    ],
  });
}
