/** The one reader of dates, as records and people write them. */

const DATE = /(?<![\d.])(\d{4}|\d\d?)([-./])(\d\d?)\2(\d{4}|\d\d?)(?!\d)/g;

/** As 2026-01-31, if there is such a day. */
function dayFrom(year: string, month: string, day: string): string | undefined {
  const text = [year, month.padStart(2, '0'), day.padStart(2, '0')].join('-');
  const date = new Date(Date.UTC(Number(year), Number(month) - 1, Number(day)));
  return year.length === 4 && date.toISOString().startsWith(text) ? text : undefined;
}

/** With the year last, the day is first, as in all of the site's languages, unless it cannot be. */
function dayOf([, first, , second, last]: readonly string[]): string | undefined {
  if (first.length === 4) return dayFrom(first, second, last);
  return dayFrom(last, second, first) ?? dayFrom(last, first, second);
}

/** The first day that a text names in figures, as 2026-01-31. */
export const dayIn = (text: string): string | undefined =>
  Array.from(text.matchAll(DATE), dayOf).find(Boolean);

/** A text with each day that it names written as 2026-01-31. */
export const withPlainDays = (text: string): string =>
  text.replace(DATE, (...found: string[]) => dayOf(found) ?? found[0]);

/** What looks like a date in a text, as it is written, in figures or with its month in words. */
export const datesIn = (text: string): string[] => [
  ...(text.match(DATE) ?? []),
  ...(text.match(
    /(?<![\p{L}\d])(?:\d\d?(?:\p{Ll}{1,2}|[º°])? (?:de |of )?\p{L}{3,12}\.?|\p{L}{3,12}\.? \d\d?\p{Ll}{0,2}),? (?:del? )?\d{4}\b/gu,
  ) ?? []),
];
