import { setAddress } from './address.ts';
import { byId, write } from './page.ts';
import { setSeeds } from './sowing.ts';

const seedsOf = (typed: string): number => (/^\s*\d+\s*$/.test(typed) ? Number(typed) : 0);

/** The board shows its counts as they are typed. Of those and a pasted position, the later one counts. */
function onInput({ target }: Event): void {
  const { form, name, value, parentElement } = target as HTMLInputElement;
  if (form?.id !== 'editor') return;
  if (name === 'paste') form.querySelector('[name=shown]')?.remove();
  if (!parentElement?.matches('[data-slot]')) return;
  (byId('paste') as HTMLInputElement).value = '';
  const counts = [...form.querySelectorAll<HTMLInputElement>('.wood input')];
  setSeeds(parentElement, 'abdc'.repeat(16).slice(0, seedsOf(value)));
  write('total', String(counts.reduce((sum, count) => sum + seedsOf(count.value), 0)));
}

/** The address takes what was typed, so that Back returns to it. */
function onSubmit({ target }: SubmitEvent): void {
  if (!(target instanceof HTMLFormElement) || target.id !== 'editor') return;
  const typed = [...new FormData(target)].map(([name, value]) => [name, String(value)]);
  setAddress(`?${new URLSearchParams([...typed, ['edit', 'on']])}`);
}

export function handleEditor(): void {
  document.addEventListener('input', onInput);
  document.addEventListener('submit', onSubmit);
}
