import { GAME_IDS } from '../../games/games.ts';
import { type SideId, sideFromId } from '../../rules/position.ts';
import { dayAt, formatDay, type Zone } from '../../services/days.ts';
import type { GamesPage, Summary } from '../../services/games/history.ts';
import { dayOf, isRecord } from '../../services/games/saved-game.ts';
import type { Filter } from '../../store/tables/history.ts';
import type { Contents, Import } from '../../store/tables/imports.ts';
import { OPPONENTS, OUTCOMES, type Outcome } from '../../store/tables/stored-game.ts';
import type { TallyLine } from '../../store/tables/tallies.ts';
import type { Words } from '../../words/words.ts';
import { namingOf, opponentName, tellDate } from '../board/naming.ts';
import { tellOutcome } from '../board/outcome.ts';
import { type Picture, pictureOf } from '../board/picture.ts';
import { tellRules } from '../board/rules.ts';
import { playerPath } from '../explorer/parts.ts';
import { type Choice, choice, type Fields, pathWith } from '../http/forms.ts';
import { type RecordView, recordView } from './record.ts';
import type { TrendView } from './trend.ts';

export const LONGEST_SEARCH = 100;

export interface Entry {
  readonly id: string;
  readonly version: number;
  readonly outcome: Outcome;
  readonly result: string;
  /** One sentence, in which each name is a link. */
  readonly about: readonly { readonly label: string; readonly path?: string }[];
  /** Its event and its day, as far as they are known. */
  readonly occasion: string;
  readonly resumes: boolean;
  readonly hasMoves: boolean;
  readonly picture: Picture;
  readonly rules: string;
  readonly marks: readonly string[];
}

export interface GamesView {
  readonly filters: readonly Choice[];
  readonly search: string;
  readonly longestSearch: number;
  /** The fields that ask for this page of this list. */
  readonly here: Fields;
  readonly filtered: boolean;
  readonly imports: readonly {
    id: number;
    /** What a person would know it by, if anything. */
    title: string | undefined;
    label: string;
    question: string;
    path: string;
  }[];
  readonly entries: readonly Entry[];
  readonly newer: string | undefined;
  readonly older: string | undefined;
  readonly trend: TrendView | undefined;
  readonly record: RecordView | undefined;
}

export function entryOf(words: Words, { stored, match, lastNumber }: Summary): Entry {
  const { t } = words;
  const { id, version, status, outcome, origin, hinted, undone } = stored;
  const naming = namingOf(words, stored);
  const values = { game: t(`game.${match.game.id}`), moves: lastNumber };
  const date = stored.heading.date ?? (origin !== 'import' && dayOf(stored));
  const helped = (outcome === 'win' || outcome === 'decided') && (hinted || undone);
  const nameOf = (side: SideId): Entry['about'][number] => {
    const name = stored.heading[side];
    return { label: naming.names[sideFromId(side)], path: name ? playerPath(name) : undefined };
  };
  return {
    id,
    version,
    outcome,
    result: tellOutcome(naming, match, stored) ?? t('outcome.playing'),
    about:
      naming.you === undefined
        ? t('games.between', { ...values, south: '\0south\0', north: '\0north\0' })
            .split('\0')
            .map((part) => (part === 'south' || part === 'north' ? nameOf(part) : { label: part }))
        : [{ label: t('games.against', { ...values, name: opponentName(words, stored) }) }],
    occasion: [stored.heading.event, date && tellDate(words, date)].filter(Boolean).join(' · '),
    resumes: status === 'playing' && !isRecord(stored),
    hasMoves: stored.moves !== '',
    picture: pictureOf(match.game, match.position),
    rules: tellRules(words, match.setup.rules),
    marks: [
      ...(helped ? [t(`games.with-${hinted && undone ? 'both' : hinted ? 'hints' : 'undo'}`)] : []),
      ...(origin === 'opening' ? [] : [t(`games.from-${origin}`)]),
    ],
  };
}

interface ListedImport extends Import {
  readonly own: number;
  readonly contents: Contents | undefined;
}

function titleOf({ t }: Words, { name, contents }: ListedImport): string | undefined {
  const { event, south, north } = contents ?? {};
  const players = south && north ? t('imports.players', { south, north }) : (south ?? north);
  return name ?? event ?? players ?? undefined;
}

function importEntry(words: Words, listed: ListedImport, zone: Zone): GamesView['imports'][number] {
  const { t } = words;
  const { id, games, own, finished } = listed;
  return {
    id,
    title: titleOf(words, listed),
    label: t('imports.entry', { games, day: tellDate(words, formatDay(dayAt(finished, zone))) }),
    question:
      own === games
        ? t('imports.delete-question', { games })
        : t('imports.delete-some', { games: own, kept: games - own }),
    path: pathWith('/games', { import: id }),
  };
}

interface Totals {
  readonly tallies: readonly TallyLine[];
  readonly imports: readonly ListedImport[];
  readonly trend: TrendView | undefined;
  readonly zone: Zone;
}

const listFieldsOf = (
  { outcome, search, ...filter }: Omit<Filter, 'namesOf'>,
  page: number,
): Fields => ({
  ...filter,
  result: outcome,
  q: search,
  page: page > 1 ? page : undefined,
});

export function gamesView(
  words: Words,
  filter: Filter,
  page: number,
  { entries, more }: GamesPage<Entry>,
  { tallies, imports, trend, zone }: Totals,
): GamesView {
  const { t } = words;
  const { game, opponent, outcome, search = '' } = filter;
  const link = (to: number): string => pathWith('/games', listFieldsOf(filter, to));
  return {
    filters: [
      choice('game', t('games.game'), game ?? '', GAME_IDS, (id) => t(`game.${id}`)),
      choice('opponent', t('new.opponent'), opponent ?? '', OPPONENTS, (id) => t(`opponent.${id}`)),
      choice('result', t('games.result'), outcome ?? '', OUTCOMES, (id) => t(`outcome.${id}`)),
    ],
    search,
    longestSearch: LONGEST_SEARCH,
    here: listFieldsOf(filter, page),
    filtered: Object.values(filter).some(Boolean) || page > 1,
    imports: imports.map((each) => importEntry(words, each, zone)),
    entries,
    newer: page > 1 ? link(page - 1) : undefined,
    older: more ? link(page + 1) : undefined,
    trend,
    record: recordView(words, tallies),
  };
}
