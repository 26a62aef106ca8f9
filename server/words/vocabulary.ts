import { GAME_IDS } from '../games/games.ts';
import { keyOf, type Vocabulary } from '../records/vocabulary.ts';
import { LANGUAGES } from './languages.ts';
import type { Key, Words } from './words.ts';

/** The messages that give each meaning. A `read` message is a list, parted by bars. */
const SOURCES: Readonly<Record<string, readonly Key[]>> = {
  joins: ['read.joins'],
  count: ['read.count'],
  versus: ['read.versus'],
  won: ['read.won'],
  resigns: ['read.resigns'],
  draw: ['read.draw', 'details.draw'],
  South: ['side.south', 'read.south'],
  North: ['side.north', 'read.north'],
  Event: ['paper.event', 'details.event'],
  Date: ['paper.date', 'details.date'],
  Result: ['paper.result', 'read.result'],
  Variant: ['games.game'],
  Site: ['read.place'],
  FEN: ['read.position'],
  Moves: ['read.moves'],
  ...Object.fromEntries(GAME_IDS.map((id) => [id, [`game.${id}` as const]])),
};

const phrasesOf = ({ catalogue, t }: Words): [string, string][] => [
  [t('name.player', { number: 1 }), 'South'],
  [t('name.player', { number: 2 }), 'North'],
  ...Object.entries(SOURCES).flatMap(([meaning, keys]) =>
    keys
      .flatMap((key) => catalogue[key].split('|'))
      .map((phrase): [string, string] => [phrase, meaning]),
  ),
];

/** What the reader of typed games knows, in all languages at once, since people do not keep to the page's. */
export const VOCABULARY: Vocabulary = new Map(
  Object.values(LANGUAGES)
    .flatMap(phrasesOf)
    .map(([phrase, meaning]) => [keyOf(phrase), meaning]),
);
