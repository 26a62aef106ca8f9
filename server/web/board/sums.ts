import type { Game } from '../../rules/game.ts';
import { landing, ownPlaces, ringSize } from '../../rules/landing.ts';
import type { Match } from '../../rules/match.ts';
import { slotOf } from '../../rules/position.ts';
import type { Words } from '../../words/words.ts';
import { goesAgain, paragraph, tellRemarks } from './note.ts';

const signed = (value: number): string => String(value).replace('-', '−');

export function placeName({ t }: Words, game: Game, place: number): string {
  if (place > ownPlaces(game)) return t('place.their-pit', { pit: place - ownPlaces(game) });
  return place > game.rowLength ? t('place.your-store') : t('place.your-pit', { pit: place });
}

/** The sum as a player would do it, counting from 1 and ending in a label on the board. */
export function tellSum(words: Words, game: Game, pit: number, seeds: number): string {
  const { t } = words;
  const { place, direction, adjustment, sum } = landing(game, pit, seeds);
  const sign = direction > 0 ? '+' : '−';
  const skipped = adjustment > 0 ? ` ${sign} ${t('sum.skipped', { skips: adjustment })}` : '';
  const first = `${pit} ${sign} ${seeds}${skipped}${adjustment < 0 ? ' − 1' : ''} = ${signed(sum)}`;
  const values = { first, place: placeName(words, game, place) };

  const turns = Math.abs(sum - place) / ringSize(game);
  const wrap =
    turns > 0 &&
    `${signed(sum)} ${sum > place ? '−' : '+'} ${turns > 1 ? `${turns} × ` : ''}${ringSize(game)}`;
  const across = place > ownPlaces(game) && `${place} − ${ownPlaces(game)}`;
  if (wrap && across)
    return t('sum.three-steps', { ...values, second: `${wrap} = ${place}`, last: across });
  const last = wrap || across;
  return last ? t('sum.two-steps', { ...values, last }) : t('sum.one-step', values);
}

/** Where a pit's last seed will land, and what follows from that. */
export function previewOf(words: Words, match: Match, pit: number): { slot: number; text: string } {
  const { t } = words;
  return match.trying(pit, (move) => {
    const { before, side, last, captured, remarks, steps, end } = move;
    const times = steps.filter(([kind]) => kind === 'sow').length - 1;
    const text = paragraph(
      tellSum(words, match.game, pit, before.pits[slotOf(before, side, pit)]),
      times > 0 && t('preview.avalanche', { times }),
      goesAgain(move) && t('preview.again'),
      captured > 0 && t('preview.captures', { captured }),
      remarks.includes('tuzdyk') && t('preview.tuzdyk'),
      ...tellRemarks(words, move),
      end && t('preview.ends'),
    );
    return { slot: last, text };
  });
}
