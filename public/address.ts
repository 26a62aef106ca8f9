/*
 * The page's address, and what Back does. A page that has opened a panel has two entries in the
 * history, one `over` the other, so that Back can close the panel. The pair stays when the panel is
 * closed in another way, because a script's own step back could cancel the player's next press.
 */
import { closePanels, openPanel } from './panels.ts';

let entry: 'under' | 'over' | null = history.state;
let address = location.href;

export function setAddress(path: string): void {
  history.replaceState(entry, '', path);
  address = location.href;
}

/** `/` is whichever game is current, and `/?game=` may start one. Back must return to this game. */
export function useGameAddress(): void {
  const moves = document.querySelector('form.table[action*="/moves"]')?.getAttribute('action');
  if (moves) setAddress(moves.replace(/\/moves(?=$|\?)/, ''));
}

function onPanelOpening({ newState }: ToggleEvent): void {
  if (newState !== 'open' || entry === 'over') return;
  history.replaceState('under', '');
  entry = 'over';
  history.pushState(entry, '');
}

function onTravel({ state }: PopStateEvent): void {
  const from = entry;
  entry = state;
  if (!from || !entry || from === entry) {
    address = location.href;
    return;
  }
  setAddress(address);
  if (entry === 'over') history.forward();
  else if (openPanel()) closePanels();
  else history.back();
}

export function handleHistory(): void {
  document.addEventListener('beforetoggle', onPanelOpening, true);
  addEventListener('popstate', onTravel);
  // A page that comes back from the browser's memory may show a game that has since moved on.
  addEventListener('pageshow', (event) => {
    if (event.persisted) location.reload();
  });
}
