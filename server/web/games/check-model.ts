import { GAME_IDS, parseSetup } from '../../games/games.ts';
import { tagOf } from '../../records/record.ts';
import { shorten } from '../../rules/errors.ts';
import type { GameId } from '../../rules/game.ts';
import { moveNumbers } from '../../rules/line.ts';
import { Match, STATUSES, type Status } from '../../rules/match.ts';
import { type Details, LONGEST_DETAIL } from '../../services/games/details.ts';
import type { TypedGame } from '../../services/imports/imports.ts';
import { HEADING_TAGS, LONGEST_SHOWN } from '../../store/tables/notes.ts';
import type { Words } from '../../words/words.ts';
import { type BoardView, boardView } from '../board/board.ts';
import { moveText } from '../board/moves.ts';
import { sidesNaming } from '../board/naming.ts';
import { type Choice, choice } from '../http/forms.ts';
import type { TypedTable } from '../tournaments/table-games.ts';
import { daysIn, eventsIn, namesIn } from './pieces.ts';

interface Blank {
  readonly name: string;
  readonly label: string;
  readonly value: string;
  readonly pieces: readonly string[];
}

export interface CheckView {
  readonly record: string;
  readonly game: GameId;
  readonly games: readonly GameId[];
  readonly message: string | undefined;
  readonly table?: TypedTable;
  readonly board: BoardView;
  readonly summary: string;
  /** For each move number, South's moves and North's. */
  readonly rows: readonly (readonly string[])[];
  readonly lines: readonly string[];
  readonly blanks: readonly Blank[];
  readonly longest: number;
  /** A win, with `%` for the name, so that the page can follow the names as they are typed. */
  readonly won: string;
  /** A sentence, if the rules have ended the game. */
  readonly result: Choice | string;
}

const LINES_SHOWN = 12;

function rowsOf({ game, moves }: Match): string[][] {
  const rows: string[][] = [];
  moveNumbers(moves).forEach((number, ply) => {
    rows[number - 1] ??= ['', ''];
    rows[number - 1][moves[ply].side] += `${moveText(game, moves[ply])} `;
  });
  return rows;
}

/** `details` is what the form holds so far. Where it says nothing, a field has what was read. */
export function checkView(
  language: Words,
  typed: TypedGame,
  details: Details,
  message?: string,
): CheckView {
  const match = new Match(parseSetup(typed.setup), typed.game.moves);
  const naming = sidesNaming(language, match.game);
  const { t, tell } = naming.words;
  const notes = { tags: JSON.parse(typed.notes.tags) };
  const lines = (typed.typed ?? [])
    .filter((line) => /[\p{L}\d]/u.test(line))
    .slice(0, LINES_SHOWN)
    .map((line) => shorten(line.trim(), LONGEST_DETAIL));
  const known = ['South', 'North'].flatMap((name) => tagOf(notes, name) ?? []);
  // Two names that were read are offered too, since they may stand the wrong way round.
  const names = known.length === 2 ? known : [...new Set([...known, ...namesIn(lines)])];
  const blanks = {
    south: { label: t('side.south'), pieces: names },
    north: { label: t('side.north'), pieces: names },
    event: { label: t('details.event'), pieces: eventsIn(lines, tagOf(notes, 'Event')) },
    date: { label: t('details.date'), pieces: daysIn(lines) },
  };
  const filled = Object.fromEntries(
    HEADING_TAGS.map(([name, tag]) => [name, details[name] ?? tagOf(notes, tag) ?? '']),
  );
  const tellStatus = (status: Status): string => {
    if (status === 'playing') return t('outcome.playing');
    if (status === 'draw') return t('details.draw');
    const name = shorten(filled[status].trim(), LONGEST_SHOWN) || t(`side.${status}`);
    return t('details.won', { name });
  };
  const { status, notice } = typed.game;
  const rows = rowsOf(match);
  return {
    record: typed.text,
    game: match.game.id,
    games: GAME_IDS,
    message,
    board: boardView(naming, match),
    summary: [
      t('check.moves', { moves: rows.length }),
      ...notice.filter(({ code }) => code !== 'notice.imported').map(tell),
    ].join(' '),
    rows,
    lines,
    blanks: HEADING_TAGS.map(([name]) => ({
      name,
      ...blanks[name],
      value: filled[name],
    })),
    longest: LONGEST_DETAIL,
    won: t('details.won', { name: '%' }),
    result: match.over
      ? `${t('result.sentence', { result: tellStatus(status) })} ${t('details.played-out')}`
      : choice('result', t('games.result'), details.result ?? status, STATUSES, tellStatus),
  };
}
