import type { FastifyRequest } from 'fastify';
import { LRUCache } from 'lru-cache';
import type { Visitor } from '../../services/players/visitor.ts';
import { chosenLanguage } from '../http/language.ts';

const REPEAT_MS = 10_000;

/** The page that tells what a press did, and who the browser is after it. */
interface Answer extends Pick<Visitor, 'player' | 'token' | 'lang'> {
  readonly path: string;
}

/**
 * For presses that end a browser's token. A browser drops the answer to the first half of a double
 * press, and the second half comes with the dead token, so it is given the first one's answer.
 */
export class RepeatedSubmits {
  private readonly recent = new LRUCache<string, Promise<Answer>>({ max: 10_000, ttl: REPEAT_MS });

  /** `act` returns the path of the page to show. */
  async once(request: FastifyRequest, act: () => Promise<string> | string): Promise<string> {
    const { visitor, headers, url, body } = request;
    const key = JSON.stringify([headers.cookie, url, body]);
    const { token } = visitor;
    const run = async (): Promise<Answer> => {
      const lang = chosenLanguage(request);
      const path = await act();
      // The player who chose the language may be gone from this browser.
      if (visitor.token !== token) visitor.lang = lang;
      // A press that left the token alive can safely be done again.
      if (visitor.token === token) this.recent.delete(key);
      return { path, player: visitor.player, token: visitor.token, lang: visitor.lang };
    };
    const answer = (!token && this.recent.get(key)) || run();
    if (token) this.recent.set(key, answer);
    const { path, ...after } = await answer;
    Object.assign(visitor, after);
    return path;
  }
}
