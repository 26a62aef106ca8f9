import type { Game } from '../../rules/game.ts';
import { formatRules } from '../../rules/house-rules.ts';
import type { Match } from '../../rules/match.ts';
import { Board } from './board.ts';

/** Makes one for each game and set of house rules, when it is first asked for. */
export function forEachRuleSet<T>(make: (match: Match) => T): (match: Match) => T {
  const made = new WeakMap<Game, Map<string, T>>();
  return (match) => {
    const key = formatRules(match.setup.rules);
    const ofGame = made.get(match.game) ?? new Map<string, T>();
    if (!ofGame.has(key)) made.set(match.game, ofGame.set(key, make(match)));
    return ofGame.get(key) as T;
  };
}

const boards = forEachRuleSet(({ game, rules }) => new Board(game, rules));

/** This thread's board, set to the match's position. It is good until the next for the same rules is asked for. */
export const boardFor = (match: Match): Board => boards(match).load(match);
