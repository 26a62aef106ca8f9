import accepts from '@fastify/accepts';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { preferencesOf } from '../play/visitor.ts';
import type { Languages } from '../words/languages.ts';
import type { Words } from '../words/words.ts';

declare module 'fastify' {
  interface FastifyInstance {
    languages: Languages;
  }
  interface FastifyRequest {
    /** In the language that this request is answered in. */
    readonly words: Words;
  }
}

/** Browsers ask in few different ways, so the best match for each is remembered. */
const MOST_MATCHES = 200;

const known = ({ server }: FastifyRequest, lang: unknown): string | undefined =>
  typeof lang === 'string' && Object.hasOwn(server.languages, lang) ? lang : undefined;

/** The language in the address. It holds for the links of that page, and changes no setting. */
export const askedLanguage = (request: FastifyRequest): string | undefined =>
  known(request, (request.query as { lang?: unknown } | null)?.lang);

export async function addLanguages(app: FastifyInstance, languages: Languages): Promise<void> {
  const ids = Object.keys(languages);
  await app.register(accepts);
  app.decorate('languages', languages);
  const matches = new Map<string | undefined, Words>();
  app.decorateRequest('words', {
    getter(this: FastifyRequest): Words {
      const chosen = askedLanguage(this) ?? known(this, preferencesOf(this.visitor).lang);
      if (chosen) return languages[chosen];
      const wanted = this.headers['accept-language'];
      if (matches.size > MOST_MATCHES) matches.clear();
      const match = matches.get(wanted) ?? languages[(this.language(ids) as string) || ids[0]];
      matches.set(wanted, match);
      return match;
    },
  });
}
