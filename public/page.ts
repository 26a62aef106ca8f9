export const byId = (id: string): HTMLElement | null => document.getElementById(id);

export const holeAt = (slot: number | string): HTMLElement =>
  document.querySelector(`.wood [data-slot="${slot}"]`) as HTMLElement;

/** False after a reload, Back or Forward. */
export const isFreshVisit = (): boolean =>
  (performance.getEntriesByType('navigation')[0] as PerformanceNavigationTiming)?.type ===
  'navigate';

export const textOf = (id: string): string => byId(id)?.textContent ?? '';

export function write(id: string, text: string): void {
  const element = byId(id);
  if (element) element.textContent = text;
}

/** Tells a screen reader. A new node is read even if it says what the last one did. */
export function announce(text: string): void {
  const line = document.createElement('p');
  line.textContent = text;
  byId('announcer')?.replaceChildren(line);
}

const TIP_MS = 4000;
let tipTimer: ReturnType<typeof setTimeout> | undefined;

/** Shows something in the note's place for a moment. */
export function say(text: string): void {
  write('tip', text);
  announce(text);
  clearTimeout(tipTimer);
  tipTimer = setTimeout(write, TIP_MS, 'tip', '');
}

const SMALLEST_PX = 12;

/** Makes an element's text smaller until it fits, or is as small as text may be. */
function shrink(element: HTMLElement): void {
  element.style.fontSize = '';
  let size = Number.parseFloat(getComputedStyle(element).fontSize);
  while (size > SMALLEST_PX && element.scrollHeight > element.clientHeight + 1) {
    size = Math.max(SMALLEST_PX, 0.94 * size);
    element.style.fontSize = `${size}px`;
  }
}

/** Keeps the headline's height while passing words take its place. The function returned ends that. */
export function holdHeadline(): () => void {
  const turn = byId('turn') as HTMLElement;
  const parts = [...turn.childNodes];
  turn.style.height = getComputedStyle(turn).height;
  return () => {
    turn.replaceChildren(...parts);
    turn.removeAttribute('style');
  };
}

export function writeHeadline(text: string): void {
  write('turn', text);
  shrink(byId('turn') as HTMLElement);
}

/** For a board that has just come: makes the whole note fit its place, and shows the current move. */
export function settle(): void {
  const note = byId('note');
  if (note?.parentElement?.matches('.notes')) {
    const place = note.parentElement.style;
    place.minHeight = '';
    shrink(note);
    if (note.scrollHeight > note.clientHeight + 1) place.minHeight = `${note.scrollHeight}px`;
  }
  const [list, current] = [
    byId('tree'),
    document.querySelector<HTMLElement>('#tree [aria-current]'),
  ];
  if (!list || !current) return;
  list.scrollTop = current.offsetTop - (list.clientHeight - current.offsetHeight) / 2;
  list.scrollLeft = current.offsetLeft - (list.clientWidth - current.offsetWidth) / 2;
}
