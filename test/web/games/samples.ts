import { readFileSync } from 'node:fs';
import { fixture } from '../../support/vectors.js';

export const bytesOf = (name) => readFileSync(fixture(`records/${name}`));

/** The ids of the games on a page of the list. */
export const listed = (body) =>
  [...body.matchAll(/\/games\/([\w-]+)\/study/g)].map((found) => found[1]);

export const hiddenField = (body, name) =>
  new RegExp(`name="${name}" value="([^"]+)"`).exec(body)[1];

/** Different games of Oware, with these tags. */
export const collection = (games, tags = '') =>
  Array.from(
    { length: games },
    (_, round) => `[Variant "Oware"]\n[Round "${round}"]${tags}\n1. A a *\n`,
  ).join('\n');
