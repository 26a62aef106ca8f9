import { readFileSync } from 'node:fs';
import { decodeRecord } from '../../server/records/decode.ts';
import { readEach } from '../../server/records/read.ts';
import { recordLines } from '../../server/records/write.ts';
import { gameById } from '../../server/rules/games.ts';
import { fixture, jsonLines } from '../support/vectors.js';

export const CASES = ['expected', 'expected-clubs', 'expected-more'].flatMap((name) =>
  jsonLines(`records/${name}.jsonl`),
);

export const file = (name) => decodeRecord(readFileSync(fixture(`records/${name}`)));
/** Throws at the first game that is refused. */
export const readAll = (text, game?) =>
  Array.from(readEach(text, game && gameById(game)), (read) => {
    if (read instanceof Error) throw read;
    return read;
  });
export const read = (text, game?) => readAll(text, game)[0];
export const writeRecord = (record) => [...recordLines(record)].join('');
