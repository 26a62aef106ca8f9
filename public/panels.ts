import { isSecondTap } from './double-taps.ts';
import { input, spendPress } from './input.ts';

const OPEN = '.panel:popover-open';

export const openPanel = (): HTMLElement | null => document.querySelector(OPEN);

export function closePanels(): void {
  for (let panel = openPanel(); panel; panel = openPanel()) panel.hidePopover();
}

export async function untilBoardPanelsClose(): Promise<void> {
  while (document.querySelector(`#board ${OPEN}`)) {
    await new Promise((resume) =>
      document.addEventListener('toggle', resume, { capture: true, once: true }),
    );
  }
}

/** The dimmed page is a part of the open panel, in forms.css, so a press there lies outside its box. */
function isOnDimmedPage({ target, clientX: x, clientY: y }: PointerEvent): boolean {
  const panel = (target as Element).closest(OPEN);
  if (!panel) return Boolean(openPanel());
  const { left, right, top, bottom } = panel.getBoundingClientRect();
  return panel === target && (x < left || x > right || y < top || y > bottom);
}

/** A panel's box takes what is typed, and a press on the dimmed page only closes the panels. */
export function handlePanels(): void {
  // In the markup, this would also ask for the focus each time that a board came.
  document.addEventListener(
    'beforetoggle',
    ({ target }) => (target as Element).querySelector('textarea')?.setAttribute('autofocus', ''),
    true,
  );
  document.addEventListener('pointerdown', (event) => {
    if (isOnDimmedPage(event)) spendPress();
  });
  // Older iPhones send no click for it.
  document.addEventListener('pointerup', (event) => {
    if (input.spent && !isSecondTap(event)) closePanels();
  });
}
