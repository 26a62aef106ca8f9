/** A title such as `Oware, club night` names its game. */

import { gameById, gameByName } from '../../games/games.ts';
import type { Game, GameId } from '../../rules/game.ts';
import { type Draft, movesOf } from '../dialect.ts';
import { given, imply } from '../tags.ts';
import { CLAUSE_END, headingOf, versusIn } from './phrases.ts';

const MOST_WORDS = 3;
/** The whole family of games, and a first name. They name a game only where they stand alone. */
const VAGUE = /^(?:mancala|ayo)$/i;

/** With any case ending, as in «турнир по калаху». */
const IN_CYRILLIC: Record<GameId, RegExp> = {
  kalah: /^калах\p{L}{0,3}$/iu,
  oware: /^оваре\p{L}{0,3}$/iu,
  'cross-wari': /^кросс вари\p{L}{0,3}$/iu,
  'vai-lung-thlan': /^вай лунг тлан\p{L}{0,3}$/iu,
  'toguz-kumalak': /^то[гғ]ыз ?[кқ][уұ]мала[кқ]\p{L}{0,3}$/iu,
};

function gameCalled(name: string): Game | undefined {
  const [id] = Object.entries(IN_CYRILLIC).find(([, pattern]) => pattern.test(name)) ?? [];
  return id ? gameById(id) : gameByName(name);
}

/** Longer names come first, so that Cross-Wari is not also Wari. */
function* gamesIn(clause: string): Generator<Game> {
  const words = clause.match(/[\p{L}\p{M}]+/gu) ?? [];
  for (let at = 0; at < words.length; at++) {
    for (let length = Math.min(MOST_WORDS, words.length - at); length > 0; length--) {
      const name = words.slice(at, at + length).join(' ');
      const game = words.length > 1 && VAGUE.test(name) ? undefined : gameCalled(name);
      if (!game) continue;
      yield game;
      at += length - 1;
      break;
    }
  }
}

/** Names the game of a draft that has none, if its heading speaks of just one. */
export function nameGame(draft: Draft): void {
  // PlayStrategy's rules are settled by then, from the game that was chosen.
  if (given(draft, 'Variant') || movesOf(draft.body)[0]?.notation.style === 'squares') return;
  const lines = [...headingOf(draft).slice(0, 3), given(draft, 'Event')];
  const clauses = lines.flatMap((line) => line?.text.slice(0, 200).split(CLAUSE_END) ?? []);
  const games = new Set(
    clauses.flatMap((clause) => (versusIn(clause) ? [] : [...gamesIn(clause)])),
  );
  if (games.size === 1) imply(draft, 'Variant', [...games][0].variant);
}
