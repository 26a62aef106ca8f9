// Writes each template as TypeScript, line for line, so that `tsc -p views` checks it against its model.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';

const OUT = '.typed-views';

const header = (name) =>
  [
    "import type { Context } from '../server/web/http/render.ts';",
    "import type { Views } from '../server/web/views.ts';",
    `declare const it: Context & Views['${name}'];`,
    'const { t, html, href, asset, icon, prose } = it;',
    // Eta has these names for itself.
    'declare const options: never, block: never, capture: never, output: never;',
    'declare function print(value: string | number): void;',
    // An included template is given all that this one has, and needs only the rest.
    'type Rest<N extends keyof Views, Has> = Has extends Views[N] ? [more?: Partial<Views[N]>]',
    ': [more: Omit<Views[N], keyof Has> & Partial<Views[N]>];',
    // biome-ignore-start lint/suspicious/noTemplateCurlyInString: these are template literal types
    'declare function include<N extends keyof Views>(name: `/${N}`, ...more: Rest<N, typeof it>): string;',
    'declare function layout<N extends keyof Views>(name: `/${N}`, ...more: Rest<N, typeof it & { body: string }>): void;',
    // biome-ignore-end lint/suspicious/noTemplateCurlyInString: these are template literal types
  ].join(' ');

const codeOf = (template) =>
  template.replace(/<%([=~]?)(.*?)%>|[^\n]/gs, (_, prints, code = '') =>
    prints ? `print(${code});` : code.replace(/[^{}\s](?=\s*$)/, '$&;'),
  );

rmSync(OUT, { recursive: true, force: true });
mkdirSync(OUT);
for (const file of readdirSync('views', { recursive: true })) {
  if (!file.endsWith('.eta')) continue;
  const name = file.slice(0, -4).replaceAll('\\', '/');
  const code = codeOf(readFileSync(`views/${file}`, 'utf8'));
  writeFileSync(`${OUT}/${name.replaceAll('/', '.')}.eta.ts`, header(name) + code);
}
