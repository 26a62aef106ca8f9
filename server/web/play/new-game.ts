import type { Play } from '../../play/play.ts';
import { preferencesOf, type Visitor } from '../../play/visitor.ts';
import type { Game } from '../../rules/game.ts';
import { GAMES } from '../../rules/games.ts';
import { HOUSE_RULES } from '../../rules/house-rules.ts';
import { SIDE_IDS } from '../../rules/position.ts';
import { OPPONENTS, type StoredGame } from '../../store/stored-game.ts';
import type { Words } from '../../words/words.ts';
import { ruleChoices } from '../board/rules.ts';
import { type Choice, choice } from '../forms.ts';
import type { PlayView } from './model.ts';

declare module '../views.ts' {
  interface Views {
    'play/page': PlayView & { readonly picks: readonly Pick[] };
    'play/new-game': { readonly picks: readonly Pick[] };
    'parts/small-board': { readonly game: Game };
  }
}

/** One game in the picker, with the settings that it would start with. */
export interface Pick {
  readonly game: Game;
  readonly chosen: boolean;
  /** The player has a game of this kind to go back to. */
  readonly unfinished: boolean;
  readonly opponent: Choice;
  readonly folded: readonly Choice[];
  /** Something among the folded choices is not the default. */
  readonly unusual: boolean;
}

export function picksFor(words: Words, play: Play, visitor: Visitor, shown: StoredGame): Pick[] {
  const { t } = words;
  const usual = shown.opponent === 'ladder' ? 'ladder' : 'medium';
  return GAMES.map((game) => {
    const saved = preferencesOf(visitor).games[game.id] ?? {};
    const { opponent = usual, seeds = game.defaultSeeds, first = 'south' } = saved;
    const rung = play.history.rung(visitor, game.id);
    const latest = play.games.latest(visitor, game.id);
    const folded = [
      choice('first', t('new.first'), first, SIDE_IDS, (side) => t(`new.first-${side}`)),
      choice('seeds', t('new.seeds'), seeds, game.seedChoices, String),
      ...ruleChoices(words, game.houseRules, saved),
    ];
    return {
      game,
      chosen: game === shown.setup.game,
      unfinished: Boolean(latest?.listed && latest.id !== shown.id),
      opponent: choice('opponent', t('new.opponent'), opponent, OPPONENTS, (each) =>
        each === 'ladder' ? t('new.ladder', { rung }) : t(`opponent.${each}`),
      ),
      folded: folded.filter(({ options }) => options.length > 1),
      unusual:
        first !== 'south' ||
        seeds !== game.defaultSeeds ||
        game.houseRules.some((field) => saved[field] && saved[field] !== HOUSE_RULES[field][0]),
    };
  });
}
