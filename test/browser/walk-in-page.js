/** The walk's eyes. It runs in each page before the page's own scripts, and knows no page by name. */
export function inPage() {
  const all = (selector, root = document) => [...root.querySelectorAll(selector)];
  const openPanel = () => all(':popover-open').at(-1);
  const textOf = (element) => element?.textContent.replace(/\s+/g, ' ').trim();

  /** Pages that differ only by a game, an id or a value are of one kind. */
  const kindOf = ({ pathname, search }) =>
    pathname.replace(/(?<=^\/\w+\/)[\w-]*[A-Z\d][\w-]*|[\w-]*(kalah|war[ei]|thlan|kumalak)/g, ':') +
    (search && `?${[...new URLSearchParams(search).keys()][0]}`);

  const nameOf = (control) => {
    const { id, className, htmlFor, localName } = control;
    const link = control.getAttribute('href') ?? control.getAttribute('formaction');
    const name = (control.control ?? control).name;
    const what = id.replace(/-.{1,2}$|-[\w-]{20,}/, '') || name || htmlFor;
    if (control.matches('.playable')) return `playable ${control.value % 3}`;
    return what || (link ? kindOf(new URL(link, location)) : `${localName}.${className}`);
  };

  let leaving = false;
  let asking = 0;
  let offered = [];
  const back = history.back.bind(history);
  history.back = () => {
    leaving = true;
    back();
  };
  addEventListener('popstate', () => (leaving = false));
  // A page may keep a submit from rising, so it is caught on its way down, and judged afterwards.
  let submitted;
  addEventListener('submit', (event) => (submitted = event), true);
  navigation.addEventListener('navigate', (event) => (leaving ||= !event.destination.sameDocument));
  const asked = new WeakSet();
  addEventListener('htmx:before:request', ({ detail: { ctx } }) => {
    // What a page asks by itself may wait for as long as a panel is open.
    if (ctx.sourceElement.matches('.live')) return;
    asked.add(ctx);
    asking++;
  });
  addEventListener('htmx:finally:request', ({ detail: { ctx } }) => {
    // Presses that were put off are made in the next moment.
    if (asked.has(ctx)) setTimeout(() => setTimeout(() => asking--));
  });

  const told = (root) =>
    all('#board :is([data-slot], #summary)', root).map((part) =>
      part.id === 'summary' ? textOf(part) : part.getAttribute('aria-label'),
    );

  const boardIn = (root) => ({
    ...root.querySelector('#board')?.dataset,
    steps: undefined,
    htmxPowered: undefined,
    holes: all('#board [data-slot]', root).map((hole) => textOf(hole)),
    told: told(root),
  });

  /** Where what is drawn, or said, differs from the position that the server sent. */
  function untrue() {
    const position = document.querySelector('#board')?.dataset.position.split('-');
    const says = (text, count) => text.match(/\d+/g)?.includes(count);
    const summary = textOf(document.querySelector('#summary'));
    return all('#board [data-slot]:not(.tuzdyk)').flatMap((hole) => {
      const count = position[hole.dataset.slot];
      const drawn = [textOf(hole.querySelector('b')), String(all('i', hole).length)];
      const spoken = [summary, hole.ariaLabel ?? summary];
      const right = drawn.every((each) => each === count) && spoken.every((it) => says(it, count));
      return right ? [] : [{ slot: hole.dataset.slot, count, drawn, spoken }];
    });
  }

  const movesForm = () => document.querySelector('#board form[action*="/moves"]');
  const isOwn = (link) => new URL(link.getAttribute('href'), location).origin === location.origin;

  function answerSoFar() {
    leaving ||= submitted?.defaultPrevented === false;
    if (leaving || document.readyState !== 'complete' || !window.htmx) return undefined;
    if (document.querySelector('.sowing')) return { whileSowing: told(document) };
    return asking === 0 && {};
  }

  window.walk = {
    stay: () => ([leaving, submitted] = [false]),

    async answered() {
      for (const start = performance.now(); performance.now() < start + 30_000; ) {
        const answer = answerSoFar();
        if (answer) return answer;
        await new Promise((resolve) => setTimeout(resolve, 10));
      }
      throw new Error(`No answer came to ${location}`);
    },

    look: () => ({
      loaded: performance.timeOrigin,
      kind: kindOf(location),
      entry: navigation.currentEntry.key,
      // One press of Back may pass over a second entry, which a panel has left.
      behind: navigation
        .entries()
        .slice(0, navigation.currentEntry.index)
        .slice(-2)
        .map(({ key }) => key),
      panel: Boolean(openPanel()),
      checking: Boolean(document.querySelector('#check')),
      study: Boolean(document.querySelector('#board.study')),
      game: movesForm() && document.querySelector('#board').dataset.gameId,
      options: Object.fromEntries(
        all('#options [aria-pressed=true]').map(({ name, value }) => [name, value]),
      ),
      board: boardIn(document),
      untrue: untrue(),
      links: all('a[href]')
        .filter(isOwn)
        .map((link) => new URL(link.getAttribute('href'), location))
        .map((url) => [kindOf(url), url.pathname + url.search]),
    }),

    async served() {
      const { settings } = await (await fetch('/you/data')).json();
      const game = movesForm()?.getAttribute('action').replace('/moves', '');
      const html = game && (await (await fetch(game)).text());
      return {
        settings,
        board: html && boardIn(new DOMParser().parseFromString(html, 'text/html')),
      };
    },

    offers() {
      const controls = 'a[href], button, summary, label:has([type=radio], [type=checkbox])';
      offered = all(controls, openPanel()).filter(
        (control) => control.checkVisibility() && (!control.matches('a') || isOwn(control)),
      );
      const place = openPanel()?.id.replace(/-[\w-]{20,}/, '') ?? kindOf(location);
      return offered.map((control) => `${nameOf(control)} in ${place}`);
    },

    /** Where to tap an offer, if a finger can get at it. */
    reach(index) {
      const control = offered[index];
      control.scrollIntoView({ block: 'nearest', behavior: 'instant' });
      const [{ x, y, width, height } = {}] = control.getClientRects();
      const point = { x: x + width / 2, y: y + height / 2 };
      return width && control.contains(document.elementFromPoint(point.x, point.y)) && point;
    },

    /** A point outside the open panels, over something that could be pressed if there is one. */
    dimmed(share) {
      // A finger is broad, and the browser gives its tap to any button close by.
      const clear = ({ x, y }) =>
        all(':popover-open')
          .map((panel) => panel.getBoundingClientRect())
          .every((box) => y < box.top - 12 || y > box.bottom + 12 || x < box.left - 12);
      const points = all('#board button:not([popovertarget])')
        .map((control) => control.getBoundingClientRect())
        .map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }))
        .filter((point) => point.x > 0 && point.y < innerHeight && clear(point));
      return points[Math.floor(share * points.length)] ?? { x: 1, y: innerHeight - 1 };
    },

    follow(href) {
      const link = Object.assign(document.createElement('a'), { href });
      document.body.append(link);
      link.click();
      link.remove();
    },
  };
}

/** The walk cannot type, so an empty record is filled with each of these texts in turn. */
export function typeIn(texts) {
  addEventListener('DOMContentLoaded', () => {
    const field = document.querySelector('textarea[name=record]');
    if (!field || field.value) return;
    sessionStorage.typed = Number(sessionStorage.typed ?? 0) + 1;
    field.value = texts[sessionStorage.typed % texts.length];
  });
}
