const ENTITIES = { amp: '&', lt: '<', gt: '>', quot: '"', nbsp: '\u00a0', '#39': "'" };
const unescaped = (html) =>
  html.replace(/&(amp|lt|gt|quot|nbsp|#39);/g, (_, name) => ENTITIES[name]);

export const textOf = (html) =>
  unescaped(html.replace(/<[^>]*>/g, ''))
    .replace(/\s+/g, ' ')
    .trim();

/** What the interface promises of a page or fragment with a board. Reading what it lacks throws. */
export function boardOf(html) {
  const find = (pattern, name) => {
    const found = pattern.exec(html);
    if (!found) throw new Error(`The answer has no ${name}: ${textOf(html).slice(0, 200)}`);
    return found[1];
  };
  const data = (name) => unescaped(find(new RegExp(`\\sdata-${name}="([^"]*)"`), `data-${name}`));
  const readers = {
    id: () => data('game-id'),
    version: () => Number(data('version')),
    position: () => data('position'),
    moves: () => data('moves'),
    status: () => data('status'),
    steps: () => data('steps'),
    record: () => ['wins', 'losses', 'draws'].map((name) => Number(data(name))),
    rung: () => Number(data('rung')),
    note: () => textOf(find(/<p id="note"[^>]*>(.*?)<\/p>/s, '#note')),
    playable: () => {
      data('position');
      const pits = html.match(/<button id="pit-[^>]*playable[^>]*>/g) ?? [];
      return pits.map((pit) => Number(/value="(\d+)"/.exec(pit)[1]));
    },
  };
  const board = {};
  for (const [name, get] of Object.entries(readers)) {
    const optional = { id: 'game-id', version: 'version', record: 'wins', rung: 'rung' }[name];
    Object.defineProperty(board, name, {
      get,
      enumerable: html.includes(`data-${optional ?? 'position'}=`),
    });
  }
  return board;
}

/** One browser's worth of requests. `send` takes a method, url, headers and body. */
export class Client {
  cookie = '';

  constructor(send) {
    this.send = send;
  }

  async request(method, url, headers, body) {
    const sent = { ...(this.cookie && { cookie: this.cookie }), ...headers };
    const response = await this.send({ method, url, headers: sent, body });
    const cookie = [response.headers['set-cookie'] ?? []].flat()[0];
    if (cookie) this.cookie = cookie.split(';')[0];
    const board = boardOf(response.body);
    if (response.body.includes('data-game-id=')) this.board = board;
    return { ...response, board, text: textOf(response.body) };
  }

  get(url, headers) {
    return this.request('GET', url, headers);
  }

  /** Follows a redirect, if the answer is one. */
  async follow(answer) {
    const { status, headers } = await answer;
    return status === 303 ? this.get(headers.location) : answer;
  }

  /** As a plain form would post. */
  submit(url, fields = {}, headers = {}) {
    const form = { 'content-type': 'application/x-www-form-urlencoded', ...headers };
    return this.request('POST', url, form, new URLSearchParams(fields).toString());
  }

  /** As htmx would post. */
  post(url, fields, headers) {
    return this.submit(url, fields, { 'hx-request': 'true', ...headers });
  }

  async upload(url, fields) {
    const form = new FormData();
    for (const [name, value] of Object.entries(fields)) {
      form.append(name, typeof value === 'string' ? value : new Blob([value]));
    }
    const encoded = new Response(form);
    const headers = { 'hx-request': 'true', 'content-type': encoded.headers.get('content-type') };
    return this.request('POST', url, headers, Buffer.from(await encoded.arrayBuffer()));
  }

  start(fields) {
    return this.post('/games', fields);
  }

  act(action, fields) {
    return this.post(`/games/${this.board.id}/${action}`, {
      version: this.board.version,
      ...fields,
    });
  }

  move(pit = this.board.playable[0]) {
    return this.act('moves', { pit });
  }

  async finish() {
    while (this.board.status === 'playing') {
      const { status, text } = await this.move();
      if (status !== 200) throw new Error(`${status}: ${text}`);
    }
    return this.board;
  }
}

/** A client of a server that is listening at `address`. */
export const clientAt = (address) =>
  new Client(async ({ url, ...init }) => {
    const response = await fetch(new URL(url, address), { ...init, redirect: 'manual' });
    return {
      status: response.status,
      headers: Object.fromEntries(response.headers),
      body: await response.text(),
    };
  });
