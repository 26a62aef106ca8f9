import type { Game } from '../../rules/game.ts';
import type { Visitor } from '../../services/players/visitor.ts';
import type { Services } from '../../services/services.ts';
import type { Words } from '../../words/words.ts';
import { type Item, pathWith } from '../http/forms.ts';
import { MISTAKES } from '../puzzles/mistake.ts';
import { stepPath } from './addresses.ts';
import { iconOf, nameOf } from './steps.ts';

/** What there is to do today: the daily puzzle with its streak, what is due, and the next lesson. */
export function todayOf(words: Words, services: Services, visitor: Visitor, game: Game): Item[] {
  const { t } = words;
  const { puzzles, practice, course } = services;
  const [done, days] = [puzzles.solvedToday(visitor), puzzles.streak(visitor)];
  const due = practice.due(visitor).length;
  const { next, page } = course.pathPosition(visitor, game);
  const items: (Item | false | undefined)[] = [
    game.puzzles && {
      id: 'daily',
      icon: days > 0 ? 'flame' : 'calendar',
      label: t(done ? 'puzzle.daily-solved' : 'puzzle.daily'),
      detail: days > 0 ? t('puzzle.streak', { days }) : t('today.start-streak'),
      path: pathWith('/puzzles/daily', { game: game.id }),
      done,
    },
    due > 0 && {
      id: 'due',
      icon: 'repeat',
      label: t('course.due', { count: due }),
      path: MISTAKES,
    },
    next && {
      id: 'continue',
      icon: iconOf(next),
      label: nameOf(words, next),
      detail: t(page ? 'course.continue' : 'course.next-lesson'),
      path: pathWith(stepPath(game, next), { step: page }),
    },
  ];
  return items.flatMap((item) => item || []);
}
