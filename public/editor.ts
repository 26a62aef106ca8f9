import { setAddress } from './address.ts';
import { byId, write } from './page.ts';
import { setSeeds } from './sowing.ts';

const BOX = '.wood input';

const seedsOf = (typed: string): number => (/^\s*\d+\s*$/.test(typed) ? Number(typed) : 0);

/** The board shows its counts as they are typed. Of those and a pasted position, the later one counts. */
function onInput({ target }: Event): void {
  let box = target as HTMLInputElement;
  const { form, name } = box;
  if (form?.id !== 'editor') return;
  if (name === 'paste') form.querySelector('[name=shown]')?.remove();
  if (box.matches('select')) {
    // The list only types the x of a tuzdyk, so a count can be typed over that.
    const chosen = form[box.value];
    box.value = '';
    box = chosen;
    box.value = 'x';
  }
  if (!box.matches(BOX)) return;
  (byId('paste') as HTMLInputElement).value = '';
  const counts = [...form.querySelectorAll<HTMLInputElement>(BOX)];
  setSeeds(box.parentElement as HTMLElement, 'abdc'.repeat(16).slice(0, seedsOf(box.value)));
  write('total', String(counts.reduce((sum, count) => sum + seedsOf(count.value), 0)));
}

/** Typing replaces a count. A tap may put the caret in after the focus has come, so a click selects too. */
function selectCount({ target }: Event): void {
  if ((target as Element).matches(BOX)) (target as HTMLInputElement).select();
}

/** The address takes what was typed, so that Back returns to it. */
function onSubmit({ target }: SubmitEvent): void {
  if (!(target instanceof HTMLFormElement) || target.id !== 'editor') return;
  const typed = [...new FormData(target)].map(([name, value]) => [name, String(value)]);
  setAddress(`?${new URLSearchParams([...typed, ['edit', 'on']])}`);
}

export function handleEditor(): void {
  document.addEventListener('input', onInput);
  for (const type of ['focusin', 'click']) document.addEventListener(type, selectCount);
  document.addEventListener('submit', onSubmit);
}
