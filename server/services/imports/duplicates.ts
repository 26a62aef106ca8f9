import { hash } from 'node:crypto';
import { type Tag, tidy } from '../../records/record.ts';
import { standardResult } from '../../records/result.ts';
import { formatSetup } from '../../rules/setup.ts';
import { includes, type Tree, treeOf, withMainLine } from '../../rules/tree.ts';
import type { Store } from '../../store/store.ts';
import { encodeNotes } from '../../store/tables/notes.ts';
import type { NewGame, StoredGame } from '../../store/tables/stored-game.ts';
import { exportedTags } from '../exports/exports.ts';
import { timeSlicer } from '../scheduling/time-slices.ts';
import type { ReadyGame } from './reading.ts';

/** A hash of all that a game says, apart from its comments and variations. */
export function fingerprintOf(
  { setup, moves, resigned, status }: NewGame,
  tags: readonly Tag[],
): string {
  const said = tags
    .filter(([, value]) => /[^?.]/.test(value))
    .map(
      ([name, value]) =>
        `${name.toLowerCase()} ${/Result$/.test(name) ? standardResult(value) : tidy(value)}`,
    )
    .sort();
  return hash(
    'sha256',
    JSON.stringify([formatSetup(setup), moves, resigned, status, said]),
    'base64',
  );
}

/** A game's notes as each export with its review would have them. None if it has no review. */
export type Reviewed = (game: StoredGame, notes: Tree) => Iterable<Tree>;

/** The games of a record that have no match yet, by fingerprint and then by their branches. */
type Unmatched = Map<string, Map<string, ReadyGame[]>>;

function unmatchedOf(games: readonly ReadyGame[]): Unmatched {
  const unmatched: Unmatched = new Map();
  for (const game of games.toReversed()) {
    const alike = unmatched.get(game.fingerprint) ?? new Map<string, ReadyGame[]>();
    const same = alike.get(game.notes.branches) ?? [];
    same.push(game);
    unmatched.set(game.fingerprint, alike.set(game.notes.branches, same));
  }
  return unmatched;
}

/**
 * For each game of a record that the player has, the serial of theirs. A game is a duplicate only if
 * theirs, as it stands now and with its review, says all that the record does. Each of theirs answers for one.
 */
export async function findDuplicates(
  store: Store,
  player: number,
  games: readonly ReadyGame[],
  reviewed: Reviewed,
): Promise<Map<ReadyGame, number>> {
  const found = new Map<ReadyGame, number>();
  const unmatched = unmatchedOf(games);
  const lines = new Set(games.map(({ game }) => game.moves));
  const compare = (stored: StoredGame) => {
    const { tags, tree: saved } = store.notes.of(stored);
    const tree = withMainLine(saved, stored.moves);
    return { tree, alike: unmatched.get(fingerprintOf(stored, exportedTags(stored, tags))) };
  };

  const pause = timeSlicer();
  const others: StoredGame[] = [];
  for (const serial of store.history.serials(player)) {
    await pause();
    const stored = store.games.bySerial(serial);
    if (!stored?.listed || !lines.has(stored.moves)) continue;
    const { tree, alike } = compare(stored);
    const same = alike?.get(encodeNotes({ tags: [], tree }, stored.moves).branches)?.pop();
    if (same) found.set(same, serial);
    else if (alike) others.push(stored);
  }

  function* fullerTrees(stored: StoredGame, tree: Tree): Generator<Tree> {
    if (stored.edits > Number(stored.origin === 'import')) yield tree;
    yield* reviewed(stored, tree);
  }

  async function match(stored: StoredGame): Promise<ReadyGame | undefined> {
    const { tree, alike = [] } = compare(stored);
    for (const fuller of fullerTrees(stored, tree)) {
      for (const [branches, same] of alike) {
        await pause();
        if (same.length > 0 && includes(fuller, treeOf(JSON.parse(branches)))) return same.pop();
      }
    }
    return undefined;
  }

  for (const stored of others) {
    await pause();
    const same = await match(stored);
    if (same) found.set(same, stored.serial);
  }
  return found;
}
