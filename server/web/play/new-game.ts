import { rungOfLevel } from '../../engine/levels/ladder.ts';
import { GAMES } from '../../games/games.ts';
import type { Game } from '../../rules/game.ts';
import { HOUSE_RULES } from '../../rules/house-rules.ts';
import { SIDE_IDS, SIDES } from '../../rules/position.ts';
import { hasToKeep } from '../../services/games/history.ts';
import { isBetweenFriends } from '../../services/games/saved-game.ts';
import { preferencesOf, type Visitor } from '../../services/players/visitor.ts';
import type { Services } from '../../services/services.ts';
import type { GameChoices } from '../../store/tables/preferences.ts';
import { OPPONENTS, type StoredGame } from '../../store/tables/stored-game.ts';
import type { Words } from '../../words/words.ts';
import { namingOf } from '../board/naming.ts';
import { ruleChoices } from '../board/rules.ts';
import { type Choice, choice } from '../http/forms.ts';
import { seedsOf } from './heading.ts';

/** Two people whose names and score the next game can keep. */
interface Friends {
  /** The id of their last game. */
  readonly after: string;
  /** That game is the one on the board, which says whether there is anything to keep yet. */
  readonly shown: boolean;
  readonly names: readonly string[];
}

/** One game in the picker, with the settings that it would start with. */
export interface Pick {
  readonly game: Game;
  readonly chosen: boolean;
  /** The player has a game of this kind to go back to. */
  readonly unfinished: boolean;
  readonly opponent: Choice;
  /** Under each opponent's name, where it or the player stands on the ladder. */
  readonly rungs: Readonly<Record<string, string | undefined>>;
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

/** The game on the board has its own settings, and each other kind the player's saved ones. */
export function picksFor(
  language: Words,
  services: Services,
  visitor: Visitor,
  shown: StoredGame,
): Pick[] {
  const usual = shown.opponent === 'ladder' ? 'ladder' : 'medium';
  return GAMES.map((game) => {
    const words = language.at(game);
    const { t } = words;
    const chosen = game === shown.setup.game;
    const choices = (chosen && choicesOf(shown)) || (preferencesOf(visitor).games[game.id] ?? {});
    const { opponent = usual, seeds = game.defaultSeeds, first = 'south' } = choices;
    const latest = services.games.latest(visitor, game.id);
    const last = [shown, latest].find((each) => each && isBetweenFriends(each));
    const carries = last && (last === shown || hasToKeep(last, services.history.series(last)));
    return {
      game,
      chosen,
      unfinished: Boolean(latest && latest.id !== shown.id && (latest.listed || latest.series)),
      opponent: choice('opponent', t('new.opponent'), opponent, OPPONENTS, (each) =>
        t(`opponent.${each}`),
      ),
      rungs: Object.fromEntries(
        OPPONENTS.map((each) => {
          const rung =
            each === 'ladder' ? services.history.rung(visitor, game.id) : rungOfLevel(game, each);
          return [
            each,
            rung ? t(each === 'ladder' ? 'name.rung' : 'new.level-rung', { rung }) : undefined,
          ];
        }),
      ),
      seeds:
        game.seedChoices.length > 1
          ? choice('seeds', t('new.seeds'), seeds, game.seedChoices, String)
          : undefined,
      first: choice('first', t('new.first'), first, SIDE_IDS, (side) => t(`new.first-${side}`)),
      players: SIDES.map((side) => t('name.player', { number: side + 1 })),
      friends: carries
        ? { after: last.id, shown: last === shown, names: namingOf(words, last).names }
        : undefined,
      houseRules: ruleChoices(words, game.houseRules, choices),
      unusual: game.houseRules.some(
        (field) => choices[field] && choices[field] !== HOUSE_RULES[field][0],
      ),
    };
  });
}
