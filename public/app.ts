import { announce, byId, write } from './page.ts';
import { endsHold, handlePreview, hidePreview } from './preview.ts';
import { busy, handleRequests, pressLater, showCurrentMove } from './requests.ts';
import { replayArrival, skip } from './sowing.ts';

const TIP_MS = 4000;
let tipTimer: ReturnType<typeof setTimeout> | undefined;

function say(text: string): void {
  write('tip', text);
  announce(text);
  clearTimeout(tipTimer);
  tipTimer = setTimeout(write, TIP_MS, 'tip', '');
}

function onClick(event: MouseEvent): void {
  const button = (event.target as Element).closest<HTMLButtonElement>('button');
  const sowing = skip !== undefined;
  skip?.();
  if (button?.id === 'read') say(byId('summary')?.textContent ?? '');
  if (!button?.form?.matches('#board [hx-post], #board [hx-get]') || button.type !== 'submit') {
    return;
  }

  const isPit = button.matches('.pit');
  if (busy || sowing) {
    if (busy && !isPit && event.detail < 2) pressLater(button.id);
  } else if (isPit && (event.detail > 1 || endsHold(event))) {
    // The second half of a double click, or letting go after a look at the preview.
  } else if (button.dataset.why) {
    hidePreview();
    say(button.dataset.why);
  } else {
    hidePreview();
    write('tip', '');
    return;
  }
  event.preventDefault();
}

function onKey(event: KeyboardEvent): void {
  const target = event.target as Element;
  if (event.ctrlKey || event.metaKey || event.altKey || target.closest('input, select, textarea')) {
    return;
  }
  const key = event.key.toLowerCase();
  const shortcuts =
    document.body.dataset.shortcuts === 'on' && !document.querySelector(':popover-open');
  const control =
    shortcuts && document.querySelector<HTMLElement>(`[data-key="${CSS.escape(key)}"]`);
  const pressesPit = target.matches('.pit') && (key === ' ' || key === 'enter');
  if (control || (pressesPit && (skip || event.repeat))) event.preventDefault();
  if (control && !(event.repeat && control.matches('.pit, #hint'))) control.click();
  else skip?.();
}

document.addEventListener('click', onClick, true);
document.addEventListener('keydown', onKey);
handleRequests();
handlePreview();
showCurrentMove();

// A page that comes back from the browser's memory may show a game that has since moved on.
addEventListener('pageshow', (event) => {
  if (event.persisted) location.reload();
});

const board = byId('board');
const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
if (board && navigation?.type === 'navigate') void replayArrival(board);
