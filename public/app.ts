import { onKey } from './keys.ts';
import { byId, say, settle, write } from './page.ts';
import { endsHold, handlePreview, hidePreview } from './preview.ts';
import { busy, handleRequests, pressLater } from './requests.ts';
import { replayArrival, setSeeds, skip } from './sowing.ts';

/** Without a clipboard, as over plain HTTP, the link is followed and its address can be copied. */
function share(event: MouseEvent, link: HTMLAnchorElement): void {
  if (!navigator.clipboard) return;
  event.preventDefault();
  navigator.clipboard.writeText(link.href).then(
    () => {
      byId('more')?.hidePopover();
      say(link.dataset.copied ?? '');
    },
    () => location.assign(link.href),
  );
}

function onClick(event: MouseEvent): void {
  const control = (event.target as Element).closest<HTMLElement>('button, a');
  const sowing = skip !== undefined;
  skip?.();
  if (control?.id === 'read') say(byId('summary')?.textContent ?? '');
  if (control?.id === 'share') share(event, control as HTMLAnchorElement);
  if (!control?.closest('#board [hx-post], #board [hx-get]') || control.matches('[popovertarget]'))
    return;

  const isHole = control.matches('.pit, .store');
  const repeated = event.detail > 1 && !control.matches('.step');
  if (busy || sowing) {
    if (busy && !isHole && !repeated) pressLater(control.id);
  } else if (repeated || (isHole && endsHold(event))) {
    // The second half of a double click, or letting go after a look at the preview.
  } else if (control.dataset.why) {
    hidePreview();
    say(control.dataset.why);
  } else {
    hidePreview();
    write('tip', '');
    return;
  }
  event.preventDefault();
  event.stopPropagation();
}

/** Options apply at once, and the position editor shows its counts as they are typed. */
function onInput(event: Event): void {
  const { form, name, value, parentElement } = event.target as HTMLInputElement;
  if (form?.id === 'options') document.body.dataset[name] = value;
  if (!parentElement?.matches('[data-slot]')) return;
  const seedsOf = (typed: string): number => (/^\s*\d+\s*$/.test(typed) ? Number(typed) : 0);
  const counts = [...document.querySelectorAll<HTMLInputElement>('.wood input')];
  setSeeds(parentElement, 'abdc'.repeat(16).slice(0, seedsOf(value)));
  write('total', String(counts.reduce((sum, count) => sum + seedsOf(count.value), 0)));
}

/** The editor's address takes what was typed, so that Back returns to it. */
function onSubmit({ target }: SubmitEvent): void {
  if (!(target instanceof HTMLFormElement) || target.id !== 'editor') return;
  const typed = [...new FormData(target)].map(([name, value]) => [name, String(value)]);
  history.replaceState(null, '', `?${new URLSearchParams([...typed, ['edit', 'on']])}`);
}

document.addEventListener('click', onClick, true);
document.addEventListener('keydown', onKey);
document.addEventListener('input', onInput);
document.addEventListener('submit', onSubmit);
addEventListener('resize', settle);
handleRequests();
handlePreview();
settle();

// A page that comes back from the browser's memory may show a game that has since moved on.
addEventListener('pageshow', (event) => {
  if (event.persisted) location.reload();
});

const board = byId('board');
const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
if (board && navigation?.type === 'navigate') void replayArrival(board);
