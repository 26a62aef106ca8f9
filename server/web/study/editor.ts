import { GAMES } from '../../games/games.ts';
import { shorten } from '../../rules/errors.ts';
import type { Fact } from '../../rules/facts.ts';
import type { Game } from '../../rules/game.ts';
import { type AskedRules, HOUSE_RULES } from '../../rules/house-rules.ts';
import { mostSeeds } from '../../rules/notation.ts';
import { NO_TUZDYK, type Position, SIDE_IDS, SIDES, SOUTH } from '../../rules/position.ts';
import type { Words } from '../../words/words.ts';
import { type BoardView, boardView, type HoleView } from '../board/board.ts';
import { sidesNaming } from '../board/naming.ts';
import { ruleChoices } from '../board/rules.ts';
import { type Choice, choice } from '../http/forms.ts';
import { isCount, slotsAtFault, type Typed } from './editor-fields.ts';

export interface EditorView {
  readonly game: Game;
  readonly games: readonly { id: string; label: string }[];
  readonly problem: string | undefined;
  readonly board: BoardView;
  readonly how: string;
  /** For each row, the boxes that can be made a tuzdyk, from pit 1. */
  readonly tuzdyks: readonly { name: string; label: string; boxes: readonly string[] }[];
  readonly totalLabel: string;
  readonly total: number;
  /** The seeds that the game is usually played with. */
  readonly usual: number;
  readonly turn: Choice;
  readonly rules: readonly Choice[];
  /** The numbers of pits that the board can be given. */
  readonly sizes: readonly (typeof HOUSE_RULES.pits)[number][];
  /** A house rule is in force. */
  readonly unusual: boolean;
  readonly pasted: string;
  /** The counts that stand beside pasted text, by which to tell that they have been typed over. */
  readonly shown: string | undefined;
}

/** A box by name, such as South's pit 3. */
function placeOf({ t }: Words, { rowLength }: Game, slot: number): string {
  const store = slot - 2 * rowLength;
  const name = t(`side.${SIDE_IDS[store < 0 ? Math.floor(slot / rowLength) : store]}`);
  return store < 0
    ? t('editor.pit', { name, pit: (slot % rowLength) + 1 })
    : t('editor.store', { name });
}

function tellProblem(words: Words, game: Game, fault: Fact, slots: readonly number[]): string {
  const cause = words.tell(fault);
  if (slots.length === 0) return cause;
  const places = { and: slots.map((slot) => placeOf(words, game, slot)) };
  const key = fault.code === 'position.too-many' ? 'editor.fullest' : 'editor.check';
  return `${cause} ${words.t(key, { places })}`;
}

/** No tuzdyk may be in a row's last pit. */
const tuzdykChoices = ({ t }: Words, { rules, rowLength }: Game): EditorView['tuzdyks'] =>
  (rules.tuzdyks ? SIDES : []).map((side) => ({
    name: `x${side}`,
    label: t('editor.tuzdyk', { name: t(`side.${SIDE_IDS[side]}`) }),
    boxes: Array.from({ length: rowLength - 1 }, (_, pit) => `c${side * rowLength + pit}`),
  }));

export function editorView(
  words: Words,
  game: Game,
  rules: AskedRules,
  typed: Typed,
  fault?: Fact,
): EditorView {
  const { t } = words;
  const seeds = typed.counts.map((count) => (isCount(count) ? Number(count) : 0));
  const drawn = seeds.map((count) => Math.min(count, mostSeeds(game)));
  const position: Position = {
    pits: drawn.slice(0, -2),
    stores: [drawn[drawn.length - 2], drawn[drawn.length - 1]],
    turn: SOUTH,
    tuzdyks: [NO_TUZDYK, NO_TUZDYK],
  };
  const counts = typed.counts.map((count) => shorten(count, 8));
  // A board that is typed in is not a random one.
  const fields = game.houseRules.filter((field) => field !== 'board' && field !== 'pits');
  const choices = ruleChoices(words, fields, rules);
  const slots = fault && !typed.pasted ? slotsAtFault(game, typed.counts, fault) : [];
  const board = boardView(
    sidesNaming(words, game),
    { game, position },
    {
      typed: ({ slot }) => counts[slot],
      marks: new Map(slots.map((slot) => [slot, { ring: 'wrong' }])),
    },
  );
  const named = (hole: HoleView): HoleView => ({ ...hole, label: placeOf(words, game, hole.slot) });
  return {
    game,
    games: GAMES.map(({ id }) => ({ id, label: t(`game.${id}`) })),
    problem: fault && tellProblem(words, game, fault, slots),
    board: {
      ...board,
      rows: board.rows.map((row) => ({
        ...row,
        pits: row.pits.map(named),
        store: named(row.store),
      })),
    },
    tuzdyks: tuzdykChoices(words, game),
    how: t(game.rules.tuzdyks ? 'editor.how-tuzdyk' : 'editor.how'),
    totalLabel: t('editor.total'),
    total: seeds.reduce((sum, count) => sum + count),
    usual: 2 * game.rowLength * game.defaultSeeds,
    turn: choice('turn', t('editor.turn'), typed.turn, ['S', 'N'], (turn) =>
      t(`side.${SIDE_IDS[Number(turn === 'N')]}`),
    ),
    rules: choices,
    sizes: game.houseRules.includes('pits') ? HOUSE_RULES.pits.toSorted() : [],
    unusual:
      Boolean(game.usual) || choices.some(({ chosen, options }) => chosen !== options[0].value),
    shown: typed.pasted ? counts.join('-') : undefined,
    pasted: typed.pasted ?? '',
  };
}
