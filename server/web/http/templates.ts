import view from '@fastify/view';
import { Eta, type TemplateFunction } from 'eta';
import type { FastifyInstance } from 'fastify';
import { packagePath } from '../../paths.ts';

/** A template that prints what its model lacks fails, and does not print nothing. */
function printable(value: unknown): string {
  if (typeof value === 'string' || typeof value === 'number') return value as string;
  throw new TypeError(`A template printed ${value}`);
}

export async function addTemplates(app: FastifyInstance): Promise<void> {
  const eta = new Eta({
    autoTrim: false,
    rmWhitespace: true,
    autoFilter: true,
    filterFunction: printable,
    functionHeader: 'const { t, html, href, asset } = it;',
  });
  // Eta would look for a template afresh at each include, which costs more than most take to run.
  const compiled = new Map<string | TemplateFunction, TemplateFunction>();
  eta.render = (name, model) => {
    const template = compiled.get(name) ?? eta.compile(eta.readFile(eta.resolvePath(`${name}`)));
    compiled.set(name, template);
    // Trimming also joins the text's many pieces, so that they do not outlive this call.
    return template.call(eta, model).trimStart();
  };
  await app.register(view, { engine: { eta }, root: packagePath('views'), production: true });
}
