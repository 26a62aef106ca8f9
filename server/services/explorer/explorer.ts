import { GAMES } from '../../games/games.ts';
import type { Match, Status } from '../../rules/match.ts';
import type { ImportName } from '../../store/tables/collections.ts';
import type { StoredGame } from '../../store/tables/stored-game.ts';
import { idOf, stopIfProbe, type Visitor } from '../players/visitor.ts';
import { timeSlicer } from '../scheduling/time-slices.ts';
import { Service } from '../service.ts';
import { type Collection, Collections } from './collections.ts';
import {
  addResult,
  type Entry,
  latestFirst,
  nameKey,
  noResults,
  type Results,
  rulesKey,
  type Selection,
  selects,
} from './entry.ts';
import { indexOf } from './position-index.ts';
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

/** A walkover has a result and no moves, so it counts in a player's totals but in no position. */
const wasPlayed = ({ moves }: Entry): boolean => moves !== '';

/** Questions about a player's own games and imports, and nobody else's. */
export class Explorer extends Service {
  private readonly collections = new Collections(this.store);

  async at(
    visitor: Visitor,
    { game, setup, position }: Match,
    selection: Selection,
  ): Promise<Exploration> {
    stopIfProbe(visitor);
    const collection = await this.collections.of(idOf(visitor), game.id);
    collection.index ??= indexOf(collection.entries, collection.base);
    const { find, base } = await collection.index;
    collection.base = base;
    const statuses = this.statusesIn(collection, rulesKey(setup), selection);
    const moves = Array.from({ length: game.rowLength }, (_, index) => ({
      pit: index + 1,
      ...noResults(),
    }));
    const latest: { index: number; ply: number }[] = [];
    let [reached, last, played] = [0, -1, 0];
    find(position, (index, ply, pit) => {
      const status = statuses[index];
      if (!status) return;
      if (index !== last) {
        if (reached++ < GAMES_LISTED || index < latest[GAMES_LISTED - 1].index) {
          latest.push({ index, ply });
          latest.sort((a, b) => a.index - b.index).splice(GAMES_LISTED);
        }
        last = index;
        played = 0;
      }
      // A position may come round again, and a game counts once for each different move there.
      if (pit && !(played & (1 << pit))) addResult(moves[pit - 1], status);
      played |= 1 << pit;
    });
    return {
      hasGames: collection.entries.some(wasPlayed),
      leftOut: collection.leftOut,
      reached,
      moves: moves.filter(({ games }) => games > 0).sort((a, b) => b.games - a.games),
      games: latest.flatMap(({ index, ply }) =>
        this.stored(visitor, collection.entries[index]).map((each) => ({ game: each, ply })),
      ),
    };
  }

  async player(visitor: Visitor, name: string): Promise<PlayerGames> {
    stopIfProbe(visitor);
    const [profiles, latest, pause] = [[] as Profile[], [] as Entry[], timeSlicer()];
    for (const { id } of GAMES) {
      const { entries } = await this.collections.of(idOf(visitor), id);
      const theirs = entries.filter(selects({ player: name }));
      latest.push(...theirs.slice(0, GAMES_LISTED));
      const counted = theirs.filter((entry) => wasPlayed(entry) || entry.status !== 'playing');
      if (counted.length > 0) profiles.push(profileOf(counted, nameKey(name)));
      await pause();
    }
    return {
      profiles: profiles.sort((a, b) => b.games - a.games),
      latest: latest
        .sort(latestFirst)
        .slice(0, GAMES_LISTED)
        .flatMap((entry) => this.stored(visitor, entry)),
    };
  }

  imports(visitor: Visitor): ImportName[] {
    return this.store.collections.imports(idOf(visitor));
  }

  /** An entry's game, or none if that has just been deleted or handed over. */
  private stored(visitor: Visitor, { serial }: Entry): StoredGame[] {
    const game = this.store.games.bySerial(serial);
    return game?.player === idOf(visitor) ? [game] : [];
  }

  private statusesIn(
    collection: Collection,
    rules: string,
    selection: Selection,
  ): readonly (Status | undefined)[] {
    const by = JSON.stringify([rules, selection]);
    if (collection.selected?.by !== by) {
      const { among } = selection;
      const imported =
        typeof among === 'number' ? new Set(this.store.collections.inImport(among)) : undefined;
      const isSelected = selects(selection, imported);
      const statuses = collection.entries.map((entry) =>
        entry.rules === rules && wasPlayed(entry) && isSelected(entry) ? entry.status : undefined,
      );
      collection.selected = { by, statuses };
    }
    return collection.selected.statuses;
  }
}
