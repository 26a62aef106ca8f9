/** Outside Toguz Kumalak there is no one way to name pits. Only playing a game shows which it uses. */

import type { Game } from '../rules/game.ts';
import { moveNumbers } from '../rules/line.ts';
import { Match } from '../rules/match.ts';
import { letterOf } from '../rules/notation.ts';
import { NORTH } from '../rules/position.ts';
import type { Setup } from '../rules/setup.ts';
import { type Item, movesOf, type PitNames, type Token } from './dialect.ts';
import { withStore, withTaken } from './dialects/playok.ts';
import { movesOfTurn } from './dialects/turns.ts';
import { playWritten, styleOf } from './moves.ts';
import { recordError } from './record.ts';

/** A pit of one row, by its number or letter, or a move of PlayStrategy's. */
const usualIn = ({ rowLength }: Game): RegExp =>
  new RegExp(`^(?:[1-${rowLength}a-${letterOf(NORTH, rowLength)}]|[a-i][12][a-i][12])$`, 'i');

/** The ways that a game may be named, in the order that settles which of them explains a fault. */
function choicesFor({ ring }: Game, { notation, text }: Token<'move'>): (PitNames | undefined)[] {
  if (notation.style !== 'digits') return ring.ownStore ? [undefined] : [undefined, 'round'];
  if (ring.ownStore) return [undefined, 'round'];
  return text.length === 2 ? ['pairs', 'round'] : [undefined, 'round'];
}

/** How many of the moves can be played. Those after the game's end do not count against it. */
function reach(setup: Setup, moves: readonly Token<'move'>[], names: PitNames | undefined): number {
  const match = new Match(setup);
  const stop = moves.findIndex(
    (move) =>
      !match.over &&
      ((names === 'pairs' && move.text.length < 2) || playWritten(match, { ...move, names })),
  );
  return stop < 0 ? moves.length : stop;
}

/** The way of naming that goes furthest. Throws if the whole game is legal in two. */
function namesIn(body: readonly Item[], setup: Setup): PitNames | undefined {
  if (setup.game.twoDigitMoves) return undefined;
  const all = movesOf(body);
  const usual = usualIn(setup.game);
  if (all.every(({ text }) => usual.test(text))) return undefined;
  const style = styleOf(all);
  const moves = all.filter(({ notation }) => notation.style === style);
  const choices = choicesFor(setup.game, moves[0]);
  const [first, second = -1] = choices.map((names) => reach(setup, moves, names));
  if (choices[0] && first === moves.length && second === first) {
    throw recordError(moves[0], { code: 'record.pair-or-pit', text: moves[0].text });
  }
  return choices[second > first ? 1 : 0];
}

function named(body: readonly Item[], names: PitNames | undefined, game: Game): Item[] {
  const items: Item[] = [];
  for (const item of body) {
    const last = items.at(-1);
    if (item.kind !== 'aside') items.push(item.kind === 'move' ? { ...item, names } : item);
    else if (names === 'pairs' && last?.kind === 'move' && /^\d{1,3}$/.test(item.text)) {
      items[items.length - 1] = { ...last, notation: withStore, mark: item.text };
    } else {
      // Alone in its brackets, `3-6` may be the score so far.
      const turns = game.ring.ownStore && item.body.length > 1;
      const inner = item.body.flatMap((each) => (turns && movesOfTurn(each)) || each);
      items.push({ ...item, body: named(inner, names, game) });
    }
  }
  return items;
}

/** Brackets after moves hold the store, or else the seeds just taken, if that reads further. */
function withBrackets(body: Item[], setup: Setup, names: PitNames | undefined): Item[] {
  const isBracketed = (item: Item): item is Token<'move'> =>
    item.kind === 'move' && item.notation === withStore;
  if (!body.some(isBracketed)) return body;
  const taken = body.map((item) => (isBracketed(item) ? { ...item, notation: withTaken } : item));
  const far = reach(setup, movesOf(taken), names);
  return reach(setup, movesOf(body).slice(0, far), names) < far ? taken : body;
}

/** Hyphens join turns, unless they join each whole move number, as in `2-5, 5-2-4`. */
function withRounds(body: Item[], setup: Setup): Item[] {
  const moves = movesOf(body);
  if (!moves.some(({ joined }) => joined)) return body;
  const apart = body.map((item) => (item.kind === 'move' ? { ...item, joined: false } : item));
  const match = new Match(setup);
  for (const move of movesOf(apart)) if (playWritten(match, move)) break;
  const numbers = moveNumbers(match.moves);
  const fits = numbers.every((number, ply) => !moves[ply].joined === (number !== numbers[ply - 1]));
  return fits && numbers.some((number, ply) => number > 1 && moves[ply].joined) ? apart : body;
}

/** A game's moves and variations, each marked with how its pit is named. */
export function withPitNames(body: Item[], setup: Setup): Item[] {
  const names = namesIn(body, setup);
  const changes = names || movesOf(body)[0]?.names || setup.game.ring.ownStore;
  const marked = changes ? named(body, names, setup.game) : body;
  return withBrackets(withRounds(marked, setup), setup, names);
}
