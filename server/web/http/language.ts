import accepts from '@fastify/accepts';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { GAME_IDS } from '../../games/games.ts';
import type { GameId } from '../../rules/game.ts';
import { preferencesOf } from '../../services/players/visitor.ts';
import { type Languages, NEIGHBOURS } from '../../words/languages.ts';
import type { Words } from '../../words/words.ts';
import type { Fields } from './forms.ts';

declare module 'fastify' {
  interface FastifyInstance {
    languages: Languages;
  }
  interface FastifyRequest {
    /** In the language that this request is answered in, as the players of any game that it names speak it. */
    readonly words: Words;
  }
}

const known = ({ server }: FastifyRequest, lang: unknown): string | undefined =>
  typeof lang === 'string' && Object.hasOwn(server.languages, lang) ? lang : undefined;

/** The language in the address. It holds for the links of that page, and changes no setting. */
export const askedLanguage = (request: FastifyRequest): string | undefined =>
  known(request, (request.query as { lang?: unknown } | null)?.lang);

/** The language that was chosen in the menu: in this browser, or else by its player. */
export const chosenLanguage = (request: FastifyRequest): string | undefined =>
  known(request, request.visitor?.lang) ?? known(request, preferencesOf(request.visitor).lang);

/** The kind of game that a request names, either directly or by the id of one of the player's games. */
export function gameNamed({
  params,
  query,
  body,
  visitor,
  server,
}: FastifyRequest): GameId | undefined {
  const { id } = (params ?? {}) as { id?: string };
  const named = [params, query, body].map((fields) => (fields as Fields | null | undefined)?.game);
  return (
    (id && server.services.games.kindOf(visitor, id)) ||
    GAME_IDS.find((each) => named.includes(each))
  );
}

export async function addLanguages(app: FastifyInstance, languages: Languages): Promise<void> {
  const ids = [...Object.keys(languages), ...Object.keys(NEIGHBOURS)];
  await app.register(accepts);
  app.decorate('languages', languages);
  app.decorateRequest('words', {
    getter(this: FastifyRequest): Words {
      const chosen = askedLanguage(this) ?? chosenLanguage(this);
      const id = chosen ?? ((this.language(ids) as string) || ids[0]);
      const words = languages[id] ?? languages[NEIGHBOURS[id]] ?? languages[ids[0]];
      return words.differsByGame ? words.at(gameNamed(this)) : words;
    },
  });
}
