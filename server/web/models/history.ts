import { count, OPPONENT_NAMES } from '../../play/names.ts';
import { dayOf, matchOf } from '../../play/saved-game.ts';
import { GAME_IDS } from '../../rules/game.ts';
import { gameById } from '../../rules/games.ts';
import { parseRules } from '../../rules/house-rules.ts';
import { type GameRow, OPPONENTS, type Outcome } from '../../store/games.ts';
import type { ResultRow } from '../../store/results.ts';
import { castOf } from './cast.ts';
import { ruleLabels } from './new-game.ts';
import { tellResult } from './note.ts';

const OUTCOME_NAMES: Record<Outcome, string> = {
  win: 'Won',
  loss: 'Lost',
  draw: 'Drawn',
  playing: 'Unfinished',
  decided: 'Two players, decided',
};

function titleOf({ game: id, rules }: { game: string; rules: string }): {
  game: string;
  rules: string;
} {
  const game = gameById(id);
  return { game: game.name, rules: ruleLabels(parseRules(rules)).join('. ') };
}

function entryOf(row: GameRow): object {
  const cast = castOf(row);
  const playing = row.status === 'playing';
  const help = [row.hinted && 'hints', row.undone && 'undo'].filter(Boolean).join(' and ');
  return {
    ...titleOf(row),
    id: row.id,
    playing,
    outcome: row.outcome,
    players:
      cast.you === undefined
        ? cast.names.join(' against ')
        : `against ${OPPONENT_NAMES[row.opponent]}`,
    result: playing ? 'Unfinished' : tellResult(cast, matchOf(row).position, row.resigned),
    length: count(row.moves.length, 'move'),
    day: dayOf(row),
    marks: [
      help && (row.outcome === 'win' || row.outcome === 'decided') && `with ${help}`,
      row.origin === 'import' && 'imported',
      row.origin === 'position' && 'from a set position',
    ].filter(Boolean),
  };
}

export function historyView(
  filter: Record<string, string | undefined>,
  page: number,
  { rows, more }: { rows: GameRow[]; more: boolean },
  totals: readonly ResultRow[],
): object {
  const given = Object.entries(filter).filter((entry): entry is [string, string] =>
    Boolean(entry[1]),
  );
  const link = (to: number): string =>
    `/games?${new URLSearchParams([...given, ['page', String(to)]])}`;
  return {
    filter,
    filtered: given.length > 0 || page > 1,
    opponents: OPPONENT_NAMES,
    outcomes: OUTCOME_NAMES,
    entries: rows.map(entryOf),
    newer: page > 1 && link(page - 1),
    older: more && link(page + 1),
    totals: totals
      .toSorted(
        (a, b) =>
          GAME_IDS.indexOf(gameById(a.game).id) - GAME_IDS.indexOf(gameById(b.game).id) ||
          a.rules.localeCompare(b.rules) ||
          OPPONENTS.indexOf(a.opponent) - OPPONENTS.indexOf(b.opponent),
      )
      .map((total) => ({ ...total, ...titleOf(total), level: OPPONENT_NAMES[total.opponent] })),
  };
}
