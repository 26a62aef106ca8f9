import { holeAt, write } from './page.ts';
import { busy } from './requests.ts';

const HOLD_MS = 450;

let holdTimer: ReturnType<typeof setTimeout> | undefined;
let held = false;

const pitOf = (event: Event): HTMLElement | null =>
  (event.target as Element).closest('[data-lands]');

function show(pit: HTMLElement | null): void {
  const marked = document.querySelector('.lands');
  marked?.classList.remove('lands');
  if (pit && !busy) {
    holeAt(pit.dataset.lands ?? '').classList.add('lands');
    write('tip', pit.title);
  } else if (marked) {
    write('tip', '');
  }
}

export const hidePreview = (): void => show(null);

/** The landing preview. Its words and its mark come from the server, on each playable pit. */
export function handlePreview(): void {
  document.addEventListener('pointermove', (event) => {
    if (event.pointerType === 'mouse') show(pitOf(event));
  });
  document.addEventListener('focusin', (event) => {
    if ((event.target as Element).matches(':focus-visible')) show(pitOf(event));
  });
  document.addEventListener('pointerdown', (event) => {
    const pit = pitOf(event);
    held = false;
    show(pit);
    if (pit) holdTimer = setTimeout(() => (held = true), HOLD_MS);
  });
  for (const type of ['pointerup', 'pointercancel']) {
    document.addEventListener(type, () => clearTimeout(holdTimer));
  }
  document.addEventListener('contextmenu', (event) => {
    if (pitOf(event)) event.preventDefault();
  });
}

/** True for the click that ends a press-and-hold. */
export const endsHold = (click: MouseEvent): boolean => held && click.detail > 0;
