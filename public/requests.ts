import { announce, byId, settle, write } from './page.ts';
import { replay, skip } from './sowing.ts';

type Fetch = (address: string, init: RequestInit) => Promise<Response>;

interface RequestContext {
  sourceElement: HTMLElement;
  request: { submitter?: HTMLElement };
  fetch: Fetch;
}

/** Only these answers replace the board, and only if there is a board in them. */
const BOARD_STATUSES = [200, 409, 422];
const PATIENCE_MS = 20_000;
/** A reply that comes sooner than this needs no word about thinking. */
const THINKING_AFTER_MS = 150;

/** From a press until its answer is on screen. */
export let busy = false;
/** The request that made us busy. */
let pressing: RequestContext | undefined;
/** The ids of the controls that were pressed meanwhile. */
const waiting: string[] = [];

/** Presses a control once the board that is on its way has come. Every step counts; anything else, once. */
export function pressLater(id: string): void {
  if (byId(id)?.matches('.step') || !waiting.includes(id)) waiting.push(id);
}

function pressNext(): void {
  while (!busy && waiting.length > 0) {
    const control = byId(waiting.shift() as string);
    if (!control || control.dataset.why) continue;
    control.click();
    return;
  }
}

/** An answer that htmx will not swap in. */
const nothing = (): Response => new Response(null, { status: 204 });

/** Fetches an answer, and shows beside the board why it is not the one wanted. */
async function exchange(
  address: string,
  init: RequestInit,
): Promise<[Response, DocumentFragment] | undefined> {
  const { offline = '', failed = '' } = document.body.dataset;
  let fault: Iterable<Node | string> = [offline];
  try {
    const response = await fetch(address, { ...init, signal: AbortSignal.timeout(PATIENCE_MS) });
    const html = await response.text();
    const parsed = document.createElement('template');
    // A proxy's own page would trip the content security policy as it was parsed.
    if (/^\s*<(div id="board"|p class="problem")/.test(html)) parsed.innerHTML = html;
    const { content } = parsed;
    const hasBoard = content.getElementById('board') && BOARD_STATUSES.includes(response.status);
    if (hasBoard || response.status === 204) {
      write('alert', '');
      return [new Response(html || null, response), content];
    }
    if (response.status === 404)
      for (const live of document.querySelectorAll('.live')) live.remove();
    fault = content.querySelector('.problem')?.childNodes ?? [
      failed.replace('#', String(response.status)),
    ];
  } catch {
    // The first message stands.
  }
  waiting.length = 0;
  byId('alert')?.replaceChildren(...fault);
  return undefined;
}

/** Holds the answer back from htmx until its steps have been replayed on the old board. */
async function fetchBoard(
  address: string,
  init: RequestInit,
  pressed: HTMLElement,
): Promise<Response> {
  const turn = byId('turn') as HTMLElement;
  const caption = turn.textContent ?? '';
  const thinking = (pressed.matches('.pit') ? turn : pressed).dataset.thinking;
  const timer = setTimeout(write, THINKING_AFTER_MS, 'turn', thinking ?? caption);
  pressed.classList.add('pressed');
  const answer = await exchange(address, init);
  clearTimeout(timer);
  pressed.classList.remove('pressed');
  write('turn', caption);
  if (!answer) return nothing();

  const [response, content] = answer;
  announce(['note', 'standing'].map((id) => content.getElementById(id)?.textContent).join(' '));
  if (waiting.length === 0) await replay(content.getElementById('board') as HTMLElement);
  return response;
}

/** For what the page asks by itself. Its answer gives way to anything that the player has done since. */
async function fetchQuietly(
  address: string,
  init: RequestInit,
  source: HTMLElement,
): Promise<Response> {
  const [response] = (await exchange(address, init)) ?? [nothing()];
  const overtaken =
    busy || skip || !source.isConnected || document.querySelector('#board :popover-open');
  return overtaken && source.matches('.live') ? nothing() : response;
}

export function handleRequests(): void {
  document.addEventListener('htmx:before:request', (event) => {
    const context: RequestContext = (event as CustomEvent).detail.ctx;
    const source = context.sourceElement;
    if (source.matches('.live, #options')) {
      context.fetch = (address, init) => fetchQuietly(address, init, source);
    } else if (source.closest('#board')) {
      [busy, pressing] = [true, context];
      context.fetch = (address, init) =>
        fetchBoard(address, init, context.request.submitter ?? source);
    }
  });

  document.addEventListener('htmx:finally:request', (event) => {
    settle();
    if ((event as CustomEvent).detail.ctx !== pressing) return;
    busy = false;
    // An answered exercise has new controls, and the keyboard goes to the next step.
    document
      .querySelector<HTMLElement>('.exercise .primary, .exercise.open button.playable')
      ?.focus({ preventScroll: true });
    setTimeout(pressNext);
  });
}
