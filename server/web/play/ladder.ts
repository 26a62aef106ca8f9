import { rungOfLevel } from '../../engine/levels/ladder.ts';
import type { Game } from '../../rules/game.ts';
import { OPPONENTS } from '../../store/tables/stored-game.ts';
import type { Words } from '../../words/words.ts';
import { ANIMALS, type Animal, animalAt } from '../board/animals.ts';
import { standardGame } from '../course/addresses.ts';
import { type Action, gameTabs, pathWith, type Tab } from '../http/forms.ts';

/** The whole ladder in one line, with the player on it. */
export interface Climb {
  readonly animals: readonly Animal[];
  readonly rung: number;
  /** How the last game moved the player, if it did. */
  readonly way: 'up' | 'down' | '';
  readonly label: string;
  readonly path: string;
}

export interface LadderView {
  readonly tabs: readonly Tab[];
  readonly here: number;
  readonly next: Animal;
  readonly play: Action;
  /** From the top. */
  readonly rungs: readonly {
    readonly rung: number;
    readonly animal: Animal;
    /** The names of the levels that stand beside it. */
    readonly levels: readonly string[];
  }[];
}

export const ladderPath = ({ id }: Pick<Game, 'id'>): string => pathWith('/ladder', { game: id });

export const climbOf = ({ t }: Words, game: Game, rung: number, climbed = 0): Climb => ({
  animals: ANIMALS,
  rung,
  way: climbed > 0 ? 'up' : climbed < 0 ? 'down' : '',
  label: t('ladder.standing', { rung, rungs: ANIMALS.length }),
  path: ladderPath(game),
});

export function ladderView(words: Words, game: Game, here: number): LadderView {
  const { t } = words;
  const label = t('course.rung', { rung: here });
  return {
    tabs: gameTabs(words, game.id, (id) => ladderPath({ id })),
    here,
    next: animalAt(here),
    play: { id: 'rung', label, classes: 'primary', ...standardGame(game, 'ladder') },
    rungs: ANIMALS.map((animal, index) => ({
      rung: index + 1,
      animal,
      levels: OPPONENTS.filter((level) => rungOfLevel(game, level) === index + 1).map((level) =>
        t(`opponent.${level}`),
      ),
    })).reverse(),
  };
}
