import { expect, test } from 'vitest';
import { dayAt, formatDay, startOf, zoneNamed } from '../../server/services/days.ts';

test.each([
  ['America/Los_Angeles', '2027-01-01T06:20Z', '2026-12-31', '2026-12-31T08:00Z'],
  ['Asia/Kathmandu', '2026-12-31T18:15Z', '2027-01-01', '2026-12-31T18:15Z'],
  ['America/St_Johns', '2027-01-01T03:29Z', '2026-12-31', '2026-12-31T03:30Z'],
  ['Pacific/Kiritimati', '2027-01-01T10:00Z', '2027-01-02', '2027-01-01T10:00Z'],
  ['Europe/London', '2027-01-01T00:00Z', '2027-01-01', '2027-01-01T00:00Z'],
  ['Europe/London', '2027-03-28T23:30Z', '2027-03-29', '2027-03-28T23:00Z'],
  ['Mars/Olympus', '2027-01-01T06:20Z', '2027-01-01', '2027-01-01T00:00Z'],
  [undefined, '2027-01-01T23:59Z', '2027-01-01', '2027-01-01T00:00Z'],
])('in %s, %s is on %s, which began at %s', (name, time, date, start) => {
  const zone = zoneNamed(name);
  const day = dayAt(Date.parse(time), zone);
  expect([formatDay(day), startOf(day, zone)]).toEqual([date, Date.parse(start)]);
});

test.each([
  'America/Santiago',
  'America/Havana',
  'Pacific/Auckland',
  'Australia/Lord_Howe',
  'Africa/Cairo',
])(
  'each day of a year in %s begins as the one before it ends, whenever the clocks change',
  (name) => {
    const zone = zoneNamed(name);
    const days = Array.from({ length: 366 }, (_, index) => 20_800 + index);
    const around = (day) => [-1, 0].map((ms) => dayAt(startOf(day, zone) + ms, zone));
    expect(days.map(around)).toEqual(days.map((day) => [day - 1, day]));
  },
);
