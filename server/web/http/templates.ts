import view from '@fastify/view';
import { Eta } from 'eta';
import type { FastifyInstance } from 'fastify';
import { packagePath } from '../../paths.ts';

/** A template that prints what its model lacks fails, and does not print nothing. */
function printable(value: unknown): string {
  if (typeof value === 'string' || typeof value === 'number') return value as string;
  throw new TypeError(`A template printed ${value}`);
}

const eta = new Eta({
  cache: true,
  autoTrim: false,
  rmWhitespace: true,
  autoFilter: true,
  filterFunction: printable,
  functionHeader: 'const { t, html, href, asset, icon, prose } = it;',
});

export async function addTemplates(app: FastifyInstance): Promise<void> {
  await app.register(view, { engine: { eta }, root: packagePath('views'), production: true });
}
