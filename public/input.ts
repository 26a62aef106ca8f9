/** The one owner of what the player's input is doing. The other modules ask it, and keep none of it. */

/** `waiting` runs from a press until its answer is on screen, except while that answer is `sowing`. */
type Phase = 'idle' | 'waiting' | 'sowing' | 'holding';

/** A form that has not taken the page away by then, as after Stop, may be sent again. */
const LEAVING_MS = 10_000;

const state = {
  phase: 'idle' as Phase,
  /** The type of the pointer that was pressed last. Empty once Tab has moved the focus. */
  pointer: '',
  /** The pointer's press has done its work already, so the click that ends it does nothing. */
  spent: false,
  /** The button of a form that is taking the page away. */
  leaving: undefined as Element | undefined,
};

export const input: Readonly<typeof state> = state;

/** Selectors for what was pressed while a board was on its way. */
const queue: string[] = [];
const whenIdle: (() => void)[] = [];
let endSowing: (() => void) | undefined;

function pressQueued(): void {
  while (state.phase === 'idle' && queue.length > 0)
    document.querySelector<HTMLElement>(queue.shift() as string)?.click();
  if (state.phase === 'idle') for (const resume of whenIdle.splice(0)) resume();
}

export function enter(phase: Phase): void {
  state.phase = phase;
  // htmx drops any request that is made before it has finished with the last.
  if (phase === 'idle') setTimeout(pressQueued);
}

export const isBusy = (): boolean => state.phase === 'waiting' || state.phase === 'sowing';

export async function untilIdle(): Promise<void> {
  if (state.phase !== 'idle') await new Promise<void>((resume) => whenIdle.push(resume));
}

/** Presses a control of the board that is on its way. Every step counts; anything else, once. */
export function pressLater(control: HTMLElement): void {
  // A pit's key plays for whichever side is to move by then.
  const selector = control.matches('.pit')
    ? `[data-key="${control.getAttribute('value')}"]`
    : `[id="${control.id}"]`;
  if (control.matches('.step') || !queue.includes(selector)) queue.push(selector);
}

export const hasQueue = (): boolean => queue.length > 0;

export function dropQueue(): void {
  queue.length = 0;
}

/** Waits out each pause of a sowing, unless the player skips the rest. */
export async function sow(pauses: Iterable<number>): Promise<void> {
  const before = state.phase === 'waiting' ? 'waiting' : 'idle';
  enter('sowing');
  for (const ms of pauses) {
    const skipped = await new Promise((resolve) => {
      endSowing = () => resolve(true);
      setTimeout(resolve, ms, false);
    });
    if (skipped) break;
  }
  enter(before);
}

export const skipSowing = (): void => endSowing?.();

export function usePointer(type: string): void {
  state.pointer = type;
  state.spent = false;
}

export function spendPress(): void {
  state.spent = true;
}

/** True once for a press that was spent. A screen reader's click may have no press of its own. */
export function takeSpent(): boolean {
  const { spent } = state;
  state.spent = false;
  return spent;
}

export function leaveBy(button: Element): void {
  state.leaving = button;
  setTimeout(() => {
    if (state.leaving === button) state.leaving = undefined;
  }, LEAVING_MS);
}
