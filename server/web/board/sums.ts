import { upTo } from '../../lists.ts';
import type { Game } from '../../rules/game.ts';
import { landing, ownPlaces, ringSize, slotOfPlace } from '../../rules/landing.ts';
import { goesAgain } from '../../rules/line.ts';
import type { Match, Move } from '../../rules/match.ts';
import { slotOf } from '../../rules/position.ts';
import type { Words } from '../../words/words.ts';
import { paragraph, tellRemarks } from './note.ts';

export const signed = (value: number): string => String(value).replace('-', '−');

export function placeName({ t }: Words, game: Game, place: number): string {
  if (place > ownPlaces(game)) return t('place.their-pit', { pit: place - ownPlaces(game) });
  return place > game.rowLength ? t('place.your-store') : t('place.your-pit', { pit: place });
}

/** A line never breaks inside a sum. */
export const unbroken = (sum: string): string => sum.replaceAll(' ', '\u00a0');

/** A place as the first word of an answer. */
export function placeTitle(words: Words, game: Game, place: number): string {
  const name = placeName(words, game, place);
  return name[0].toUpperCase() + name.slice(1);
}

/** The sum in one line, for a tip. A word or two says what each number is that is not on the board. */
function workSum({ t }: Words, game: Game, pit: number, seeds: number): string {
  const { place, direction, adjustment, sum } = landing(game, pit, seeds);
  const sign = direction > 0 ? '+' : '−';
  const skipped = adjustment > 0 ? ` ${sign} ${t('sum.skipped', { skips: adjustment })}` : '';
  const stays = adjustment < 0 ? ` − ${t('sum.stays')}` : '';
  const steps = [`${pit} ${sign} ${seeds}${skipped}${stays} = ${signed(sum)}`];
  const size = ringSize(game);
  const laps = Math.abs(sum - place) / size;
  if (laps > 0)
    steps.push(
      `${signed(sum)} ${sum > place ? '−' : '+'} ${t('sum.laps', { laps, size })} = ${place}`,
    );
  const own = ownPlaces(game);
  if (place > own) steps.push(`${place} − ${t('sum.own', { own })} = ${place - own}`);
  return steps.map(unbroken).reduce((before, step) => t('sum.then', { before, step }));
}

/** Where the last seed lands, and then the sum that shows it. */
export const tellSum = (words: Words, game: Game, pit: number, seeds: number): string =>
  words.t('sum.answer', {
    place: placeTitle(words, game, landing(game, pit, seeds).place),
    sum: workSum(words, game, pit, seeds),
  });

/** No sum follows an avalanche, so this is only where it ends. */
function tellAvalanche(words: Words, game: Game, move: Move, times: number): string {
  const { before, side, last } = move;
  const place = upTo(ringSize(game)).find((at) => slotOfPlace(game, before, side, at) === last);
  const result = placeTitle(words, game, place as number);
  return paragraph(words.t('result.sentence', { result }), words.t('preview.avalanche', { times }));
}

/** Where a pit's last seed will land, and what follows from that. */
export function previewOf(words: Words, match: Match, pit: number): { slot: number; text: string } {
  const { t } = words;
  return match.trying(pit, (move) => {
    const { before, side, last, captured, remarks, steps, end } = move;
    const times = steps.filter(([kind]) => kind === 'sow').length - 1;
    const text = paragraph(
      times > 0
        ? tellAvalanche(words, match.game, move, times)
        : tellSum(words, match.game, pit, before.pits[slotOf(before, side, pit)]),
      goesAgain(move) && t('preview.again'),
      captured > 0 && t('preview.captures', { captured }),
      remarks.includes('tuzdyk') && t('preview.tuzdyk'),
      ...tellRemarks(words, move),
      end && t('preview.ends'),
    );
    return { slot: last, text };
  });
}
