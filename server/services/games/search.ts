import type { Filter, Searchable } from '../../store/tables/history.ts';
import { timeSlicer } from '../scheduling/time-slices.ts';
import { withPlainDays } from './dates.ts';
import { dayOf } from './saved-game.ts';

const SEARCHED_TAGS = /^(?:South|North|Event|Site|Date)$|(?:Team|Club)$/i;

/** A long text is folded in pieces, which overlap by more than any word that can be typed. */
const [PIECE, OVERLAP] = [20_000, 500];

/** Signs that are no letter with an accent, by what is typed for them on a keyboard that lacks them. */
// biome-ignore format: a table
const TYPED_AS: Readonly<Record<string, string>> = {
  қ: 'к', ғ: 'г', ң: 'н', ө: 'о', ұ: 'у', ү: 'у', ә: 'а', і: 'и', һ: 'х',
  ø: 'o', ł: 'l', đ: 'd', ı: 'i', ß: 'ss', æ: 'ae', œ: 'oe', ɛ: 'e', ɔ: 'o', '’': "'",
  '-': '.', '/': '.',
};
const RARE_SIGN = new RegExp(Object.keys(TYPED_AS).join('|'), 'g');
const ACCENTS = /\p{M}+/gu;
/** A day or a month of one digit. */
const LONE_DIGIT = /(?<!\d)\d(?=\.\d)|(?<=\d\.)\d(?!\d)/g;

/** Gives one spelling for all the ways to type a name or a date. */
const fold = (text: string): string =>
  withPlainDays(text)
    .toLowerCase()
    // Normalizing sorts a run of accents, which takes quadratic time, so those go first.
    .replace(ACCENTS, '')
    .normalize('NFD')
    .replace(ACCENTS, '')
    .replace(RARE_SIGN, (sign) => TYPED_AS[sign])
    .replace(LONE_DIGIT, '0$&');

/** A part of a date, such as 5.2019, may be typed in either order. */
function spellingsOf(word: string): string[] {
  const [, first, second] = /^(\d+)\.(\d+)\.?$/.exec(word) ?? [];
  return first ? [`${first}.${second}`, `${second}.${first}`] : [word.replace(/(?<=\d)\.$/, '')];
}

function textOf(game: Searchable): string {
  const tags = game.tags.filter(([name]) => SEARCHED_TAGS.test(name));
  const dated = game.origin === 'import' || tags.some(([name]) => name === 'Date');
  return [...tags.map(([, value]) => value), dated ? '' : dayOf(game)].join(' ');
}

/**
 * A test of whether a game's names, clubs, event, place, date, kind and level hold every one of these words.
 * A search may read 50 MB of tags, so it gives way to other requests.
 */
export function searchFor(
  typed: string,
  namesOf: Filter['namesOf'],
): (game: Searchable) => Promise<boolean> {
  // A title is stored as its two names, without the word between them.
  const words = fold(typed.replace(/\s(?:vs?\.?|versus|x)\s/i, ' '))
    .split(/[\s,]+/)
    .map(spellingsOf);
  const pause = timeSlicer();
  return async (game) => {
    const text = textOf(game);
    // These count only as whole words, or a search for Al would find every game of Kalah.
    const names = fold(namesOf?.(game) ?? '').split(/[\s,]+/);
    let missing = words.filter(([word]) => !names.includes(word));
    for (let at = 0; at === 0 || at < text.length; at += PIECE) {
      await pause();
      const piece = fold(text.slice(at, at + PIECE + OVERLAP));
      missing = missing.filter((spellings) => !spellings.some((each) => piece.includes(each)));
      if (missing.length === 0) return true;
    }
    return false;
  };
}
