/** The games to choose from, each with a picture of what makes it different. */
import { GAMES } from '../../games/games.ts';
import type { Game, GameId } from '../../rules/game.ts';
import type { AskedRules, RuleChoice } from '../../rules/house-rules.ts';
import { Match } from '../../rules/match.ts';
import { seededRandom } from '../../rules/random.ts';
import { allRules, makeSetup, type SetupChoices } from '../../rules/setup.ts';
import type { Summary } from '../../services/games/history.ts';
import type { KeyUnder, Words } from '../../words/words.ts';
import { type Picture, pictureOf } from '../board/picture.ts';
import { pathWith } from '../http/forms.ts';
import { tellHeading } from './heading.ts';

/** A position, and the pits whose moves are drawn on it. */
interface Portrait {
  readonly position?: string;
  readonly pits: readonly number[];
}

declare module '../../rules/game.ts' {
  interface Game {
    readonly portrait?: Portrait;
    /** A small picture beside each house rule. One that is not listed shows its opening. */
    readonly choicePortraits?: Partial<Record<RuleChoice, Portrait>>;
    /** House rules that change so much that they have a card of their own. */
    readonly offshoots?: readonly (Portrait & {
      readonly name: KeyUnder<'idea'>;
      readonly about: KeyUnder<'about'>;
      readonly rules: AskedRules;
    })[];
  }
}

export interface GameCard {
  readonly id: string;
  readonly name: string;
  readonly about: string;
  readonly picture: Picture;
  readonly path: string;
}

function draw(game: Game, { position, pits }: Portrait, choices: SetupChoices = {}): Picture {
  const setup = makeSetup(game, { position, ...choices }, seededRandom(1));
  const moves = pits.map((pit) => new Match(setup).play(pit));
  return pictureOf(setup.game, setup.start, moves);
}

/** Throws an InputError if the game has no such choice. */
export function choicePicture(game: Game, field: string, value: string): Picture {
  const portrait = game.choicePortraits?.[`${field}.${value}` as RuleChoice] ?? { pits: [] };
  return draw(game, portrait, field === 'seeds' ? { seeds: Number(value) } : { [field]: value });
}

const newPath = (game: Game, rules: AskedRules): string =>
  pathWith('/new', { game: game.id, ...rules });

const offshootOf = ({ offshoots = [] }: Game, rules: AskedRules) =>
  offshoots.find((each) =>
    Object.entries(each.rules).every(
      ([field, value]) => rules[field as keyof AskedRules] === value,
    ),
  );

/** The card of a game, or of its offshoot that these rules play. */
export function cardOf(
  { t }: Words,
  game: Game,
  rules: AskedRules = {},
  saved: AskedRules = {},
): GameCard {
  const { id, help, portrait = { pits: [] } } = game;
  const offshoot = offshootOf(game, rules);
  if (offshoot) {
    const { name, about, rules: own } = offshoot;
    const [picture, path] = [draw(game, offshoot, own), newPath(game, own)];
    return { id: `${id}-${Object.values(own)}`, name: t(name), about: t(about), picture, path };
  }
  // The game's own card must not open on an offshoot that was played last.
  const last = offshootOf(game, saved)?.rules ?? {};
  const usual = Object.entries(allRules(game, {})).filter(([field]) => field in last);
  return {
    id,
    name: t(`game.${id}`),
    about: help ? t(help.summary) : '',
    picture: draw(game, portrait),
    path: newPath(game, Object.fromEntries(usual)),
  };
}

export const galleryCards = (
  words: Words,
  saved: Partial<Record<GameId, AskedRules>>,
): GameCard[] =>
  GAMES.flatMap((game) =>
    [{ rules: {} }, ...(game.offshoots ?? [])].map(({ rules }) =>
      cardOf(words.at(game), game, rules, saved[game.id]),
    ),
  );

export const waitingCard = (words: Words, { stored, match }: Summary): GameCard => ({
  id: `waiting-${match.game.id}`,
  name: tellHeading(words.at(match.game), stored),
  about: words.t('new.resume'),
  picture: pictureOf(match.game, match.position),
  path: pathWith('/', { game: match.game.id }),
});
