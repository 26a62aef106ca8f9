import { upTo } from '../../lists.ts';
import { InputError, shorten, within } from '../../rules/errors.ts';
import { countsUpTo } from '../../rules/landing.ts';
import type { Words } from '../../words/words.ts';
import { pathWith } from '../http/forms.ts';
import { type CounterView, nextCount, numbered } from './counter.ts';
import { classesOf, type Ring, type RingPlace, ringView } from './ring.ts';
import { type Count, clockWorking, lapsOf, stopOf } from './working.ts';

const [FEWEST_PLACES, MOST_PLACES, MOST_STEPS] = [3, 12, 60];

/** Throws an InputError for a field that is past its limit. */
export function readCount(asked: Partial<Record<'places' | 'from' | 'count', string>>): Count {
  const size = within('places', asked.places ?? 12, FEWEST_PLACES, MOST_PLACES);
  const from = within('from', asked.from ?? size, 1, size);
  const { count = '14' } = asked;
  const steps = /^-?\d+$/.test(count) ? Number(count) : 0;
  if (steps !== 0 && Math.abs(steps) <= MOST_STEPS) return { size, from, steps };
  const given = shorten(count, 40);
  throw new InputError({ code: 'ring.bad-count', field: 'count', most: MOST_STEPS, given });
}

export const clockPath = ({ size, from, steps }: Count): string =>
  pathWith('/learn', { places: size, from: from === size ? undefined : from, count: steps });

export function tellCount({ t }: Words, count: Count): string {
  const { size, from, steps } = count;
  const told = { steps: Math.abs(steps), stop: stopOf(count) };
  if (steps < 0) return t('ring.back', { from, ...told });
  return from === size ? t('ring.clock', { size, ...told }) : t('ring.on', { from, ...told });
}

/** With no steps it is a question, which shows only where to start. */
export function clockRing(
  words: Words,
  count: Count,
  linkOf?: (place: number) => RingPlace['link'],
): Ring {
  const { t } = words;
  const { size, from, steps } = count;
  const stop = steps === 0 ? undefined : stopOf(count);
  return {
    label: stop ? tellCount(words, count) : t('ring.blank', { size, from }),
    lap: t('ring.lap'),
    places: upTo(size).map((place) => ({
      text: String(place),
      classes: classesOf({ origin: place === from, goal: place === stop }),
      link: linkOf?.(place),
    })),
    start: (2 / size - 0.5) * Math.PI,
    turn: 1,
    from: from - 1,
    drops: upTo(Math.abs(steps)).map((step) => step * Math.sign(steps)),
  };
}

export function clockCounter(words: Words, count: Count): CounterView {
  const { t } = words;
  const { size, from, steps } = count;
  const way = Math.sign(steps);
  // A press keeps to the way that the clock is counting.
  const ring = clockRing(words, count, (place) => {
    const first = stopOf({ size, from: 0, steps: way * (place - from) });
    const next = nextCount(countsUpTo([{ first, every: size }], MOST_STEPS), way * steps);
    const path = clockPath({ ...count, steps: way * next });
    return { path, label: t('ring.count-to', { place }) };
  });
  const sizes = upTo(MOST_PLACES).filter((each) => each >= FEWEST_PLACES);
  // The top has no value, so that it is still the top of a clock of another size.
  const starts = [{ value: '', label: t('ring.top') }, ...numbered(upTo(size - 1))];
  return {
    path: '/learn',
    ring: ringView(ring),
    selects: [
      { name: 'places', legend: t('ring.places'), options: numbered(sizes), chosen: String(size) },
      { name: 'from', legend: t('ring.from'), options: starts, chosen: String(from) },
    ],
    count: { label: t('ring.steps'), value: steps, least: -MOST_STEPS, most: MOST_STEPS },
    button: t('ring.go'),
    place: stopOf(count),
    answer: ring.label,
    working: clockWorking(words, count),
    more: Math.abs(steps) < size ? [] : [t('ring.laps', lapsOf(steps, size))],
    how: [t('ring.press'), t('ring.minus')].join(' '),
  };
}
