import { GAMES } from '../../rules/games.ts';
import type { Match } from '../../rules/match.ts';
import { parseLetter } from '../../rules/notation.ts';
import type { ImportName } from '../../store/collections.ts';
import type { StoredGame } from '../../store/stored-game.ts';
import { idOf, stopIfLooking, type Visitor } from '../players/visitor.ts';
import { timeSlicer } from '../scheduling/time-slices.ts';
import { type Common, Service } from '../service.ts';
import { type Collection, Collections } from './collections.ts';
import {
  addResult,
  type Entry,
  nameKey,
  noResults,
  type Results,
  rulesKey,
  type Selection,
  selects,
} from './entry.ts';
import { finderOf } from './position-keys.ts';
import { type Profile, profileOf } from './profile.ts';

const GAMES_LISTED = 8;

/** What a player's games say of one position. */
export interface Exploration {
  /** They have games of this kind, whatever the position and the selection. */
  readonly hasGames: boolean;
  readonly leftOut: number;
  /** How many games reached the position. */
  readonly reached: number;
  /** The commonest first. */
  readonly moves: readonly (Results & { readonly pit: number })[];
  /** The latest of those games, and after how many moves each first stood there. */
  readonly games: readonly { readonly game: StoredGame; readonly ply: number }[];
}

export interface PlayerGames {
  /** One for each kind of game that they have played, the commonest first. */
  readonly profiles: readonly Profile[];
  readonly latest: readonly StoredGame[];
}

/** A walkover has a result and no moves, and says nothing of how anyone plays. */
const wasPlayed = ({ moves }: Entry): boolean => moves !== '';

/** By their dates, and else by when they were stored. */
const isLater = (a: Entry, b: Entry): boolean =>
  a.day === b.day ? a.serial > b.serial : a.day > b.day;

/** Keeps the latest few of all that it is given, the latest first. */
function keepLatest<T extends { readonly entry: Entry }>(kept: T[], item: T): void {
  if (kept.length === GAMES_LISTED && !isLater(item.entry, kept[GAMES_LISTED - 1].entry)) return;
  const at = kept.findIndex(({ entry }) => isLater(item.entry, entry));
  kept.splice(at < 0 ? kept.length : at, 0, item);
  kept.length = Math.min(kept.length, GAMES_LISTED);
}

/** Questions about a player's own games and imports, and nobody else's. */
export class Explorer extends Service {
  private readonly collections: Collections;

  constructor(common: Common) {
    super(common);
    this.collections = new Collections(common.store);
  }

  async at(
    visitor: Visitor,
    { game, setup, position }: Match,
    selection: Selection,
  ): Promise<Exploration> {
    stopIfLooking(visitor);
    const collection = await this.collections.of(idOf(visitor), game.id);
    const isSelected = selects(selection, this.importIn(collection, selection));
    const [rules, find] = [rulesKey(setup), finderOf(position)];
    const moves = Array.from({ length: game.rowLength }, (_, index) => ({
      pit: index + 1,
      ...noResults(),
    }));
    const latest: { entry: Entry; ply: number }[] = [];
    let reached = 0;
    for (const entry of collection.entries) {
      if (entry.rules !== rules || !wasPlayed(entry) || !isSelected(entry)) continue;
      // A position may come round again, and a game counts once for each different move there.
      let played: string | undefined;
      find(entry.keys, (ply) => {
        if (played === undefined) {
          reached++;
          keepLatest(latest, { entry, ply });
        }
        const letter = entry.moves[ply] ?? '';
        if (letter && !played?.includes(letter))
          addResult(moves[parseLetter(letter).pit - 1], entry);
        played = (played ?? '') + letter;
      });
    }
    return {
      hasGames: collection.entries.some(wasPlayed),
      leftOut: collection.leftOut,
      reached,
      moves: moves.filter(({ games }) => games > 0).sort((a, b) => b.games - a.games),
      games: latest.flatMap(({ entry, ply }) =>
        this.stored(visitor, entry).map((each) => ({ game: each, ply })),
      ),
    };
  }

  async player(visitor: Visitor, name: string): Promise<PlayerGames> {
    stopIfLooking(visitor);
    const [profiles, latest, pause] = [[] as Profile[], [] as { entry: Entry }[], timeSlicer()];
    for (const { id } of GAMES) {
      const { entries } = await this.collections.of(idOf(visitor), id);
      const theirs = entries.filter(selects({ player: name }));
      for (const entry of theirs) keepLatest(latest, { entry });
      const played = theirs.filter(wasPlayed);
      if (played.length > 0) profiles.push(profileOf(played, nameKey(name)));
      await pause();
    }
    return {
      profiles: profiles.sort((a, b) => b.games - a.games),
      latest: latest.flatMap(({ entry }) => this.stored(visitor, entry)),
    };
  }

  imports(visitor: Visitor): ImportName[] {
    return this.store.collections.imports(idOf(visitor));
  }

  /** None if it has just been deleted or handed over. */
  private stored(visitor: Visitor, { serial }: Entry): StoredGame[] {
    const game = this.store.games.bySerial(serial);
    return game?.player === idOf(visitor) ? [game] : [];
  }

  private importIn(
    collection: Collection,
    { among: id }: Selection,
  ): ReadonlySet<number> | undefined {
    if (typeof id !== 'number') return undefined;
    if (collection.imported?.id !== id)
      collection.imported = { id, serials: new Set(this.store.collections.inImport(id)) };
    return collection.imported.serials;
  }
}
