import { GAMES, gameByName } from '../games/games.ts';
import { InputError, quote } from '../rules/errors.ts';
import type { Game } from '../rules/game.ts';
import { HOUSE_RULES, RULE_FIELDS, type RuleField } from '../rules/house-rules.ts';
import { formatPosition } from '../rules/notation.ts';
import { makeSetup, type Setup, type SetupChoices } from '../rules/setup.ts';
import type { Draft } from './dialect.ts';
import { readPosition } from './position.ts';
import { recordError } from './record.ts';
import { given } from './tags.ts';

/** True of a tag that the setup stands for. In a team match, `Board` is the number of a table. */
export function isSetupTag(name: string, value: string): boolean {
  const field = name.toLowerCase();
  if (field === 'board') return HOUSE_RULES.board.some((rule) => rule === value.toLowerCase());
  return ['variant', 'fen', 'seeds', ...RULE_FIELDS].includes(field);
}

function gameOf(draft: Draft, chosen: Game | undefined): Game {
  const variant = given(draft, 'Variant');
  const game = variant ? gameByName(variant.text) : chosen;
  if (game) return game;
  if (!variant) throw recordError(draft.line, { code: 'record.no-game' });
  const games = GAMES.map(({ name }) => name).join(', ');
  throw recordError(variant.line, {
    code: 'record.unknown-game',
    given: quote(variant.text),
    games,
  });
}

/** Takes the tags one at a time, so that an error can name the line of the one at fault. */
export function setupOf(draft: Draft, chosen: Game | undefined): Setup {
  const game = gameOf(draft, chosen);
  let choices: SetupChoices = {};
  let setup = makeSetup(game);
  const choose = (
    token: { line: number; text: string } | undefined,
    choice: (text: string) => SetupChoices,
  ): void => {
    if (!token) return;
    try {
      choices = { ...choices, ...choice(token.text) };
      setup = makeSetup(game, choices);
    } catch (error) {
      throw error instanceof InputError ? recordError(token.line, error.fact) : error;
    }
  };
  const rule = (field: RuleField): void =>
    choose(given(draft, field), (text) =>
      isSetupTag(field, text) ? { [field]: text.toLowerCase() } : {},
    );
  const position = (text: string): SetupChoices => {
    const written = formatPosition(readPosition(game, text));
    if ((choices.position ?? written) === written) return { position: written };
    throw new InputError({ code: 'record.two-positions' });
  };

  // Whether a position is over depends on the rules of play, and a random board needs its position.
  for (const field of RULE_FIELDS) if (field !== 'board') rule(field);
  choose(given(draft, 'Seeds'), (text) => {
    if (/^\d+$/.test(text)) return { seeds: Number(text) };
    throw new InputError({ code: 'record.bad-seeds', given: quote(text) });
  });
  choose(given(draft, 'FEN'), position);
  choose(draft.position, position);
  rule('board');
  return setup;
}
