import type { Game } from '../../rules/game.ts';
import { landing, slotOfPlace } from '../../rules/landing.ts';
import { Match, type Move } from '../../rules/match.ts';
import { isStore, lead, SOUTH } from '../../rules/position.ts';
import { allRules, makeSetup } from '../../rules/setup.ts';
import type { Words } from '../../words/words.ts';
import { type Exercise, type ExerciseView, exerciseView, type Verdict } from '../board/exercise.ts';
import { lessonNaming } from '../board/naming.ts';
import { goesAgain, paragraph, tellRemarks } from '../board/note.ts';
import { tellDirection } from '../board/rules.ts';
import { placeName } from '../board/sums.ts';
import { starMark } from '../board/values.ts';
import { type Action, pathWith } from '../http/forms.ts';
import { CONTENT, type Goal, type TutorialStep } from './content.ts';
import { seedsToWin, tellMatch } from './help.ts';

/** How a move falls short of a goal, if it does. */
function tellMiss({ t }: Words, game: Game, goal: Goal, move: Move): string | false {
  const { before, after, last, captured, remarks, end } = move;
  switch (goal.kind) {
    // The rules bar every pit that does not feed.
    case 'sow':
    case 'feed':
      return false;
    case 'store':
      return after.stores[SOUTH] === before.stores[SOUTH] && t('miss.store');
    case 'again':
      return !goesAgain(move) && t('miss.again');
    case 'star':
      return last !== slotOfPlace(game, before, SOUTH, goal.place) && t('miss.star');
    case 'capture':
      return captured < goal.seeds && t('miss.capture', { captured });
    case 'tuzdyk':
      return !remarks.includes('tuzdyk') && t('miss.tuzdyk');
    case 'win':
      return !(end && lead(after, SOUTH) > 0) && t('miss.win');
  }
}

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

function exerciseOf(words: Words, game: Game, { task, position, goal }: TutorialStep): Exercise {
  const naming = lessonNaming(words, game);
  const { t } = naming.words;
  const match = new Match(makeSetup(game, { position }));
  const { start } = match.setup;
  const marks = new Map(
    goal.kind === 'star' ? [[slotOfPlace(game, start, SOUTH, goal.place), starMark(words)]] : [],
  );
  const tellSuccess = (move: Move): string => {
    if (move.end) return paragraph(tellMatch(naming, match), t('tutorial.done'));
    const stored = goal.kind === 'store' && game.ring.ownStore;
    const landed = stored ? t('tutorial.stored') : tellLanding(words, game, move);
    if (goal.kind !== 'sow') return paragraph(tellMatch(naming, match), landed);
    return paragraph(tellDirection(words, game), t('tutorial.sown'), landed);
  };
  return {
    naming,
    match,
    prompt: t(task, { seeds: goal.kind === 'capture' ? goal.seeds : seedsToWin(start) }),
    marks,
    judge(pit): Verdict {
      const move = match.play(pit);
      const miss = tellMiss(words, game, goal, move);
      if (!miss)
        return { tone: 'right', lead: t('tutorial.right'), text: tellSuccess(move), marks };
      // A remark names the very rule that the move fell foul of.
      const why = paragraph(...tellRemarks(words, move)) || miss;
      const text = paragraph(tellLanding(words, game, move), why);
      return { tone: 'wrong', lead: t('tutorial.wrong'), text, marks };
    },
  };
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
  const steps = CONTENT[game.id].tutorial;
  const step = steps[number - 1];
  const firstGame = {
    game: game.id,
    opponent: 'ladder',
    seeds: game.defaultSeeds,
    first: 'south',
    ...allRules(game, {}),
    save: 'no',
  };
  const last = number === steps.length;
  const next = { id: 'next', key: 'n', label: t(last ? 'tutorial.play' : 'tutorial.next') };
  const here = { ...next, path: tutorialPath(game, number), swaps: true };
  const onward: Record<Verdict['tone'], Action> = {
    // It is there from the start, so that the second half of a double click does nothing.
    open: { ...here, why: t('tutorial.move-first') },
    wrong: { ...here, label: t('tutorial.again'), classes: 'primary' },
    right: last
      ? { ...next, path: '/games', post: firstGame, classes: 'primary' }
      : { ...here, path: tutorialPath(game, number + 1), classes: 'primary' },
  };
  return exerciseView(exerciseOf(words, game, step), pit, (verdict) => ({
    headline: t(step.idea),
    aside: t('tutorial.progress', { game: t(`game.${game.id}`), number, total: steps.length }),
    form: { method: 'get', path: `/tutorial/${game.id}`, fields: { step: number } },
    actions: [
      { id: 'rules', label: t('tutorial.rules'), path: `/help/${game.id}` },
      onward[verdict?.tone ?? 'open'],
    ],
  }));
}
