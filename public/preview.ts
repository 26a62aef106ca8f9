import { enter, input, isBusy, spendPress } from './input.ts';
import { holeAt, write } from './page.ts';

const HOLD_MS = 450;
/** Once the option is switched on a hold plays nothing, even before the board has come with its sums. */
const HOLDABLE = '[data-lands], [data-preview=on] #board:has(#undo) .playable';

let holdTimer: ReturnType<typeof setTimeout> | undefined;

const pitOf = (event: Event): HTMLElement | null =>
  (event.target as Element).closest('[data-lands]');

function show(pit: HTMLElement | null): void {
  const marked = document.querySelector('.lands');
  marked?.classList.remove('lands');
  if (pit && !isBusy()) {
    holeAt(pit.dataset.lands ?? '').classList.add('lands');
    write('tip', pit.title);
  } else if (marked) {
    write('tip', '');
  }
}

function hold(): void {
  if (input.phase !== 'idle') return;
  spendPress();
  enter('holding');
}

function letGo(): void {
  clearTimeout(holdTimer);
  if (input.phase === 'holding') enter('idle');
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
    letGo();
    show(pitOf(event));
    if ((event.target as Element).closest(HOLDABLE)) holdTimer = setTimeout(hold, HOLD_MS);
  });
  for (const type of ['pointerup', 'pointercancel']) document.addEventListener(type, letGo);
  document.addEventListener('contextmenu', (event) => {
    if (pitOf(event)) event.preventDefault();
  });
}
