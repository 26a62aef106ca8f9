/** What the lines above a game say that cannot be mistaken: `Ann vs Bo`, and the name of the game. */

import { GAMES, gameByName, isAmong } from '../../games/games.ts';
import { type Fact, gameName } from '../../rules/facts.ts';
import type { Game } from '../../rules/game.ts';
import { SIDE_NAMES, SIDES } from '../../rules/position.ts';
import { type Draft, movesOf, type Token } from '../dialect.ts';
import { given, imply } from '../tags.ts';
import { keyOf, LONGEST_LINE, type Vocabulary } from '../vocabulary.ts';

/** What parts a title, as in `Final: Ann vs Bo (club night) 12.05.2026`. */
const CLAUSE_END = /[,:;()|]|\s[-–—]\s|\s(?=\d+[-–./:]\d)/;
/** One or two words, or up to four with capitals but for a `de` or a `van`. */
const NAME = /^\p{L}\S*(?: \S+)?$|^\p{Lu}\S*(?: \p{Lu}\S*| \p{Ll}{1,3}(?= )){1,3}(?: \d+)?$/u;
const IN_TITLES = new Set<unknown>(['Variant', 'count', ...GAMES.map(({ id }) => id)]);

const clausesOf = (line: string): string[] => line.slice(0, LONGEST_LINE).split(CLAUSE_END);

function headingOf({ body }: Draft): Token<'words'>[] {
  const end = body.findIndex(({ kind }) => kind !== 'words' && kind !== 'comment');
  return body.slice(0, end < 0 ? undefined : end).filter((item) => item.kind === 'words');
}

/** The clause of a line that names two players, and then the two, South first. */
export function versusIn(line: string, vocabulary: Vocabulary): string[] | undefined {
  for (const clause of clausesOf(line)) {
    const words = clause.trim().split(/\s+/);
    const meanings = words.length > 9 ? [] : words.map((word) => vocabulary.get(keyOf(word)));
    const at = meanings.indexOf('versus', 1);
    // `Game vs Dad` and `Oware Ann vs Bo` have more than names in them.
    if (at < 0 || meanings.some((meaning) => IN_TITLES.has(meaning))) continue;
    const names = [words.slice(0, at).join(' '), words.slice(at + 1).join(' ')];
    if (names.every((name) => NAME.test(name))) return [clause.trim(), ...names];
  }
  return undefined;
}

/** Names the players after the heading. A line that says nothing else is taken out. */
export function namePlayers(draft: Draft): Draft {
  for (const words of SIDE_NAMES.some((side) => given(draft, side)) ? [] : headingOf(draft)) {
    const [clause, ...names] = versusIn(words.text, draft.vocabulary) ?? [];
    if (!clause) continue;
    for (const side of SIDES) imply(draft, SIDE_NAMES[side], names[side]);
    return { ...draft, body: draft.body.filter((item) => item !== words || clause !== words.text) };
  }
  return draft;
}

/** A spelling such as Mancala or Ayo may mean something else, so it must stand alone. */
export function gamesIn(clause: string, vocabulary: Vocabulary): Game[] {
  const [alone, key] = [gameByName(clause), ` ${keyOf(clause)} `];
  const ids = [...vocabulary].flatMap(([phrase, id]) => (key.includes(` ${phrase} `) ? id : []));
  return alone ? [alone] : GAMES.filter(({ id }) => ids.includes(id));
}

function gamesInHeading(draft: Draft): Game[] {
  const lines = [...headingOf(draft).slice(0, 3), given(draft, 'Event') ?? []].flat();
  const clauses = lines.flatMap(({ text }) => clausesOf(text));
  return [...new Set(clauses.flatMap((clause) => gamesIn(clause, draft.vocabulary)))];
}

/** Names the game of a draft that has none, if its heading speaks of just one. */
export function nameGame(draft: Draft, chosen: Game | undefined): void {
  // PlayStrategy's rules are settled by then, from the game that was chosen.
  const squares = movesOf(draft.body)[0]?.notation.style === 'squares';
  if (chosen || squares || given(draft, 'Variant')) return;
  const games = gamesInHeading(draft);
  if (games.length === 1) imply(draft, 'Variant', games[0].variant);
}

/** What to say if a record, or the person who brought it, named another game than the one played. */
export function otherGameIn(draft: Draft, game: Game, chosen: Game | undefined): Fact | undefined {
  const [variant, played] = [given(draft, 'Variant')?.text, gameName(game)];
  const names = [
    variant ?? [],
    ...headingOf(draft)
      .slice(0, 3)
      .map(({ text }) => clausesOf(text)),
  ];
  const cousin = game.cousins?.find((each) => names.flat().some((name) => isAmong(name, [each])));
  if (cousin) return { code: 'record.played-as', given: cousin, game: played };
  if (variant) {
    const differs = chosen && chosen.id !== game.id;
    return differs
      ? { code: 'record.not-chosen', game: played, chosen: gameName(chosen) }
      : undefined;
  }
  const named = gamesInHeading(draft);
  if (named.length !== 1 || named[0].id === game.id) return undefined;
  return { code: 'record.names-other', named: gameName(named[0]), game: played };
}

export const titleOf = ({ body: [first] }: Draft): string | undefined =>
  first?.kind === 'words' ? first.text : undefined;

/** Makes a title the event, and says whether it did. A date is none, and nor is `South van Dijk`. */
export function nameEvent(draft: Draft): boolean {
  const title = titleOf(draft) ?? '';
  const label = draft.vocabulary.get(keyOf(title).split(' ')[0]) ?? '';
  if (given(draft, 'Event') || /South|North|Result/.test(label) || !/\p{L}/u.test(title))
    return false;
  imply(draft, 'Event', title);
  return true;
}
