import { plainNotes } from '../../records/plain.ts';
import { type Notes, RECORD_LIMITS } from '../../records/record.ts';
import { recordLines } from '../../records/write.ts';
import { InputError } from '../../rules/errors.ts';
import { SIDE_IDS, SIDE_NAMES, SIDES } from '../../rules/position.ts';
import { TREE_LIMITS, type Tree } from '../../rules/tree.ts';
import type { Opponent, Seating, StoredGame } from '../../store/tables/stored-game.ts';
import { dayOf, matchOf } from '../games/saved-game.ts';
import { idOf, type Visitor } from '../players/visitor.ts';
import { timeSlicer } from '../scheduling/time-slices.ts';
import { Service } from '../service.ts';
import { pastLimit, sizeAsRecord } from '../studies/studies.ts';

/** A run of the player's games, newest first, that fits the import limits as one file. */
export interface Part {
  readonly skip: number;
  readonly serials: readonly number[];
}

/** More than a game's tags take, and than a move takes. So a file that fits has few enough moves. */
const BYTES_A_GAME = 500;
const BYTES_A_MOVE = 12;

/** Tags are the same in every language. */
const TAG_NAMES: Record<Exclude<Opponent, 'human'>, string> = {
  ladder: 'Rung',
  easy: 'Easy',
  medium: 'Medium',
  hard: 'Hard',
  expert: 'Expert',
};

/** The level that an export names for one side, against "Player" on the other. */
export function seatingNamed({
  heading,
}: StoredGame): Pick<Seating, 'opponent' | 'seat'> | undefined {
  const names = SIDE_IDS.map((id) => heading[id]?.replace(/ \d+$/, ''));
  const seat = SIDES.find((side) => heading[SIDE_IDS[side]] === 'Player');
  const level = Object.entries(TAG_NAMES).find(([, name]) => names.includes(name));
  return seat === undefined || !level ? undefined : { opponent: level[0] as Opponent, seat };
}

/** A game that was played here gets its date and names, unless `tags` has them. */
export function exportedTags(game: StoredGame, tags: Notes['tags']): Notes['tags'] {
  const { opponent, seat, rung, origin } = game;
  if (origin === 'import') return tags;
  const names = SIDES.map((side) => {
    if (opponent === 'human') return `Player ${side + 1}`;
    return side === seat ? 'Player' : `${TAG_NAMES[opponent]} ${rung ?? ''}`.trim();
  });
  const own: Notes['tags'] = [
    ['Date', dayOf(game).replaceAll('-', '.')],
    ...SIDES.map((side) => [SIDE_NAMES[side], names[side]] as const),
  ];
  return [...new Map([...own, ...tags])];
}

/** Games on their way out, as records. */
export class Exporter extends Service {
  /** `annotate` adds to the game's notes, as long as the record can still be read back. `plain` is for Aualé. */
  async export(
    game: StoredGame,
    pause = timeSlicer(),
    annotate?: (tree: Tree) => Tree,
    plain = false,
  ): Promise<string> {
    const { tags, tree } = this.store.notes.of(game);
    const notes = { tags: exportedTags(game, tags), tree: annotate?.(tree) ?? tree };
    const excess = annotate && pastLimit(sizeAsRecord(notes, game.moves));
    if (excess) throw new InputError(excess);
    await pause();
    const match = matchOf(game);
    await pause();
    let text = '';
    const written = plain ? plainNotes(notes, game.moves) : notes;
    for (const line of recordLines({ match, resigned: game.resigned, notes: written })) {
      text += line;
      await pause();
    }
    return text;
  }

  parts(visitor: Visitor): Part[] {
    const parts: { skip: number; serials: number[]; bytes: number }[] = [];
    this.store.history.sizes(idOf(visitor)).forEach(({ serial, moves, tags, branches }, skip) => {
      // Any byte of the branches may be a move of a variation.
      const mostMoves = moves + Math.min(branches, TREE_LIMITS.moves);
      const bytes = BYTES_A_GAME + BYTES_A_MOVE * mostMoves + tags + branches;
      const last = parts.at(-1);
      const fits =
        last &&
        last.serials.length < RECORD_LIMITS.games &&
        last.bytes + bytes <= 0.95 * RECORD_LIMITS.bytes;
      if (fits) {
        last.serials.push(serial);
        last.bytes += bytes;
      } else {
        parts.push({ skip, serials: [serial], bytes });
      }
    });
    return parts;
  }

  async *exportPart({ serials }: Part): AsyncGenerator<string> {
    const pause = timeSlicer();
    let gap = '';
    for (const serial of serials) {
      const game = this.store.games.bySerial(serial);
      if (game) yield gap + (await this.export(game, pause));
      gap = '\n';
    }
  }
}
