import { asComment, measureNotes, type Notes } from '../../records/record.ts';
import { InputError } from '../../rules/errors.ts';
import type { Fact } from '../../rules/facts.ts';
import { branchOf } from '../../rules/line.ts';
import type { Match } from '../../rules/match.ts';
import type { Setup } from '../../rules/setup.ts';
import {
  nodeAt,
  promoted,
  TREE_LIMITS,
  type Tree,
  withComment,
  withLine,
  withMainLine,
  withoutMove,
} from '../../rules/tree.ts';
import { bytesOf } from '../../store/tables/notes.ts';
import type { StoredGame } from '../../store/tables/stored-game.ts';
import { importedGame, isRecord, type SavedGame } from '../games/saved-game.ts';
import { climbAtStake } from '../ladder/steps.ts';
import { idOf, stopIfProbe, type Visitor } from '../players/visitor.ts';
import { Service } from '../service.ts';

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

type Size = ReturnType<typeof measureNotes>;

/** A record writes each line that goes on from the game's end as a variation, which repeats the last move. */
export function sizeAsRecord({ tags, tree }: Notes, line: string): Size {
  const size = measureNotes({ tags, tree: withMainLine(tree, `${line}*`) });
  const repeated = line === '' ? 0 : (nodeAt(tree, line)?.children.length ?? 0);
  return { ...size, moves: size.moves - 1 + repeated };
}

/** The limit that a change would pass, if any. Notes may shrink, or stay as they are, whatever their size. */
export function pastLimit(size: Size, before?: Size): Fact | undefined {
  const kind = (['moves', 'nesting', 'text'] as const).find(
    (each) => size[each] > Math.max(TREE_LIMITS[each], before?.[each] ?? 0),
  );
  return kind && { code: `study.too-much-${kind}`, most: TREE_LIMITS[kind] };
}

function requireWithinLimits(line: string, notes: Notes, before?: Notes): void {
  const fault = pastLimit(sizeAsRecord(notes, line), before && sizeAsRecord(before, line));
  if (fault) throw new InputError(fault);
}

/** Variations and comments. Nothing here changes a game's moves or result, or which game is current. */
export class Studies extends Service {
  of(game: StoredGame): Study {
    const { setup, moves } = game;
    return { setup, line: moves, tree: withMainLine(this.store.notes.of(game).tree, moves) };
  }

  edit(visitor: Visitor, { stored: game, match }: SavedGame, path: string, edit: Edit): void {
    branchOf(match, path);
    const { tags, tree: saved } = this.store.notes.of(game);
    const study = { setup: game.setup, line: game.moves, tree: withMainLine(saved, game.moves) };
    if (edit.act === 'add' && nodeAt(study.tree, path)) return;
    const notes = { tags, tree: edited(study, path, edit) };
    requireWithinLimits(game.moves, notes, { tags, tree: study.tree });
    const bytes = bytesOf(notes, game.moves) - bytesOf({ tags, tree: saved }, game.moves);
    this.store.transaction(() => {
      this.quota.require(game.player, { games: 0, bytes });
      visitor.mayStore({ games: 0, bytes });
      this.store.notes.save(game, notes);
      this.players.enrolForGood(visitor);
    });
  }

  /** True if the engine would cost the player a step up the ladder. They must then agree to it. */
  engineCostsClimb(game: StoredGame): boolean {
    return climbAtStake(game, this.store.rungs.of(game.player, game.setup.game.id));
  }

  /** Using the engine on an unfinished game counts as a hint. */
  noteEngine(visitor: Visitor, game: StoredGame): void {
    if (game.status !== 'playing' || game.hinted || isRecord(game)) return;
    stopIfProbe(visitor);
    this.store.games.markHinted(game);
  }

  /** Puts a study that lived in an address among the player's games, and returns its id. `match` has played its line. */
  keep(visitor: Visitor, { line, tree }: Study, match: Match): string {
    const notes = { tags: [], tree };
    requireWithinLimits(line, notes);
    const game = importedGame({ match, resigned: null }, []);
    const usage = { games: 1, bytes: line.length + bytesOf(notes, line) };
    this.store.transaction(() => {
      this.quota.require(idOf(visitor), usage);
      visitor.mayStore(usage);
      const player = this.players.enrolForGood(visitor);
      const serial = this.store.games.add(player.id, game);
      this.store.collections.markAnalysis(serial);
      this.store.notes.save({ serial, moves: line }, notes);
    });
    return game.id;
  }
}
