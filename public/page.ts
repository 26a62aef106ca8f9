export const byId = (id: string): HTMLElement | null => document.getElementById(id);

export const holeAt = (slot: number | string): HTMLElement =>
  document.querySelector(`#board [data-slot="${slot}"]`) as HTMLElement;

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
