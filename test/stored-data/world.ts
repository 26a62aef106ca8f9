import { expect } from 'vitest';
import { tagOf } from '../../server/records/record.ts';
import { nodeAt } from '../../server/rules/tree.ts';
import { readAll } from '../records/reading.ts';
import { Client } from '../support/client.js';
import { openSite } from '../support/site.ts';
import { listed } from '../web/games/samples.ts';
import { checkExplorer, checkLearning } from './learning.ts';
import { checkTournaments } from './tournaments.ts';

/** A browser for each. At no time do all have the same date. */
const ZONES = ['Pacific/Kiritimati', 'UTC', 'Pacific/Pago_Pago'];
const TABS = 2;
/** Every name and comment is one of these, so it can be told whose it is. */
const WORD = /\bw\d+x\b/g;

const newPlayer = () => ({
  games: [],
  tournaments: [],
  puzzles: new Set(),
  ticks: new Set(),
  answers: new Set(),
  options: { speed: 'normal', preview: 'off', shortcuts: 'on' },
  /** The page at which each step of a course was left, and when by the world's count. */
  bookmarks: new Map(),
});

const wordsOf = ({ games, tournaments }) => [
  ...games.flatMap(({ lines, tags }) => [...lines.values(), ...Object.values(tags)]),
  ...tournaments.flatMap(({ name, players }) => [name, ...players.map((each) => each.name)]),
];

/** A site, its browsers, and what their players must find there. It knows the site only by HTTP. */
export class World {
  /** Every code that was ever made, and its player while it is good. */
  codes = new Map();
  /** Every link that was ever shared, and its game. */
  links = new Map();
  words = 0;
  bookmarks = 0;
  full = false;
  browsers = ZONES.map((zone) => ({
    client: this.stranger(zone),
    zone,
    player: undefined,
    tabs: Array.from({ length: TABS }, () => ({})),
  }));

  async start() {
    await this.site?.app.close();
    this.site = await openSite({ dataDir: this.site?.dataDir, thinkMs: 2, endgameSeeds: 2 });
    this.full = false;
    return this;
  }

  /** A browser whose cookie outlasts a restart. */
  stranger(zone = 'UTC') {
    return new Client(({ headers, ...request }) => {
      const cookie = `${headers.cookie ?? ''}; mancala-zone=${zone}`;
      return this.site.visitor().send({ ...request, headers: { ...headers, cookie } });
    });
  }

  word() {
    return `w${++this.words}x`;
  }

  /** The browser's player, who is made now if it has none. */
  enrol(browser) {
    browser.player ??= newPlayer();
    return browser.player;
  }

  hasCode(player) {
    return [...this.codes.values()].includes(player);
  }

  /** All that led to `from` now leads to `into`, or nowhere. */
  replace(from, into) {
    into?.games.push(...from.games);
    into?.tournaments.push(...from.tournaments);
    for (const kind of ['puzzles', 'ticks', 'answers'])
      for (const id of from[kind]) into?.[kind].add(id);
    for (const [step, mark] of into ? from.bookmarks : [])
      if (mark.when > (into.bookmarks.get(step)?.when ?? 0)) into.bookmarks.set(step, mark);
    for (const [code, owner] of this.codes) if (owner === from) this.codes.set(code, into);
    for (const browser of this.browsers) if (browser.player === from) browser.player = into;
  }

  /** A browser that reaches a player, if need be by their code. */
  async browserOf(player) {
    const signedIn = this.browsers.find((browser) => browser.player === player);
    if (signedIn) return signedIn;
    const client = this.stranger();
    const [code] = [...this.codes].find(([, owner]) => owner === player);
    await client.submit('/you/recover', { code });
    return { client };
  }

  async dataOf({ client }) {
    return JSON.parse((await client.get('/you/data')).body);
  }

  async exportOf({ client }) {
    const parts = (await client.get('/export')).body.match(/\/export\/\d+/g) ?? [];
    let text = '';
    for (const part of parts) text += (await client.get(part)).body;
    return text;
  }

  /** The browser finds all that its player has stored, and nothing that anybody else has. */
  async check(browser) {
    const { client, player = newPlayer() } = browser;
    const data = await this.dataOf(browser);
    const ids = [];
    for (let page = 1; ids.length === 20 * (page - 1); page++) {
      ids.push(...listed((await client.get(`/games?page=${page}`)).body));
    }
    const games = player.games.filter((game) => game.listed);
    expect(ids.toSorted(), 'the list').toEqual(games.map(({ id }) => id).sort());

    const text = await this.exportOf(browser);
    const records = text ? readAll(text) : [];
    expect(records.length, 'the games in Export all').toBe(ids.length);
    for (const { id, moves, lines, tags, resigned, reviewed, ownSide, practised } of games) {
      const { match, notes, status } = records[ids.indexOf(id)];
      expect(match.letters, 'the moves').toBe(moves);
      for (const [path, comment] of lines) {
        expect(nodeAt(notes.tree, path)?.comment, `the comment after ${path}`).toBe(comment);
      }
      for (const [name, value] of Object.entries(tags))
        expect(tagOf(notes, name), name).toBe(value);
      const listed = data.games.find((game) => game.id === id);
      expect(status, 'the exported result').toBe(listed.status);
      if (resigned !== true) expect(status, 'the result').toBe(resigned || match.status());
      const review = listed.review ?? [];
      expect(listed.ownSide, 'the side that was claimed').toBe(ownSide);
      expect(review.filter(Boolean).length, 'the review').toBeGreaterThanOrEqual(reviewed);
      const mistakes = data.puzzles.mistakes.filter(({ game }) => game === id);
      expect(new Set(mistakes.map(({ ply }) => ply)), 'the practice').toEqual(practised);
    }
    expect(new Set(data.puzzles.tries.map(({ puzzle }) => puzzle))).toEqual(player.puzzles);
    await checkLearning(this, player, data);
    await checkExplorer(client, data);
    await checkTournaments(this, browser, data);
    expect(data.settings, 'the options').toMatchObject(player.options);
    for (const { id, flipped, day, listed } of player.games) {
      const stored = data.games.find((game) => game.id === id);
      if (stored) expect(stored.flipped, 'the flip').toBe(flipped);
      if (listed && day) expect(day, 'the day of the first move').toContain(stored.day);
    }

    const own = wordsOf(player);
    const seen = `${text} ${JSON.stringify(data)}`.match(WORD) ?? [];
    expect(
      seen.filter((word) => !own.includes(word)),
      'deleted, or another’s',
    ).toEqual([]);
    for (const other of this.browsers) {
      const id = other.player !== browser.player && other.player?.games.at(-1)?.id;
      if (id) expect((await client.get(`/games/${id}/export`)).status).toBe(404);
    }
  }

  /** An export gives a stranger the same games, and its owner no more. */
  async checkExport(browser) {
    const file = Buffer.from(await this.exportOf(browser));
    if (file.length === 0) return;
    for (const { client } of [{ client: this.stranger() }, browser]) {
      expect((await client.upload('/import', { file })).status).toBe(200);
      expect(await this.exportOf({ client })).toBe(file.toString());
    }
  }
}
