import { useGameAddress } from './address.ts';
import { isSecondTap, rememberTap } from './double-taps.ts';
import { input, isBusy, leaveBy, pressLater, skipSowing, takeSpent, usePointer } from './input.ts';
import { announce, byId, say, textOf, write } from './page.ts';
import { closePanels } from './panels.ts';
import { hidePreview } from './preview.ts';

/** Without a clipboard, as over plain HTTP, the link is followed and its address can be copied. */
function share(event: MouseEvent, link: HTMLAnchorElement): void {
  if (!navigator.clipboard) return;
  event.preventDefault();
  navigator.clipboard.writeText(link.href).then(
    () => {
      closePanels();
      say(link.dataset.copied ?? '');
    },
    () => location.assign(link.href),
  );
}

/** False for the click that ends a hold or closes a panel, and for the second half of a double tap. */
function isMeant(click: MouseEvent): boolean {
  const spent = takeSpent();
  if (isSecondTap(click)) return false;
  rememberTap(click);
  return !spent;
}

/** What becomes of a press on the board while another is being answered. */
function putOff(control: HTMLElement, pointed: boolean): void {
  if (!control.matches('.pit, .store')) {
    pressLater(control);
  } else if (input.phase === 'waiting') {
    announce(byId('turn')?.dataset.thinking ?? document.body.dataset.waiting ?? '');
  } else if (pointed || !control.dataset.key) {
    // The tap has only skipped the sowing.
    announce(textOf('standing'));
  } else {
    // A screen reader has been told the new board already, so its player is right to move.
    pressLater(control);
  }
}

/** False if the press goes no further. */
function press(event: MouseEvent): boolean {
  const control = (event.target as Element).closest<HTMLElement>('button, a');
  const pointed = event.detail > 0;
  if (pointed && !isMeant(event)) return false;
  skipSowing();
  if (control?.id === 'read') say(textOf('summary'));
  if (control?.id === 'share') share(event, control as HTMLAnchorElement);
  if (control?.matches('a')) useGameAddress();
  if (control?.matches('[data-replaces]')) {
    location.replace((control as HTMLAnchorElement).href);
    return false;
  }
  if (control?.id === 'show-more' && isBusy()) {
    // Its panel would go with the board that is about to be replaced.
    pressLater(control);
    return false;
  }
  if (!control?.closest('#board [hx-post], #board [hx-get]') || control.matches('[popovertarget]'))
    return true;

  if (isBusy()) {
    putOff(control, pointed);
    return false;
  }
  hidePreview();
  const { why } = control.dataset;
  if (why) say(why);
  else write('tip', '');
  return !why;
}

/** A form that htmx has not taken leads to another page, and is sent once. */
function onSubmit(event: SubmitEvent): void {
  useGameAddress();
  if (event.defaultPrevented) return;
  const button = event.submitter ?? (event.target as Element);
  if (button === input.leaving) event.preventDefault();
  else leaveBy(button);
}

export function handleClicks(): void {
  document.addEventListener('pointerdown', (event) => usePointer(event.pointerType), true);
  document.addEventListener(
    'click',
    (event) => {
      if (press(event)) return;
      event.preventDefault();
      event.stopPropagation();
    },
    true,
  );
  document.addEventListener('submit', onSubmit);
}
