import { GAMES } from '../games/games.ts';
import { keyOf, type Vocabulary } from '../records/vocabulary.ts';
import type { Game } from '../rules/game.ts';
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
  Event: ['details.event'],
  Date: ['details.date'],
  Result: ['games.result', 'read.result'],
  Variant: ['games.game'],
  Site: ['read.place'],
  FEN: ['read.position'],
  Moves: ['read.moves'],
};

/** These are also a family of games, a program or people's names, so a title does not name a game by them. */
const MEAN_MORE = new Set(['Mancala', 'Aualé', 'Ayo', 'Wari', 'Warri', 'Dakon', 'Toguz']);
const LATIN = /\p{Script=Latin}/u;

/** A game's names, with their spaces and without, and in the cases of a language that declines them. */
function namesOf({ id, spellings = [], cousins = [] }: Game, { catalogue }: Words): string[] {
  const own = catalogue[`game.${id}`];
  const names = [own, ...[...spellings, ...cousins].filter((name) => !MEAN_MORE.has(name))];
  const endings = catalogue['read.endings'].split('|');
  const declined = names
    .filter((name) => LATIN.test(name) === LATIN.test(own))
    .flatMap((name) => endings.map((ending) => name + ending));
  return [...names, ...declined].flatMap((name) => [name, name.replace(/[ -]/g, '')]);
}

const phrasesOf = (words: Words): [string, string][] => [
  ...GAMES.flatMap((game) => namesOf(game, words).map((name): [string, string] => [name, game.id])),
  [words.t('name.player', { number: 1 }), 'South'],
  [words.t('name.player', { number: 2 }), 'North'],
  ...Object.entries(SOURCES).flatMap(([meaning, keys]) =>
    keys
      .flatMap((key) => words.catalogue[key].split('|'))
      .map((phrase): [string, string] => [phrase, meaning]),
  ),
];

/** What the reader of typed games knows, in all languages at once, since people do not keep to the page's. */
export const VOCABULARY: Vocabulary = new Map(
  Object.values(LANGUAGES)
    .flatMap(phrasesOf)
    .map(([phrase, meaning]) => [keyOf(phrase), meaning]),
);
