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

/** Makes an element's text smaller until it fits, down to a share of its size. */
function shrink(element: HTMLElement, least: number): void {
  element.style.fontSize = '';
  const size = Number.parseFloat(getComputedStyle(element).fontSize);
  for (let share = 0.94; share > least; share -= 0.06) {
    if (element.scrollHeight <= element.clientHeight + 1) break;
    element.style.fontSize = `${share * size}px`;
  }
}

/** Keeps the headline's height while passing words take its place. The function returned ends that. */
export function holdHeadline(): () => void {
  const turn = byId('turn') as HTMLElement;
  const { textContent } = turn;
  turn.style.height = getComputedStyle(turn).height;
  return () => {
    turn.textContent = textContent;
    turn.removeAttribute('style');
  };
}

export function writeHeadline(text: string): void {
  write('turn', text);
  shrink(byId('turn') as HTMLElement, 0.55);
}

/** For a board that has just come: makes the whole note fit its place, and shows the current move. */
export function settle(): void {
  const note = byId('note');
  if (note) shrink(note, 0.75);
  const [list, current] = [
    byId('tree'),
    document.querySelector<HTMLElement>('#tree [aria-current]'),
  ];
  if (list && current)
    list.scrollTop = current.offsetTop - (list.clientHeight - current.offsetHeight) / 2;
}
