export const byId = (id: string): HTMLElement | null => document.getElementById(id);

export const holeAt = (slot: number | string): HTMLElement =>
  document.querySelector(`.wood [data-slot="${slot}"]`) as HTMLElement;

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

/** For a board that has just come: makes the whole note fit its place, and shows the current move. */
export function settle(): void {
  const note = byId('note');
  for (let size = 100; note && size >= 76; size -= 6) {
    note.style.fontSize = `${size}%`;
    if (note.scrollHeight <= note.clientHeight + 1) break;
  }
  const [list, current] = [
    byId('tree'),
    document.querySelector<HTMLElement>('#tree [aria-current]'),
  ];
  if (list && current)
    list.scrollTop = current.offsetTop - (list.clientHeight - current.offsetHeight) / 2;
}
