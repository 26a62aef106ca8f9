import { readFileSync } from 'node:fs';
import { decodeRecord } from '../../server/records/decode.ts';
import { readRecord } from '../../server/records/read.ts';
import { gameById } from '../../server/rules/games.ts';
import { fixture, jsonLines } from '../support/vectors.js';

export const CASES = ['expected', 'expected-clubs'].flatMap((name) =>
  jsonLines(`records/${name}.jsonl`),
);

export const file = (name) => decodeRecord(readFileSync(fixture(`records/${name}`)));
export const readAll = (text, game?) => [...readRecord(text, game && gameById(game))];
export const read = (text, game?) => readAll(text, game)[0];
