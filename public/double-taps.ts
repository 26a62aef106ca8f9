import { input } from './input.ts';
import { isFreshVisit } from './page.ts';

/** The second half of a double tap comes within this time, and this many pixels. */
const SOON_MS = 500;
const NEAR = { finger: 24, mouse: 8 };
/** Safari does not count a finger's taps. Other browsers count those that are this close. */
const COUNTED_MS = 300;
const STORED = 'tap';

interface Tap {
  readonly x: number;
  readonly y: number;
  readonly time: number;
  /** What it pressed. Absent if that was on the page before. */
  readonly name?: string;
}

let last: Tap | undefined;

const controlOf = ({ target }: Event): Element | null =>
  (target as Element).closest('a, button, label, summary');

function tapOf(event: MouseEvent): Tap {
  const control = controlOf(event);
  return {
    x: event.clientX,
    y: event.clientY,
    // When the finger fell, however long a busy page took to hear of it.
    time: performance.timeOrigin + event.timeStamp,
    name: control ? control.id || control.ariaLabel || control.textContent : '',
  };
}

/**
 * True for the second half of a double tap. That would press whatever the first half has put under
 * the finger, or the same thing again. A study's steps and a ring's places are made for that.
 */
export function isSecondTap(event: MouseEvent): boolean {
  if (!last) return false;
  const { x, y, time, name } = tapOf(event);
  const finger = input.pointer !== 'mouse';
  if (Math.hypot(x - last.x, y - last.y) > NEAR[finger ? 'finger' : 'mouse']) return false;
  const counted = event.detail > 1 || (finger && Math.abs(time - last.time) < COUNTED_MS);
  if (name !== last.name) return counted || Math.abs(time - last.time) < SOON_MS;
  return counted && Boolean(controlOf(event)?.matches(':is(a, button):not(.step, .ring a)'));
}

export function rememberTap(event: MouseEvent): void {
  last = tapOf(event);
  try {
    sessionStorage.setItem(STORED, JSON.stringify({ ...last, name: undefined }));
  } catch {
    // A browser that refuses storage is guarded within each page only.
  }
}

export function handleDoubleTaps(): void {
  try {
    const stored = sessionStorage.getItem(STORED);
    sessionStorage.removeItem(STORED);
    // Only a page that a press has led to takes over that press.
    if (stored && document.referrer && isFreshVisit()) last = JSON.parse(stored);
  } catch {
    // As above.
  }
  // Nothing is typed between the halves of a double tap.
  for (const type of ['keydown', 'beforeinput']) {
    document.addEventListener(type, () => {
      last = undefined;
    });
  }
}
