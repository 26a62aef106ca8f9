import { setAddress } from './address.ts';
import { dropQueue, enter, hasQueue, input, untilIdle } from './input.ts';
import { byId, holdHeadline, settle, write, writeHeadline } from './page.ts';
import { untilBoardPanelsClose } from './panels.ts';
import { announceAnswer } from './reader.ts';
import { replay } from './sowing.ts';

/** The parts of htmx's context that are used here. */
interface Context {
  readonly sourceElement: HTMLElement;
  readonly target: Element;
  readonly swap: string;
  /** `hx-replace-url`. */
  readonly replace?: string;
  readonly request: RequestInit & {
    readonly action: string;
    readonly submitter?: HTMLElement;
    readonly signal: AbortSignal;
    abort(reason: string): void;
  };
  readonly response: { readonly status: number; readonly headers: Headers };
  fetch(): Promise<Response>;
}

const PATIENCE_MS = 20_000;
/** A reply that comes sooner than this needs no word about thinking. */
const THINKING_AFTER_MS = 150;

/** An answer that htmx will not swap in. */
const nothing = (): Response => new Response(null, { status: 204 });

function parse(html: string): DocumentFragment {
  const template = document.createElement('template');
  // A proxy's own page would trip the content security policy. Spelt so, the word is only text.
  template.innerHTML = html.replace(/(st)(y)(?=le)/gi, (_, st, y) => `${st}&#${y.charCodeAt(0)};`);
  return template.content;
}

/** A refusal may bring something to take the target's place. A proxy's sign-in page is a 200 that does not. */
function isWanted({ target, swap }: Context, status: number, content: DocumentFragment): boolean {
  if (status === 204) return true;
  const id = !swap.startsWith('inner') && target.id;
  return id ? Boolean(content.getElementById(id)) : status === 200;
}

/** Fetches an answer. If it is not the one wanted, the page stays as it is and says why. */
async function exchange(context: Context): Promise<[Response, DocumentFragment] | undefined> {
  const { request } = context;
  const { offline = '', failed = '' } = document.body.dataset;
  let fault: Iterable<Node | string> = [offline];
  const patient = context.sourceElement.matches('[data-slow] form');
  const timer = patient ? undefined : setTimeout(request.abort, PATIENCE_MS, 'timeout');
  try {
    const response = await fetch(request.action, request);
    const html = await response.text();
    const content = parse(html);
    if (isWanted(context, response.status, content)) {
      write('alert', '');
      return [new Response(html || null, response), content];
    }
    if (response.status === 404)
      for (const live of document.querySelectorAll('.live')) live.remove();
    fault = content.querySelector('.problem')?.childNodes ?? [
      failed.replace('#', String(response.status)),
    ];
  } catch {
    // A later request has replaced it, or the browser has ended it on the way to another page.
    if (input.leaving || (request.signal.aborted && request.signal.reason !== 'timeout')) return;
  } finally {
    clearTimeout(timer);
  }
  byId('alert')?.replaceChildren(...fault);
  return undefined;
}

/** Holds the answer back from htmx until its steps have been replayed on the old board. */
async function fetchBoard(context: Context): Promise<Response | undefined> {
  const pressed = context.request.submitter ?? context.sourceElement;
  const { thinking } = (pressed.matches('.pit') ? (byId('turn') as HTMLElement) : pressed).dataset;
  const restoreHeadline = holdHeadline();
  const timer = setTimeout(() => thinking && writeHeadline(thinking), THINKING_AFTER_MS);
  pressed.classList.add('pressed');
  const [response, content] = (await exchange(context)) ?? [];
  clearTimeout(timer);
  pressed.classList.remove('pressed');
  const board = content?.getElementById('board');
  if (board) {
    announceAnswer(board);
    if (!hasQueue()) await replay(board);
  } else {
    dropQueue();
  }
  restoreHeadline();
  return response;
}

/** For everything else. What the page asks for by itself waits until it would disturb nothing. */
async function fetchQuietly(context: Context): Promise<Response | undefined> {
  const { sourceElement: source, request } = context;
  const [response] = (await exchange(context)) ?? [];
  if (source.matches('.live')) await untilBoardPanelsClose();
  // Saved options are told to the board that stays, and not to one that is about to go.
  if (source.matches('.live, #options')) await untilIdle();
  return request.signal.aborted ? undefined : response;
}

function on(name: string, handle: (context: Context, event: Event) => void): void {
  document.addEventListener(`htmx:${name}`, (event) =>
    handle((event as CustomEvent).detail.ctx, event),
  );
}

export function handleRequests(): void {
  /** The request of the press that is being answered. */
  let pressing: Context | undefined;

  on('before:request', (context) => {
    const isPress = context.sourceElement.matches('#board :not(.live)');
    if (isPress) {
      pressing = context;
      enter('waiting');
    }
    context.fetch = async () => (await (isPress ? fetchBoard : fetchQuietly)(context)) ?? nothing();
  });

  on('before:swap', ({ sourceElement, response, replace, request }, event) => {
    const overtaken = sourceElement.matches('.live') && input.phase !== 'idle';
    if (overtaken || response.status === 204) return event.preventDefault();
    const address = response.headers.get('hx-replace-url') ?? (replace && request.action);
    if (address) setAddress(address);
  });

  on('finally:request', (context) => {
    settle();
    if (context !== pressing) return;
    enter('idle');
    // An answered exercise has new controls, and the keyboard goes to the next step.
    document
      .querySelector<HTMLElement>('.exercise .primary, .exercise.open button.playable')
      ?.focus({ preventScroll: true });
  });
}
