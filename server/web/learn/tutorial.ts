import type { Attempt } from '../../exercises/attempt.ts';
import type { TutorialStep } from '../../exercises/tutorials.ts';
import type { Game } from '../../rules/game.ts';
import { placeOfSlot, slotOfPlace } from '../../rules/landing.ts';
import type { Move } from '../../rules/match.ts';
import { isStore, SOUTH } from '../../rules/position.ts';
import { makeSetup } from '../../rules/setup.ts';
import type { Words } from '../../words/words.ts';
import { lessonNaming, type Naming } from '../board/naming.ts';
import { paragraph, tellRemarks } from '../board/note.ts';
import { tellDirection } from '../board/rules.ts';
import { placeName } from '../board/sums.ts';
import { starMark } from '../board/values.ts';
import { standardGame, tickAction } from '../course/addresses.ts';
import type { Feedback, Posed } from '../exercise/kind.ts';
import { pathWith } from '../http/forms.ts';
import { seedsToWin, tellMatch } from './help.ts';

/** Where the last seed fell, and the count that it made there, unless that has left the board. */
function tellLanding(words: Words, game: Game, { before, after, last, captured }: Move): string {
  if (captured > 0 || isStore(before, last)) return '';
  const place = placeName(words, game, placeOfSlot(game, before, SOUTH, last));
  return words.t('tutorial.landed', { place, seeds: after.pits[last] });
}

function feedbackFor(naming: Naming, step: TutorialStep, tried: Attempt): Feedback {
  const { id, idea, goal } = step;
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
  const sown =
    idea === 'singles' ? [t('tutorial.waited')] : [tellDirection(words, game), t('tutorial.sown')];
  const told = goal.kind === 'sow' ? sown : [tellMatch(naming, match)];
  const outcome = !move.end && (stored ? t('tutorial.stored') : landed);
  const onward = step === game.tutorial?.at(-1) && t('tutorial.done');
  return { lead: t('retry.yes'), text: paragraph(...told, outcome, onward), marks };
}

const tutorialPath = ({ id }: Game, step: number): string =>
  pathWith(`/tutorial/${id}`, { step: step > 1 ? step : undefined });

/** Steps are numbered from 1. */
export function tutorialStep(words: Words, game: Game, number: number, pit?: string): Posed {
  const { t } = words;
  const steps = game.tutorial ?? [];
  const step = steps[number - 1];
  const last = number === steps.length;
  const [naming, name] = [lessonNaming(words, game), t(`game.${game.id}`)];
  const setup = makeSetup(game, { position: 'position' in step ? step.position : undefined });
  const address = tutorialPath(game, number);
  const { path, post } = standardGame(game, 'ladder');
  const button = { id: 'next', key: 'n' };
  const next = last
    ? { ...button, label: t('tutorial.play'), path, post: { ...post, tutorial: 'done' } }
    : { ...button, label: t('review.next'), path: tutorialPath(game, number + 1), swaps: true };
  return {
    exercise: () => ({ setup, moves: '', goal: step.goal }),
    answer: { pit },
    address,
    bookmark: number > 1 ? { step: 'tutorial', page: number } : undefined,
    page: (tried) => ({
      naming,
      frame: {
        title: t('tutorial.title', { game: name }),
        description: t('describe.tutorial', { game: name }),
        section: 'learn',
      },
      headline: t(`idea.${step.idea}`),
      aside: t('tutorial.progress', { game: name, number, total: steps.length }),
      feedback: feedbackFor(naming, step, tried),
      form: { method: 'get', path: `/tutorial/${game.id}`, fields: { step: number } },
      buttons: {
        before:
          last && tried.result === 'solved'
            ? tickAction(words, game, 'tutorial')
            : { id: 'rules', label: t('tutorial.rules'), path: `/help/${game.id}` },
        answerFirst: t('tutorial.move-first'),
        again: { ...button, label: t('tutorial.again'), path: address },
        onward: [next],
      },
    }),
  };
}
