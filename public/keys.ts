import { input, skipSowing, usePointer } from './input.ts';
import { announce, textOf } from './page.ts';
import { openPanel } from './panels.ts';

const ARROWS: Record<string, [number, number]> = {
  arrowleft: [-1, 0],
  arrowright: [1, 0],
  arrowup: [0, -1],
  arrowdown: [0, 1],
};

/** The nearest pit that lies that way on the screen, however the board is turned. */
function pitTowards(from: Element, [x, y]: [number, number]): HTMLElement | undefined {
  const start = from.getBoundingClientRect();
  let nearest: HTMLElement | undefined;
  let least = Infinity;
  for (const pit of document.querySelectorAll<HTMLElement>('button.pit')) {
    const { left, top } = pit.getBoundingClientRect();
    const along = (left - start.left) * x + (top - start.top) * y;
    const distance = along + 9 * Math.abs((left - start.left) * y + (top - start.top) * x);
    if (along > 9 && distance < least) [nearest, least] = [pit, distance];
  }
  return nearest;
}

/** The top row types no digits on a French or Kazakh keyboard, and a Russian one has no Latin letters. There a key goes by its place. */
function keyOf({ key, code, shiftKey }: KeyboardEvent): string {
  const byPlace = code.startsWith('Digit')
    ? !shiftKey
    : code.startsWith('Key') && /^[^\P{L}\p{sc=Latin}]$/u.test(key);
  return (byPlace ? code.slice(-1) : key).toLowerCase();
}

export function onKey(event: KeyboardEvent): void {
  const target = event.target as Element;
  if (event.ctrlKey || event.metaKey || event.altKey || target.closest('input, select, textarea'))
    return;
  const key = keyOf(event);
  if (key === 'tab') usePointer('');
  const onPit = target.matches('.pit');
  const shortcuts = document.body.dataset.shortcuts === 'on' && !openPanel();
  const control =
    shortcuts && document.querySelector<HTMLElement>(`[data-key="${CSS.escape(key)}"]`);
  // A pit that was pressed with the mouse has the focus too, and there the arrows still step through a study.
  if (onPit && ARROWS[key] && !(control && input.pointer)) {
    event.preventDefault();
    skipSowing();
    pitTowards(target, ARROWS[key])?.focus();
  } else if (ARROWS[key] && !control && target.matches('.screen')) {
    document.querySelector<HTMLElement>('.playable')?.focus();
  } else if (control) {
    event.preventDefault();
    // Holding a key may run through a study, but must not play or take back a whole game.
    if (!event.repeat || control.matches('.step')) control.click();
  } else {
    // The pit that was just played keeps the focus, so these keys only skip its sowing.
    if (onPit && (key === ' ' || key === 'enter') && (input.phase === 'sowing' || event.repeat)) {
      event.preventDefault();
      if (!event.repeat) announce(textOf('standing'));
    }
    if (target.matches('#undo') && event.repeat && key === 'enter') event.preventDefault();
    skipSowing();
  }
}
