import { readFileSync } from 'node:fs';

export const fixture = (path) => new URL(`../fixtures/${path}`, import.meta.url);

export const jsonLines = (path) =>
  readFileSync(fixture(path), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

export const vectors = (name) => jsonLines(`vectors/${name}.jsonl`);

export const seedsInPits = (position) =>
  position
    .split('-')
    .slice(0, -3)
    .reduce((sum, count) => sum + Number(count), 0);
