/** What a screen reader is told of a board that the eye has yet to see sown. */
import { announce, byId, textOf } from './page.ts';

/** A screen reader ignores what changes while a page is still loading. */
const AFTER_LOAD_MS = 200;

/** A link in the note is an offer, which would only be in the way when read after every move. */
function announceBoard(): void {
  const news = [...(byId('note')?.childNodes ?? [])].filter(({ nodeName }) => nodeName !== 'A');
  announce(`${news.map(({ textContent }) => textContent).join('')} ${textOf('standing')}`);
}

function copyAttributes(from: Element, to: Element | null, names: string[]): void {
  for (const name of names) {
    const value = from.getAttribute(name);
    if (value === null) to?.removeAttribute(name);
    else to?.setAttribute(name, value);
  }
}

/** Gives the board on screen the words of the one that has come, so that all that is read agrees. */
export function announceAnswer(answer: HTMLElement): void {
  for (const part of answer.querySelectorAll('#note, #summary'))
    byId(part.id)?.replaceChildren(...part.cloneNode(true).childNodes);
  for (const wood of answer.querySelectorAll('.wood'))
    copyAttributes(wood, document.querySelector('.wood'), ['role', 'aria-label']);
  for (const hole of answer.querySelectorAll<HTMLElement>('[data-slot]')) {
    const shown = document.querySelector(`[data-slot="${hole.dataset.slot}"]`);
    copyAttributes(hole, shown, ['aria-label', 'aria-disabled']);
  }
  announceBoard();
}

/** For news that came with the page: the computer's opening, a resignation, an agreement or a refusal. */
export function announceArrival(): void {
  addEventListener('load', () =>
    setTimeout(() => textOf('announcer') || announceBoard(), AFTER_LOAD_MS),
  );
}
