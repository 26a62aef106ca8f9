import { InputError, shorten } from '../../rules/errors.ts';
import type { Game } from '../../rules/game.ts';
import type { AskedRules } from '../../rules/house-rules.ts';
import { mostSeeds } from '../../rules/notation.ts';
import { NO_TUZDYK, type Position, SIDE_IDS, SOUTH } from '../../rules/position.ts';
import type { Words } from '../../words/words.ts';
import { type BoardView, boardView } from '../board/board.ts';
import { sidesNaming } from '../board/naming.ts';
import { ruleChoices } from '../board/rules.ts';
import { type Choice, choice, gameTabs, pathWith, type Tab } from '../http/forms.ts';

declare module '../views.ts' {
  interface Views {
    'study/editor': EditorView;
  }
}

export interface EditorView {
  readonly game: Game;
  readonly tabs: readonly Tab[];
  readonly problem: string | undefined;
  readonly board: BoardView;
  readonly how: string;
  readonly totalLabel: string;
  readonly total: number;
  /** The seeds that the game is usually played with. */
  readonly usual: number;
  readonly turn: Choice;
  readonly rules: readonly Choice[];
  /** A house rule is in force. */
  readonly unusual: boolean;
  readonly pasted: string;
  /** The counts that stand beside pasted text, by which to tell that they have been typed over. */
  readonly shown: string | undefined;
}

/** The editor's fields, each as it was typed. */
export interface Typed {
  readonly counts: readonly string[];
  readonly turn: string;
  readonly pasted?: string;
}

/** The editor sends a count for each slot, in `c0`, `c1` and so on. */
export const typedCounts = (game: Game, query: Readonly<Record<string, unknown>>): string[] =>
  Array.from({ length: 2 * game.rowLength + 2 }, (_, slot) => {
    const typed = query[`c${slot}`] ?? '0';
    if (typeof typed !== 'string')
      throw new InputError({ code: 'field.repeated', field: `c${slot}` });
    return typed.trim() || '0';
  });

/** The position that the editor sent: what was pasted, unless counts have been typed since. */
export function typedPosition(
  game: Game,
  query: { readonly turn?: string; readonly paste?: string; readonly shown?: string },
): string {
  const counts = typedCounts(game, query).join('-');
  const typedOver = query.shown !== undefined && query.shown !== counts;
  return query.paste === undefined || typedOver ? `${counts}-${query.turn}` : query.paste;
}

export function editorView(
  words: Words,
  game: Game,
  rules: AskedRules,
  typed: Typed,
  problem?: string,
): EditorView {
  const { t } = words;
  const seeds = typed.counts.map((count) => (/^\d+$/.test(count) ? Number(count) : 0));
  const drawn = seeds.map((count) => Math.min(count, mostSeeds(game)));
  const position: Position = {
    pits: drawn.slice(0, -2),
    stores: [drawn[drawn.length - 2], drawn[drawn.length - 1]],
    turn: SOUTH,
    tuzdyks: [NO_TUZDYK, NO_TUZDYK],
  };
  const counts = typed.counts.map((count) => shorten(count, 8));
  // A board that is typed in is not a random one.
  const fields = game.houseRules.filter((field) => field !== 'board');
  const choices = ruleChoices(words, fields, rules);
  return {
    game,
    tabs: gameTabs(words, game.id, (id) => pathWith('/analysis', { game: id, edit: 'on' })),
    problem,
    board: boardView(
      sidesNaming(words, game),
      { game, position },
      { typed: ({ slot }) => counts[slot] },
    ),
    how: t(game.hasTuzdyks ? 'editor.how-tuzdyk' : 'editor.how'),
    totalLabel: t('editor.total'),
    total: seeds.reduce((sum, count) => sum + count),
    usual: 2 * game.rowLength * game.defaultSeeds,
    turn: choice('turn', t('editor.turn'), typed.turn, ['S', 'N'], (turn) =>
      t(`side.${SIDE_IDS[Number(turn === 'N')]}`),
    ),
    rules: choices,
    unusual: choices.some(({ chosen, options }) => chosen !== options[0].value),
    shown: typed.pasted ? counts.join('-') : undefined,
    pasted: typed.pasted ?? '',
  };
}
