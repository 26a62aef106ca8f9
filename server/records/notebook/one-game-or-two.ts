/** Where moves have no numbers, only titles, blank lines and the rules show where a game ends. */
import type { Game } from '../../rules/game.ts';
import { Match } from '../../rules/match.ts';
import { type Draft, type Item, movesOf, type Token } from '../dialect.ts';
import { playWritten } from '../moves.ts';
import { withPitNames } from '../pit-names.ts';
import { isSetupTag, setupOf } from '../setup.ts';
import { takeTitle, titleOf } from './titles.ts';

/** Fewer moves are not taken for a game of their own. */
const SHORTEST_GAME = 4;
/** So many moves are not legal from the start by chance. */
const SURE_GAME = 20;

/** A game under a bare title has the rules that were named for the one above. */
export const rulesOf = ({ tags }: Draft): Draft['tags'] =>
  new Map([...tags].filter(([key, { text }]) => !/fen|board/.test(key) && isSetupTag(key, text)));

/** `Round` of `Round 2: Reds v Blues`. */
const series = (title: Token<'words'> | undefined): string | undefined =>
  title && /^(\D+)\d/.exec(title.text)?.[1];

/** True if the layout alone shows that `move`, under `lines` of words, begins another game. */
export function beginsUnderTitle(lines: Token<'words'>[], move: Token, above: Draft): boolean {
  if (above.numbered || above.headed) return false;
  const [title] = takeTitle([...lines], above, move);
  if (above.result) return move.apart || title !== undefined;
  return series(title) !== undefined && series(title) === series(titleOf(above));
}

/** Moves from the start of a line, and the lines of words above them. */
interface Run {
  /** The place of its first move in the body. */
  readonly at: number;
  readonly words: Token<'words'>[];
  readonly moves: Token<'move'>[];
}

function turnsOf(body: readonly Item[]): Run[] {
  const runs: Run[] = [];
  let words: Token<'words'>[] = [];
  body.forEach((item, at) => {
    if (item.kind === 'move') {
      if (item.line !== runs.at(-1)?.moves[0].line) runs.push({ at, words, moves: [] });
      runs[runs.length - 1].moves.push(item);
    }
    if (item.kind === 'words') words.push(item);
    else words = [];
  });
  return runs;
}

const isSetOff = ({ words, moves }: Run): boolean => words.length > 0 || moves[0].apart;

/** A run that is set off goes on to the next that is. */
function paragraphAt(runs: readonly Run[], first: number): Token<'move'>[] {
  let end = first + 1;
  if (isSetOff(runs[first])) while (end < runs.length && !isSetOff(runs[end])) end++;
  return runs.slice(first, end).flatMap(({ moves }) => moves);
}

/** Plays moves until the game is over, and says whether all of those were legal. */
const playOn = (match: Match, moves: readonly Token<'move'>[]): boolean =>
  moves.every((move) => match.over || !playWritten(match, move));

function fits(match: Match, moves: readonly Token<'move'>[]): boolean {
  const ply = match.moves.length;
  const legal = playOn(match, moves);
  match.rewind(ply);
  return legal;
}

/** The games that a draft holds by the rules. One that could end in two places gets a fault. */
export function splitGames(draft: Draft, chosen: Game | undefined): Draft[] {
  const { numbered, headed, fault, result, columns } = draft;
  if (numbered || headed || fault || columns) return [draft];
  // Digits among letters are move numbers too.
  const styles = new Set(movesOf(draft.body).map(({ notation }) => notation.style));
  if (turnsOf(draft.body).length < 2 || styles.size > 1) return [draft];
  const setup = setupOf(draft, chosen);
  const body = withPitNames(draft.body, setup);
  const runs = turnsOf(body);
  const empty: Draft = { line: draft.line, tags: rulesOf(draft), body: [], moves: 0 };
  const start = new Match(setupOf(empty, chosen));
  const games: { at: number; head: Draft }[] = [{ at: 0, head: { ...draft } }];
  let match = new Match(setup);
  let stuck = false;

  runs.forEach((run, index) => {
    const ended = match.over || stuck;
    const moves = index > 0 && (ended || isSetOff(run)) ? paragraphAt(runs, index) : [];
    if (moves.length >= SHORTEST_GAME && (ended || match.moves.length >= SHORTEST_GAME)) {
      const [{ line, apart }] = moves;
      const title = takeTitle(run.words, draft, moves[0]);
      const [titled, long, fresh] = [
        title.length > 0,
        moves.length >= SURE_GAME,
        fits(start, moves),
      ];
      if (!ended && fresh && (titled || apart) && fits(match, moves)) {
        games[games.length - 1].head.fault ??= { line, fact: { code: 'record.one-game-or-two' } };
      } else if (
        ended
          ? (titled && (long || fresh)) || (long && fresh)
          : fresh && (long || title[0]?.apart) && !fits(match, moves)
      ) {
        const head = { ...empty, line: title[0]?.line ?? line, tags: rulesOf(draft) };
        games.push({ at: run.at - title.length, head });
        [match, stuck] = [new Match(start.setup), false];
      }
    }
    stuck ||= !playOn(match, run.moves);
  });

  return games.map(({ at, head }, index) => {
    const next = games[index + 1];
    const own = body.slice(at, next?.at);
    const ending = next
      ? { result: undefined, last: undefined, end: body[next.at].at }
      : { result, last: draft.last, end: draft.end };
    return { ...head, ...ending, body: own, moves: movesOf(own).length };
  });
}
