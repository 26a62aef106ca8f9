import { asComment, measureNotes, type Notes } from '../records/record.ts';
import { InputError } from '../rules/errors.ts';
import { playLine } from '../rules/line.ts';
import { Match } from '../rules/match.ts';
import type { Setup } from '../rules/setup.ts';
import {
  nodeAt,
  promoted,
  TREE_LIMITS,
  type Tree,
  withComment,
  withLine,
  withMainLine,
  withoutMove,
} from '../rules/tree.ts';
import { bytesOf } from '../store/notes.ts';
import type { Store } from '../store/store.ts';
import type { StoredGame } from '../store/stored-game.ts';
import type { Players } from './players.ts';
import type { Quota } from './quota.ts';
import { importedGame } from './saved-game.ts';
import { idOf, stopIfLooking, type Visitor } from './visitor.ts';

declare module '../rules/facts.ts' {
  interface Facts extends Record<`study.too-much-${keyof typeof TREE_LIMITS}`, { most: number }> {
    'study.long-comment': { most: number; given: number };
    'study.game-move': Bare;
    'study.changed': Bare;
  }
}

export const LONGEST_COMMENT = 1_000;

/** A line of play, with the variations and comments around it. The line is the tree's main one. */
export interface Study {
  readonly setup: Setup;
  readonly line: string;
  readonly tree: Tree;
}

export type Edit =
  | { readonly act: 'add' | 'promote' | 'delete' }
  | { readonly act: 'comment'; readonly comment: string };

/** The edit would overwrite or delete something that its author has not seen. */
export class StudyChangedError extends InputError {
  constructor() {
    super({ code: 'study.changed' });
  }
}

function edited({ line, tree }: Study, path: string, edit: Edit): Tree {
  if (edit.act === 'add') return withLine(tree, path);
  if (edit.act === 'promote') return promoted(withLine(tree, path), path, line);
  if (edit.act === 'comment') {
    const comment = asComment(edit.comment);
    const most = LONGEST_COMMENT;
    if (comment.length > most) {
      throw new InputError({ code: 'study.long-comment', most, given: comment.length });
    }
    return withComment(tree, path, comment);
  }
  if (line.startsWith(path)) throw new InputError({ code: 'study.game-move' });
  return withoutMove(tree, path);
}

/** Notes may shrink, or stay as they are, whatever their size. */
function requireWithinLimits(notes: Notes, before?: Notes): void {
  const size = measureNotes(notes);
  const was = before && measureNotes(before);
  for (const kind of ['moves', 'nesting', 'text'] as const) {
    const most = TREE_LIMITS[kind];
    if (size[kind] > Math.max(most, was?.[kind] ?? 0)) {
      throw new InputError({ code: `study.too-much-${kind}`, most });
    }
  }
}

/** Variations and comments. Nothing here changes a game's moves or result, or which game is current. */
export class Studies {
  private readonly store: Store;
  private readonly players: Players;
  private readonly quota: Quota;

  constructor(store: Store, players: Players, quota: Quota) {
    this.store = store;
    this.players = players;
    this.quota = quota;
  }

  of(game: StoredGame): Study {
    const { setup, moves } = game;
    return { setup, line: moves, tree: withMainLine(this.store.notes.of(game).tree, moves) };
  }

  /** What is said after the game's last move. */
  lastComment(game: StoredGame): string {
    return game.edits > 0
      ? (nodeAt(this.store.notes.of(game).tree, game.moves)?.comment ?? '')
      : '';
  }

  /** `seen` is the game's `edits` when the form was drawn. Adding a move can lose nothing, so it needs none. */
  edit(visitor: Visitor, game: StoredGame, path: string, edit: Edit, seen = game.edits): void {
    playLine(game.setup, path);
    const { tags, tree: saved } = this.store.notes.of(game);
    const study = { setup: game.setup, line: game.moves, tree: withMainLine(saved, game.moves) };
    if (edit.act === 'add' && nodeAt(study.tree, path)) return;
    if (edit.act !== 'add' && seen !== game.edits) throw new StudyChangedError();
    const notes = { tags, tree: edited(study, path, edit) };
    requireWithinLimits(notes, { tags, tree: study.tree });
    const bytes = bytesOf(notes, game.moves) - bytesOf({ tags, tree: saved }, game.moves);
    this.store.transaction(() => {
      this.quota.require(game.player, { games: 0, bytes });
      this.store.notes.save(game, notes);
      this.players.enrolForGood(visitor);
    });
  }

  /** Using the engine on an unfinished game counts as a hint. */
  noteEngine(visitor: Visitor, game: StoredGame): void {
    if (game.status !== 'playing' || game.hinted) return;
    stopIfLooking(visitor);
    this.store.games.markHinted(game);
  }

  /** Puts a study that lived in an address among the player's games, and returns its id. */
  keep(visitor: Visitor, { setup, line, tree }: Study): string {
    const notes = { tags: [], tree };
    requireWithinLimits(notes);
    const game = importedGame({ match: new Match(setup, line), resigned: null }, []);
    this.store.transaction(() => {
      this.quota.require(idOf(visitor), { games: 1, bytes: line.length + bytesOf(notes, line) });
      const player = this.players.enrolForGood(visitor);
      this.store.notes.save({ serial: this.store.games.add(player.id, game), moves: line }, notes);
    });
    return game.id;
  }
}
