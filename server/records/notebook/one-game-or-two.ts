/** Where moves have no numbers, only titles, blank lines and the rules show where a game ends. */

import { endingOf } from '../../rules/ending.ts';
import type { Game } from '../../rules/game.ts';
import { Match } from '../../rules/match.ts';
import { formatPosition, letterOf } from '../../rules/notation.ts';
import type { Position } from '../../rules/position.ts';
import { type Draft, type Item, movesOf, type Token } from '../dialect.ts';
import { letters } from '../dialects/ogn.ts';
import { arePlayable, playWritten } from '../moves.ts';
import { withPitNames } from '../pit-names.ts';
import { readPosition } from '../position.ts';
import { orRefusal } from '../record.ts';
import { isSetupTag, setupOf } from '../setup.ts';
import { titleOf } from './heading.ts';
import { verdictIn } from './verdict.ts';

/** Fewer moves are not taken for a game of their own. */
const SHORTEST_GAME = 4;
/** So many moves are not legal from the start by chance. */
const SURE_GAME = 20;

/** A game under a bare title has the rules that were named for the one above. */
export const rulesOf = ({ tags }: Draft): Draft['tags'] =>
  new Map([...tags].filter(([key, { text }]) => !/fen|board/.test(key) && isSetupTag(key, text)));

/**
 * Of the `lines` between a game and the `next` one's first token, takes those that head the second:
 * all after a blank line, or else the last if games have titles here.
 */
export function takeTitle(lines: Token<'words'>[], above: Draft, next: Token): Token<'words'>[] {
  // `Ann won` with a blank line under it closes a game, even if it has one above it too.
  const [first, second = next] = lines;
  const closing = first && second.apart && verdictIn(first.text, above.vocabulary);
  const apart = lines.findIndex((words, index) => words.apart && !(closing && index === 0));
  if (apart >= 0) return lines.splice(apart);
  return titleOf(above) && !next.apart ? lines.splice(-1) : [];
}

/** `Round` of `Round 2: Reds v Blues`. */
const series = (title = ''): string | undefined => /^(\D+)\d/.exec(title)?.[1];

/** True if the layout alone shows that `move`, under `lines` of words, begins another game. */
export function beginsUnderTitle(lines: Token<'words'>[], move: Token, above: Draft): boolean {
  if (above.numbered || above.headed) return false;
  const [title] = takeTitle([...lines], above, move);
  if (above.result) return move.apart || title !== undefined;
  return series(title?.text) !== undefined && series(title?.text) === series(titleOf(above));
}

/** Ends the last of `games`, and begins the next with these items. */
function begin(games: Draft[], body: Item[], { line, at }: Item): Draft {
  const above = games[games.length - 1];
  games.push({ ...above, line, tags: rulesOf(above), body, position: undefined, fault: undefined });
  Object.assign(above, { result: undefined, last: undefined, end: at });
  return games[games.length - 1];
}

/** The one pit that leads to a position. Programs differ on what a game's last one looks like. */
function pitTo(match: Match, wanted: Position): number | undefined {
  const moves = match.legalPits().map((pit) => match.trying(pit, (move) => move));
  const exact = moves.find(({ after }) => formatPosition(after) === formatPosition(wanted));
  const ends = endingOf(wanted, match.game.ring, match.rules) ? moves.filter(({ end }) => end) : [];
  return exact?.pit ?? (ends.length === 1 ? ends[0].pit : undefined);
}

/** Positions are one game for as long as each follows from the last by a legal move. */
function splitPositions(draft: Draft, chosen: Game | undefined): Draft[] {
  const games: Draft[] = [{ ...draft, position: undefined, body: [] }];
  let [game] = games;
  let match: Match | undefined = new Match(setupOf(game, chosen));
  const kind = match.game;
  for (const item of [draft.position ?? [], draft.body].flat().sort((a, b) => a.at - b.at)) {
    const next = item.kind === 'position' && orRefusal(() => readPosition(kind, item.text));
    const pit = match && next && !(next instanceof Error) && pitTo(match, next);
    if (item.kind !== 'position') game.body.push(item);
    else if (match && pit) {
      const text = letterOf(match.play(pit).side, pit);
      game.body.push({ ...item, kind: 'move', notation: letters, text });
    } else {
      if (item !== draft.position) game = begin(games, [], item);
      game.position = item;
      const setup = orRefusal(() => setupOf(game, chosen));
      match = setup instanceof Error ? undefined : new Match(setup);
    }
  }
  return games;
}

const isSetOff = (item: Item, before: Item | undefined): boolean =>
  item.kind === 'move' && (item.apart || before?.kind === 'words');

/** The first moves from here, up to any that are set off by a blank line or by words. */
function paragraphAt(body: readonly Item[], at: number): Token<'move'>[] {
  const ahead = body.slice(at, at + 3 * SURE_GAME);
  const end = ahead.findIndex((item, index) => index > 0 && isSetOff(item, ahead[index - 1]));
  return movesOf(end < 0 ? ahead : ahead.slice(0, end));
}

function splitMoves(draft: Draft, chosen: Game | undefined): Draft[] {
  const games: Draft[] = [{ ...draft, body: [] }];
  let [game] = games;
  let [match, stuck, above] = [new Match(setupOf(draft, chosen)), false, 0];
  const start = new Match(setupOf({ ...draft, tags: rulesOf(draft), position: undefined }, chosen));
  const body = withPitNames(draft.body, match.setup);
  for (const [at, item] of body.entries()) {
    const ended = match.over || stuck;
    const setOff = isSetOff(item, body[at - 1]) && match.moves.length >= SHORTEST_GAME;
    const moves =
      item.kind === 'move' && item.line > above && (ended || setOff) ? paragraphAt(body, at) : [];
    if (moves.length >= SHORTEST_GAME) {
      const lines = game.body.slice(game.body.findLastIndex(({ kind }) => kind !== 'words') + 1);
      const title = takeTitle(lines as Token<'words'>[], draft, moves[0]);
      const [long, fresh] = [moves.length >= SURE_GAME, arePlayable(start, moves)];
      const signs = [long, fresh, ended ? title[0] : title[0]?.apart].filter(Boolean).length;
      if (!ended && arePlayable(match, moves)) {
        if (fresh && (title[0] || moves[0].apart))
          game.fault ??= { ...item, fact: { code: 'record.one-game-or-two', above } };
      } else if (signs > 1 && (ended || fresh)) {
        game = begin(games, game.body.splice(game.body.length - title.length), title[0] ?? item);
        [match, stuck] = [new Match(start.setup), false];
      }
    }
    game.body.push(item);
    if (item.kind === 'move') [stuck, above] = [ended || !!playWritten(match, item), item.line];
  }
  return games;
}

/** The games that a draft holds by the rules. One that could end in two places gets a fault. */
export function splitGames(draft: Draft, chosen: Game | undefined): Draft[] {
  const moves = movesOf(draft.body);
  // Digits among letters are move numbers too.
  const numbered = draft.numbered || new Set(moves.map(({ notation }) => notation.style)).size > 1;
  const whole =
    numbered ||
    draft.headed ||
    draft.fault ||
    draft.columns ||
    moves[0]?.line === moves.at(-1)?.line;
  const positions = draft.body.some(({ kind }) => kind === 'position');
  if (whole && !positions) return [draft];
  const games = (positions ? splitPositions : splitMoves)(draft, chosen);
  return games.map((game) => ({ ...game, moves: movesOf(game.body).length }));
}
