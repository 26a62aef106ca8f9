/** A day is a date on the calendar, counted from 1970-01-01. Which one it is now depends on the player's zone. */
import { LRUCache } from 'lru-cache';

export const HOUR = 60 * 60 * 1000;
export const DAY = 24 * HOUR;

/** An IANA time zone that `zoneNamed` has passed. */
export type Zone = string & { readonly checked: unique symbol };
export const UTC = 'UTC' as Zone;

/** A format is slow to make. */
const clocks = new LRUCache<string, Intl.DateTimeFormat>({
  max: 100,
  memoMethod: (timeZone) => new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' }),
});

/** UTC stands in for a name that is missing or unknown. */
export function zoneNamed(name: string | undefined): Zone {
  try {
    return name && clocks.memo(name) ? (name as Zone) : UTC;
  } catch {
    return UTC;
  }
}

/** The milliseconds by which a zone's clocks are ahead of UTC. */
function offsetAt(time: number, zone: Zone): number {
  if (zone === UTC) return 0;
  const [, sign, hours, minutes] = /([+-])(\d\d):(\d\d)/.exec(clocks.memo(zone).format(time)) ?? [];
  return sign ? Number(`${sign}1`) * (Number(hours) + Number(minutes) / 60) * HOUR : 0;
}

export const dayAt = (time: number, zone: Zone): number =>
  Math.floor((time + offsetAt(time, zone)) / DAY);

export const today = (zone: Zone): number => dayAt(Date.now(), zone);

/** The time at which a day begins. The clocks may change near its midnight, or skip it. */
export function startOf(day: number, zone: Zone): number {
  const midnights = [day - 1, day + 1].map((near) => day * DAY - offsetAt(near * DAY, zone));
  return Math.min(...midnights.filter((time) => dayAt(time, zone) >= day));
}

/** The milliseconds until a day begins. */
export const waitFor = (day: number, zone: Zone): number => startOf(day, zone) - Date.now();

/** As 2026-01-31. */
export const formatDay = (day: number): string => new Date(day * DAY).toISOString().slice(0, 10);
