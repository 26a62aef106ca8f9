import { announce, byId, write } from './page.ts';
import { replay } from './sowing.ts';

interface RequestContext {
  sourceElement: HTMLElement;
  request: { submitter?: HTMLElement };
  fetch: (address: string, init: RequestInit) => Promise<Response>;
}

/** Only these answers replace the board, and only if there is a board in them. */
const BOARD_STATUSES = [200, 409, 422];
const PATIENCE_MS = 20_000;
/** A reply that comes sooner than this needs no word about thinking. */
const THINKING_AFTER_MS = 150;

/** From a press until its answer is on screen. */
export let busy = false;
let nextPress: string | undefined;

/** Presses a control once the board that is on its way has come. */
export function pressLater(id: string): void {
  nextPress = id;
}

async function exchange(address: string, init: RequestInit): Promise<[Response, string]> {
  const response = await fetch(address, { ...init, signal: AbortSignal.timeout(PATIENCE_MS) });
  return [response, await response.text()];
}

/** Shows a fault beside the board, and gives htmx an answer that it will not swap in. */
function fail(...message: (Node | string)[]): Response {
  nextPress = undefined;
  byId('alert')?.replaceChildren(...message);
  return new Response(null, { status: 204 });
}

/** Holds the answer back from htmx until its steps have been replayed on the old board. */
async function fetchBoard(
  address: string,
  init: RequestInit,
  pressed?: HTMLElement,
): Promise<Response> {
  const turn = byId('turn') as HTMLElement;
  const caption = turn.textContent ?? '';
  const thinking = pressed?.matches('.pit') ? turn.dataset.thinking : pressed?.dataset.thinking;
  const timer = setTimeout(write, THINKING_AFTER_MS, 'turn', thinking ?? caption);
  pressed?.classList.add('pressed');
  const answer = await exchange(address, init).catch(() => undefined);
  clearTimeout(timer);
  pressed?.classList.remove('pressed');
  write('turn', caption);
  if (!answer) return fail('The server cannot be reached. Your game is safe; try again.');

  const [response, html] = answer;
  const parsed = document.createElement('template');
  // A proxy's own page would trip the content security policy as it was parsed.
  if (/^\s*<(div id="board"|p class="problem")/.test(html)) parsed.innerHTML = html;
  const { content } = parsed;
  const board = content.getElementById('board');
  if (!board || !BOARD_STATUSES.includes(response.status)) {
    const fallback = `The server answered with an error (${response.status}). Your game is safe; try again.`;
    return fail(...(content.querySelector('.problem')?.childNodes ?? [fallback]));
  }
  write('alert', '');
  announce(['note', 'standing'].map((id) => content.getElementById(id)?.textContent).join(' '));
  await replay(JSON.parse(board.dataset.steps ?? '[]'));
  return new Response(html, response);
}

export function handleRequests(): void {
  document.addEventListener('htmx:before:request', (event) => {
    const context: RequestContext = (event as CustomEvent).detail.ctx;
    if (!context.sourceElement.closest('#board')) {
      // Progress is asked for again in a moment, so a failed answer is best left out.
      context.fetch = (address, init) =>
        fetch(address, init).then(
          (response) => (response.ok ? response : fail()),
          () => fail(),
        );
      return;
    }
    busy = true;
    context.fetch = (address, init) => fetchBoard(address, init, context.request.submitter);
  });

  document.addEventListener('htmx:finally:request', () => {
    const waiting = nextPress;
    busy = false;
    nextPress = undefined;
    showCurrentMove();
    if (waiting) setTimeout(() => byId(waiting)?.click());
  });
}

export function showCurrentMove(): void {
  document.querySelector('#moves [aria-current]')?.scrollIntoView({ block: 'nearest' });
}
