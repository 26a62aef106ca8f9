import type { Analysis } from '../../ai/search/analysis.ts';
import { InputError } from '../../rules/errors.ts';
import type { Game } from '../../rules/game.ts';
import type { AskedRules } from '../../rules/house-rules.ts';
import type { Match } from '../../rules/match.ts';
import { formatPosition, letterOf } from '../../rules/notation.ts';
import { type Position, SIDE_NAMES, SIDES, type Side } from '../../rules/position.ts';
import { allRules, type Setup } from '../../rules/setup.ts';
import type { Opponent } from '../../store/games.ts';
import { boardView, pitsOf } from './board.ts';
import { markAnalysis, tellValues } from './hint.ts';
import { ruleChoices, ruleLabels, seatChoices } from './new-game.ts';

/** An address that holds the position itself, and nothing about any player. */
export const positionLink = ({ game, rules }: Setup, position: Position): string =>
  `/position?${new URLSearchParams({ game: game.id, position: formatPosition(position), ...rules })}`;

/** What views/parts/play-on.eta needs to start a game from a position, and the link to that position. */
export const playOnView = (
  setup: Setup,
  position: Position,
  opponent: Opponent,
  seat: Side,
): object => ({
  fields: {
    game: setup.game.id,
    position: formatPosition(position),
    ...allRules(setup.game, setup.rules),
  },
  choices: seatChoices(opponent, seat),
  link: positionLink(setup, position),
});

type Query = Readonly<Record<string, unknown>>;

const typedCounts = (game: Game, query: Query): string[] =>
  Array.from({ length: 2 * game.rowLength + 2 }, (_, slot) => {
    const typed = query[`c${slot}`] ?? '0';
    if (typeof typed !== 'string')
      throw new InputError({ code: 'field.repeated', field: `c${slot}` });
    return typed.trim() || '0';
  });

export const positionFromCounts = (game: Game, query: Query, turn: string): string =>
  [...typedCounts(game, query), turn].join('-');

/** The editor's fields, from a position as text or from the counts that were typed. */
export function editorView(game: Game, rules: AskedRules, position: string, typed?: Query): object {
  const size = 2 * game.rowLength;
  const written = position.split('-');
  const counts = typed ? typedCounts(game, typed) : written.length === size + 3 ? written : [];
  const field = (slot: number, label: string, caption: string): object => ({
    name: `c${slot}`,
    label,
    caption,
    value: counts[slot] ?? '',
  });
  return {
    game,
    position,
    rules: ruleChoices(game, rules),
    ruleFields: allRules(game, rules),
    turn: position.endsWith('N') ? 'N' : 'S',
    rows: SIDES.map((side) => ({
      name: SIDE_NAMES[side],
      reversed: (side === 1) !== Boolean(game.clockwise),
      store: field(size + side, `${SIDE_NAMES[side]}’s store`, 'Store'),
      pits: Array.from({ length: game.rowLength }, (_, index) =>
        field(
          side * game.rowLength + index,
          `${SIDE_NAMES[side]}’s pit ${index + 1} (${letterOf(side, index + 1)})`,
          String(index + 1),
        ),
      ),
    })).reverse(),
  };
}

export function positionView(
  { game, setup, position }: Match,
  analysis: Analysis | undefined,
): object {
  const board = boardView(game, position, { lit: true });
  if (analysis) markAnalysis(pitsOf(board, position.turn), analysis, true);
  return {
    editor: editorView(game, setup.rules, formatPosition(position)),
    shown: {
      board,
      mover: SIDE_NAMES[position.turn],
      rules: ruleLabels(setup.rules).join('. '),
      ...playOnView(setup, position, 'medium', position.turn),
      best: analysis?.line[0],
      values: analysis && tellValues(analysis),
    },
  };
}
