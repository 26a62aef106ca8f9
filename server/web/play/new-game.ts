import type { Game } from '../../rules/game.ts';
import { type AskedRules, forEachRule, HOUSE_RULES } from '../../rules/house-rules.ts';
import { SIDE_IDS, SIDES } from '../../rules/position.ts';
import { hasToKeep } from '../../services/games/history.ts';
import { isBetweenFriends } from '../../services/games/saved-game.ts';
import { preferencesOf, type Visitor } from '../../services/players/visitor.ts';
import type { Services } from '../../services/services.ts';
import type { GameChoices } from '../../store/tables/preferences.ts';
import type { Opponent, StoredGame } from '../../store/tables/stored-game.ts';
import type { Words } from '../../words/words.ts';
import { type Animal, animalAt, animalOf } from '../board/animals.ts';
import { namingOf } from '../board/naming.ts';
import { ruleChoices } from '../board/rules.ts';
import { type Choice, choice, pathWith } from '../http/forms.ts';
import { cardOf, type GameCard } from './gallery.ts';
import { seedsOf } from './heading.ts';
import { ladderPath } from './ladder.ts';

export interface OwnRung {
  readonly number: number;
  readonly animal: Animal;
}

export const ownRung = (number: number): OwnRung => ({ number, animal: animalAt(number) });

/** Two people whose names and score the next game can keep. */
interface Friends {
  /** The id of their last game. */
  readonly after: string;
  /** That game is the one on the board, which says whether there is anything to keep yet. */
  readonly shown: boolean;
  readonly names: readonly string[];
}

/** A game, with the settings that it would start with. */
export interface NewGameView {
  readonly game: Game;
  readonly card: GameCard;
  readonly opponents: readonly {
    readonly value: Opponent;
    readonly chosen: boolean;
    readonly animal: Animal | undefined;
  }[];
  readonly rung: OwnRung;
  readonly ladder: string;
  /** Absent where the game has one count. */
  readonly seeds: Choice | undefined;
  readonly first: Choice;
  /** What the sides of `first` are called with two players who carry nothing over. */
  readonly players: readonly string[];
  readonly friends: Friends | undefined;
  readonly houseRules: readonly Choice[];
  /** A house rule is in force. */
  readonly unusual: boolean;
}

/** What a game was started with. One from a position or a record was not started from New game. */
function choicesOf(stored: StoredGame): GameChoices | undefined {
  const { origin, opponent, seat, setup } = stored;
  if (origin !== 'opening') return undefined;
  const first = setup.start.turn === seat ? 'south' : 'north';
  return { opponent, seeds: seedsOf(stored), first, ...setup.rules };
}

const pictured = ({ id }: Game, { options, ...choice }: Choice): Choice => ({
  ...choice,
  options: options.map((option) => ({
    ...option,
    picture: pathWith('/new/picture.svg', { game: id, field: choice.name, value: option.value }),
  })),
});

/** The levels from the gentlest, and then the other ways to play. */
const IN_ORDER: readonly Opponent[] = ['easy', 'medium', 'hard', 'expert', 'ladder', 'human'];

/** The game that is `shown` on the board has its own settings. Otherwise they are the saved ones, but for rules that are `asked` for. */
export function newGameView(
  language: Words,
  { games, history }: Services,
  visitor: Visitor,
  game: Game,
  { shown, asked = {} }: { readonly shown?: StoredGame; readonly asked?: AskedRules },
): NewGameView {
  const words = language.at(game);
  const { t } = words;
  const inHand = shown ?? games.latest(visitor);
  const usual = inHand?.opponent === 'ladder' ? 'ladder' : 'medium';
  const saved = (shown && choicesOf(shown)) ?? preferencesOf(visitor).games[game.id];
  const rules = forEachRule((field) => asked[field] ?? saved?.[field]);
  const { opponent = usual, seeds = game.defaultSeeds, first = 'south' } = saved ?? {};
  const last = [inHand, games.latest(visitor, game.id)].find(
    (each) => each && isBetweenFriends(each),
  );
  const carries = last && (last === shown || hasToKeep(last, history.series(last)));
  const otherSeeds = game.houseSeeds
    ? [
        choice('seeds', t('new.other-seeds'), seeds, game.houseSeeds, (count) =>
          t('play.seeds', { seeds: count }),
        ),
      ]
    : [];
  const card = cardOf(words, game, rules);
  return {
    game,
    card,
    opponents: IN_ORDER.map((value) => ({
      value,
      chosen: value === opponent,
      animal: animalOf(game, { opponent: value, rung: null }),
    })),
    rung: ownRung(history.rung(visitor, game.id)),
    ladder: ladderPath(game),
    seeds:
      game.seedChoices.length > 1
        ? choice('seeds', t('new.seeds'), seeds, game.seedChoices, String)
        : undefined,
    first: choice('first', t('new.first'), first, SIDE_IDS, (side) => t(`new.first-${side}`)),
    players: SIDES.map((side) => t('name.player', { number: side + 1 })),
    friends: carries
      ? { after: last.id, shown: last === shown, names: namingOf(words, last).names }
      : undefined,
    houseRules: [...ruleChoices(words, game.houseRules, rules), ...otherSeeds].map((each) =>
      game.choicePortraits ? pictured(game, each) : each,
    ),
    unusual:
      !game.seedChoices.includes(seeds) ||
      game.houseRules.some((field) => rules[field] && rules[field] !== HOUSE_RULES[field][0]),
  };
}
